// Finds the parts of a large mesh that are in view, and the detail that each needs.
#pragma once

#include "render/collect/draw_list.h"
#include "render/collect/mesh_lod.h"

// A mesh with fewer triangles is cheaper drawn whole.
enum { LARGE_MESH = 4096 };

// Zeroed, it is empty. It owns its arrays.
typedef struct MeshParts {
    DrawRange *ranges;    // An array, of the mesh's own triangles.
    Triangle *simplified; // An array, which stands for the rest.
} MeshParts;

// The frustum in one copy of a mesh's own coordinates. Only `planes`, `clip_w` and `focal` are set.
Frustum frustum_within(const Frustum *frustum, const Instance *instance);

// Replaces the parts with the triangles that may be in view. The nearest come first, to hide the
// rest before it is shaded, unless `far_first` is set. With no `lod`, none are simplified.
void mesh_parts_find(MeshParts *parts, const Mesh *mesh, const Frustum *local, MeshLod *lod);

void mesh_parts_free(MeshParts *parts);
