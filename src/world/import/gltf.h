// The parts of the glTF reader. cgltf parses the JSON and checks that objects refer to objects that
// exist. Its checks of byte ranges have gaps, so gltf_data.c makes those, as it reads.
#pragma once

#include "world/import/importer.h"

#include <cgltf.h>

enum { SRGB_STEPS = 4096 };

// An accessor's values, all within its buffer. With no `bytes` the accessor is absent.
typedef struct Elements {
    const uint8_t *bytes;
    size_t count, stride;
    int width; // Components in each.
    cgltf_component_type type;
    bool normalized;
} Elements;

// Consecutive meshes of the model: those of one glTF mesh's primitives.
typedef struct MeshRange {
    uint32_t first, count;
    bool made;
} MeshRange;

typedef struct GltfImage {
    int index;
    bool tried;
} GltfImage;

typedef struct Gltf {
    Importer *importer;
    cgltf_data *data;
    cgltf_memory_options memory; // Allocates within `room`; what it gives is released with free.
    size_t room;
    uint8_t **expanded;     // For each accessor, its values if they are not simply in a buffer.
    Matrix *matrices;       // For each node, in the scene's axes.
    MeshRange *meshes;      // For each mesh, as it is with no skin and its own morph weights.
    GltfImage (*images)[2]; // For each image, with its alpha and without.
    uint8_t srgb[SRGB_STEPS + 1]; // For even steps of linear light.
} Gltf;

static inline const Matrix *gltf_node_matrix(const Gltf *gltf, const cgltf_node *node) {
    return &gltf->matrices[cgltf_node_index(gltf->data, node)];
}

// The last row is taken to be 0, 0, 0, 1.
static inline Matrix gltf_matrix(const float floats[16]) {
    Matrix matrix = MATRIX_IDENTITY;
    for (int i = 0; i < 16; i++)
        if (i % 4 < 3) matrix.at[i] = floats[i];
    return matrix;
}

// ---- gltf_data.c

// Fails with "this glTF file is damaged (<reason>)".
bool gltf_damaged(Gltf *gltf, const char *reason);

// Fails because the file needs an extension, and says how to do without it.
bool gltf_refuse_extension(Gltf *gltf, const char *name);

// Zeroed memory for something whose size the file declares; NULL, with an error, past the limit.
void *gltf_allocate(Gltf *gltf, size_t count, size_t size);

// The file name that a URI stands for. It is decoded in place.
const char *gltf_file_name(char *uri);

// The contents of a data: URI.
bool gltf_decode_data(Gltf *gltf, const char *uri, FileBytes *file);

// A buffer view's bytes, read and decompressed when first needed; NULL if that fails.
const uint8_t *gltf_view(Gltf *gltf, cgltf_buffer_view *view);

// Checks an accessor, which may be NULL, and that it has at least so many elements.
bool gltf_elements(Gltf *gltf, const cgltf_accessor *accessor, size_t least, Elements *elements);

// NULL if there is no such attribute.
const cgltf_accessor *gltf_attribute(const cgltf_attribute *attributes, size_t count,
                                     const char *name);

// Writes an element's components, up to `capacity` of them; if the accessor is absent, none.
void elements_read(const Elements *elements, size_t index, float *values, int capacity);

// The first component of an element, as a whole number.
uint32_t elements_read_index(const Elements *elements, size_t index);

// ---- gltf_material.c

// What a material asks of a mesh's vertices.
typedef struct VertexNeeds {
    const cgltf_texture_view *color_map, *emission_map; // NULL for none.
    bool has_alpha;
} VertexNeeds;

// Gives a mesh the look of a material, which may be NULL.
bool gltf_material(Gltf *gltf, const cgltf_material *material, ModelMesh *mesh, VertexNeeds *needs);

// From linear red, green, blue and alpha.
Rgba gltf_color(const Gltf *gltf, const float linear[4]);

// ---- gltf_mesh.c

// The meshes of a node that has some. Skinned ones are in the scene's axes; others in the node's.
bool gltf_meshes(Gltf *gltf, const cgltf_node *node, MeshRange *range);
