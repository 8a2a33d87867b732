// The materials of an OBJ model, from its .mtl files: colour, opacity, emission and their textures.
// A zeroed MtlLibrary is empty, and it owns its arrays.
#pragma once

#include "world/import/importer.h"

typedef struct MtlMap {
    char *file;          // Relative to the model; NULL for no texture.
    vec2s offset, scale; // Of the texture coordinates.
    Sampler sampler;
} MtlMap;

typedef struct MtlMaterial {
    char *name;
    vec3s color, emission; // sRGB.
    float opacity;
    MtlMap color_map, emission_map;
    int order; // In the files.
} MtlMaterial;

typedef struct MtlImage {
    const char *file;
    bool opaque;
    int index;
} MtlImage;

typedef struct MtlLibrary {
    MtlMaterial *materials;
    char **files;     // Those that have been asked for.
    MtlImage *images; // Those that have been decoded.
} MtlLibrary;

// Adds the materials of the files that follow `mtllib`. One that is missing is only a warning.
bool mtl_read(MtlLibrary *library, Importer *importer, char *names);

// The first material of that name, or NULL. Sort them once, after all have been read.
void mtl_sort(MtlLibrary *library);
const MtlMaterial *mtl_find(const MtlLibrary *library, const char *name);

// Gives a mesh a material's look, and turns its texture coordinates into those of the images.
bool mtl_apply(MtlLibrary *library, Importer *importer, const MtlMaterial *material,
               ModelMesh *mesh);

void mtl_free(MtlLibrary *library);
