// Finds the parts of a large mesh that are in view.
#pragma once

#include "render/collect/draw_list.h"

// A mesh with fewer triangles is cheaper drawn whole.
enum { LARGE_MESH = 8192 };

// The frustum in one copy of a mesh's own coordinates. Only `planes`, `clip_w` and `focal` are set.
Frustum frustum_within(const Frustum *frustum, const Instance *instance);

// Replaces an array with the ranges of triangles that may be in view. The nearest come first, to
// hide the rest before it is shaded, unless `far_first` is set.
void mesh_parts_find(DrawRange **parts, const Mesh *mesh, const Frustum *local);
