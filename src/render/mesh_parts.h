// Finds the parts of a large mesh that are in view. It uses no GL.
#pragma once

#include "render/draw_list.h"
#include "render/frustum.h"
#include "world/mesh.h"

// A mesh with fewer triangles is cheaper drawn whole.
enum { LARGE_MESH = 8192 };

// The sight as one shape has it: its planes, divisor and focal apply to a mesh's own vertices.
// `record` is relative to the eye.
Frustum frustum_within(const Frustum *sight, const Record *record);

// Replaces an array with the runs of triangles that may be in view. The nearest come first, to hide
// the rest before it is shaded, unless the sight says otherwise.
void mesh_parts_find(Span **parts, const Mesh *mesh, const Frustum *local);
