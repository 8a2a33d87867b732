// Cuts a face with any number of corners into triangles. It allocates nothing: the caller lends the
// working memory, so that a mesh can be made on every frame.
#pragma once

#include "world/mesh.h"

// A face, in any plane and of either winding. It borrows its arrays.
typedef struct FacePolygon {
    const Vertex *vertices;
    const uint32_t *corners; // Places in `vertices`, in order round the outline.
    uint32_t count;          // 3 or more.
} FacePolygon;

// How many bytes of working memory a polygon of up to `count` corners needs, aligned as a double.
size_t polygon_scratch_size(size_t count);

// Writes `count` - 2 triangles that are wound as the polygon is and cover it exactly. The outline
// may be concave, repeat a point, or touch itself, as one that is cut open to reach a hole does.
// One that crosses itself has no inside, and gets triangles that may overlap.
void polygon_triangulate(FacePolygon polygon, void *scratch, Triangle *triangles);
