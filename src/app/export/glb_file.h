// A binary glTF file as it is put together: a JSON list for each kind of object, and one buffer.
// A GlbFile starts as {0}, and owns its arrays until glb_file_finish.
#pragma once

#include "base/error.h"
#include "base/json.h"

#include <stddef.h>
#include <stdint.h>

typedef enum GlbList {
    GLB_SCENES,
    GLB_NODES,
    GLB_CAMERAS,
    GLB_ANIMATIONS,
    GLB_MESHES,
    GLB_MATERIALS,
    GLB_TEXTURES,
    GLB_SAMPLERS,
    GLB_IMAGES,
    GLB_ACCESSORS,
    GLB_VIEWS,
    GLB_LIST_COUNT
} GlbList;

typedef enum GlbExtension {
    GLB_UNLIT,
    GLB_EMISSIVE_STRENGTH,
    GLB_ANIMATION_POINTER,
    GLB_EXTENSION_COUNT
} GlbExtension;

// What a buffer view holds. The numbers are glTF's.
typedef enum GlbTarget { GLB_OTHER = 0, GLB_VERTICES = 34962, GLB_INDICES = 34963 } GlbTarget;

typedef struct GlbFile {
    Json lists[GLB_LIST_COUNT];
    int counts[GLB_LIST_COUNT];
    bool uses[GLB_EXTENSION_COUNT];
    char *buffer; // An stb_ds array.
} GlbFile;

// Begins the next object of a list; write its members, then call glb_end, which returns its index.
// Objects of other lists may be added meanwhile.
Json *glb_begin(GlbFile *file, GlbList list);
int glb_end(GlbFile *file, GlbList list);

// Begins an extension's object, inside an "extensions" object.
void glb_begin_extension(GlbFile *file, Json *json, GlbExtension extension);

// Copies bytes into the buffer, and returns their view.
int glb_add_view(GlbFile *file, const void *bytes, size_t size, GlbTarget target);

// These copy at least one element into the buffer, and return its accessor. An element of floats
// has `width` of them, from 1 to 4.
int glb_add_floats(GlbFile *file, const float *floats, size_t count, int width, GlbTarget target);
int glb_add_indices(GlbFile *file, const uint32_t *indices, size_t count);

// The file's bytes as an stb_ds array; NULL if they would pass the format's limit of 4 GiB.
char *glb_file_finish(GlbFile *file, Error *error);
