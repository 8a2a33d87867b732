// A terrain is a mesh whose vertices form a grid over x and z, centred on the origin. Rows run
// along +x and follow one another along +z. Each cell is cut along the diagonal from its corner
// at (+x, -z) to the one at (-x, +z).
#pragma once

#include "world/mesh.h"

enum { TERRAIN_CELL_LIMIT = 2048 }; // Along a side.

typedef struct Terrain {
    Vec3 size;
    uint32_t columns, rows; // Of vertices.
} Terrain;

// A grid of cells that are as square as possible, with `cells` of them along the longer side.
Terrain terrain_plan(Vec3 size, int cells);

size_t terrain_vertex_count(const Terrain *terrain);

// Where a vertex is, at height 0.
Vec3 terrain_point(const Terrain *terrain, size_t vertex);

// Fills terrain_vertex_count vertices with level white ground, for the caller to raise and colour.
void terrain_lay_out(const Terrain *terrain, Vertex *vertices);

// The terrain as a mesh's source, which borrows the vertices.
MeshSource terrain_source(const Terrain *terrain, const Vertex *vertices, bool smooth);

// The direction straight out of the ground at a vertex, of length 1.
Vec3 terrain_normal(const MeshSource *terrain, size_t vertex);

// Fills in the triangles and their BVH. Halving the grid is much quicker than sorting them.
void terrain_triangulate(const MeshSource *terrain, Triangle *triangles, Bvh *bvh);
