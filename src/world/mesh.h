// Triangles ready to draw and to collide with. A Mesh owns its arrays.
#pragma once

#include "math/matrix.h"
#include "world/bvh.h"
#include "world/material.h"

// No vertex is farther from its mesh's origin than this.
#define VERTEX_EXTENT 1e9

typedef struct Vertex {
    vec3s position, normal;
    float u, v;
    Rgba color;
} Vertex;

typedef struct Triangle {
    uint32_t corners[3]; // Anticlockwise, seen from the side that the normals point to.
} Triangle;

// What a mesh is made from. It borrows its arrays.
typedef struct MeshSource {
    const Vertex *vertices;
    const Triangle *triangles; // NULL for a terrain.
    size_t vertex_count, triangle_count;
    bool smooth;      // Whether normals are shared across faces; otherwise each face is flat.
    bool has_normals; // The vertices' own normals are used; it is then also `smooth`.
    uint32_t columns; // Of a terrain, whose vertices are rows of this many; otherwise 0.
} MeshSource;

typedef struct Mesh {
    Vertex *vertices;    // An array.
    Triangle *triangles; // An array, in the BVH's order; empty while its slot is unused.
    Bvh bvh;             // Over the triangles, for casts and for culling a large mesh.
    Box bounds;
    Material material;
    vec2s *emission_uvs; // An array, one a vertex; NULL where emission uses the vertex's u and v.
    uint32_t columns;    // When not 0, the vertices are a grid, as terrain.h lays it out.
    bool is_terrain;     // Even with flat faces, whose vertices are not a grid.
    bool smooth;         // As in MeshSource.
    bool translucent;    // Whether any vertex is less than opaque.
    bool borrowed;       // Its arrays belong to a Model.
    uint64_t revision;   // Differs between unequal meshes; 0 while the slot is unused.
    uint64_t last_use;   // Private to world.c: the last frame that needs the mesh.
} Mesh;

static inline Box triangle_bounds(const Vertex *vertices, const Triangle *triangle) {
    Box bounds = BOX_EMPTY;
    for (int corner = 0; corner < 3; corner++)
        bounds = box_union(bounds, box_at(vertices[triangle->corners[corner]].position));
    return bounds;
}

// A normal whose length is twice the triangle's area.
static inline Vec3 triangle_normal(const Vertex *vertices, Triangle triangle) {
    Vec3 a = vec3_from_floats(vertices[triangle.corners[0]].position);
    Vec3 b = vec3_from_floats(vertices[triangle.corners[1]].position);
    Vec3 c = vec3_from_floats(vertices[triangle.corners[2]].position);
    return vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
}

// Identifies a source's contents. Never 0.
uint64_t mesh_source_hash(const MeshSource *source);

// Fills a zeroed mesh, or refills one in the memory that it has, from a source with at least one
// triangle. Sets all but `revision` and `last_use`.
void mesh_build(Mesh *mesh, const MeshSource *source);

// Completes a mesh whose vertices and triangles, at least one, were filled in directly. A normal
// may be of any length, and one that is zero becomes the mean of its faces'.
void mesh_finish(Mesh *mesh);

// Makes a zeroed mesh, or one that is unused, a copy of another under a matrix. Its faces still
// point outwards if that mirrors it. Call mesh_finish next.
void mesh_distort(Mesh *mesh, const Mesh *from, const Matrix *matrix);

// Swaps the front and the back of every triangle, and leaves the normals.
void mesh_reverse_winding(Mesh *mesh);

// Moves a vertex and turns its normal, whose length may change.
void vertex_transform(Vertex *vertex, const Matrix *matrix);

void mesh_free(Mesh *mesh);
