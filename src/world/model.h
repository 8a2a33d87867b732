// What a model's file holds, ready to draw and to collide with, in the file's own axes and units.
// A Model owns its arrays. Once import/import.h has made it, it never changes, so any number of
// worlds on any threads may borrow its meshes.
#pragma once

#include "world/image.h"
#include "world/mesh.h"

// A mesh, and how its shapes look. Its images are indices into the model's.
typedef struct ModelMesh {
    Mesh mesh;
    Rgba color;
    bool has_color; // Whether the file gave it; a script's colour replaces one that it did not.
    bool unlit;
    bool textured;
    Texture texture;
} ModelMesh;

// One use of a mesh.
typedef struct ModelPart {
    Shape shape; // Its `mesh` is an index into the model's.
    Box bounds;  // Of its vertices, exactly.
} ModelPart;

// A node's parts and those of its descendants are consecutive.
typedef struct PartRange {
    uint32_t first, end;
} PartRange;

typedef struct ModelNode {
    char *name;
    Vec3 at;
    Quat rotation;
    PartRange parts;
} ModelNode;

typedef struct ModelCamera {
    char *name; // Never empty.
    Vec3 at;
    Quat rotation;
    double fov;       // Vertical, in degrees; 0 for an orthographic camera.
    double height;    // Of an orthographic camera's picture.
    double near, far; // `far` is 0 where the file sets none.
} ModelCamera;

typedef struct Model {
    ModelMesh *meshes; // These are stb_ds arrays.
    Image *images;
    ModelPart *parts;
    ModelNode *nodes; // Only those with a name, parents first.
    ModelCamera *cameras;
    char **warnings; // About side files that it does without.
} Model;

static inline PartRange model_all_parts(const Model *model) {
    return (PartRange){0, (uint32_t)arrlen(model->parts)};
}

// The first node of that name, or NULL; then `error` suggests the nearest.
const ModelNode *model_find_node(const Model *model, const char *name, Error *error);

// Empty if there are no parts.
Box model_bounds(const Model *model, PartRange parts);

// Counts a mesh once for each part that uses it.
uint64_t model_count_triangles(const Model *model, PartRange parts);

void model_free(Model *model);
