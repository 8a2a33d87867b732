#include "world/terrain.h"

#include "base/memory.h"

static uint32_t vertices_along(double side, double longer_side, int cells) {
    return 1 + (uint32_t)(side < longer_side ? fmax(1, round(cells * side / longer_side)) : cells);
}

Terrain terrain_plan(Vec3 size, int cells) {
    double longer = fmax(size.x, size.z);
    return (Terrain){size, vertices_along(size.x, longer, cells),
                     vertices_along(size.z, longer, cells)};
}

size_t terrain_vertex_count(const Terrain *terrain) {
    return (size_t)terrain->columns * terrain->rows;
}

Vec3 terrain_point(const Terrain *terrain, size_t vertex) {
    uint32_t column = (uint32_t)vertex % terrain->columns,
             row = (uint32_t)vertex / terrain->columns;
    return (Vec3){terrain->size.x * column / (terrain->columns - 1) - terrain->size.x / 2, 0,
                  terrain->size.z * row / (terrain->rows - 1) - terrain->size.z / 2};
}

void terrain_lay_out(const Terrain *terrain, Vertex *vertices) {
    uint32_t columns = terrain->columns, rows = terrain->rows;
    for (uint32_t row = 0, i = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++, i++)
            vertices[i] = (Vertex){.position = vec3_to_floats(terrain_point(terrain, i)),
                                   .u = (float)column / (float)(columns - 1),
                                   .v = (float)row / (float)(rows - 1),
                                   .color = RGBA_WHITE};
    }
}

MeshSource terrain_source(const Terrain *terrain, const Vertex *vertices, bool smooth) {
    return (MeshSource){.vertices = vertices,
                        .vertex_count = terrain_vertex_count(terrain),
                        .triangle_count = (size_t)2 * (terrain->columns - 1) * (terrain->rows - 1),
                        .smooth = smooth,
                        .columns = terrain->columns};
}

static double gradient(vec3s from, vec3s to) {
    double run = (to.x - from.x) + (to.z - from.z);
    return run > 0 ? (to.y - from.y) / run : 0;
}

Vec3 terrain_normal(const MeshSource *terrain, size_t vertex) {
    const Vertex *vertices = terrain->vertices;
    size_t columns = terrain->columns, column = (uint32_t)vertex % terrain->columns;
    size_t west = vertex - (column > 0), east = vertex + (column + 1 < columns);
    size_t north = vertex >= columns ? vertex - columns : vertex;
    size_t south = vertex + columns < terrain->vertex_count ? vertex + columns : vertex;
    Vec3 normal = {-gradient(vertices[west].position, vertices[east].position), 1,
                   -gradient(vertices[north].position, vertices[south].position)};
    return vec3_scale(normal, 1 / vec3_length(normal));
}

// A rectangle of cells.
typedef struct CellBlock {
    uint32_t corner; // The vertex with the least x and z.
    uint32_t across, down;
    uint32_t first; // The index of the block's first triangle.
} CellBlock;

// Writes a block's triangles, and returns their bounds.
static Box fill_block(const MeshSource *terrain, Triangle *triangles, CellBlock block) {
    Box bounds = BOX_EMPTY;
    uint32_t columns = terrain->columns;
    triangles += block.first;
    for (uint32_t row = 0; row <= block.down; row++) {
        for (uint32_t column = 0; column <= block.across; column++) {
            uint32_t i = block.corner + row * columns + column;
            bounds = box_union(bounds, box_at(terrain->vertices[i].position));
            if (column == block.across || row == block.down) continue;
            *triangles++ = (Triangle){{i, i + columns, i + 1}};
            *triangles++ = (Triangle){{i + 1, i + columns, i + columns + 1}};
        }
    }
    return bounds;
}

static uint32_t add_block(const MeshSource *terrain, Triangle *triangles, Bvh *bvh,
                          CellBlock block) {
    uint32_t index = (uint32_t)arraddnindex(bvh->nodes, 1);
    BvhNode node = {.first = block.first, .count = 2 * block.across * block.down, .solid = true};
    if (node.count <= BVH_LEAF_CAPACITY) {
        node.bounds = fill_block(terrain, triangles, block);
    } else {
        // The cut is at an even cell, so that nearly every leaf is a full square.
        CellBlock near = block, far = block;
        if (block.across >= block.down) {
            near.across = (block.across + 2) / 4 * 2;
            far.across -= near.across;
            far.corner += near.across;
        } else {
            near.down = (block.down + 2) / 4 * 2;
            far.down -= near.down;
            far.corner += near.down * terrain->columns;
        }
        far.first += 2 * near.across * near.down;
        add_block(terrain, triangles, bvh, near);
        node.second = add_block(terrain, triangles, bvh, far);
        node.bounds = box_union(bvh->nodes[index + 1].bounds, bvh->nodes[node.second].bounds);
    }
    bvh->nodes[index] = node;
    return index;
}

void terrain_triangulate(const MeshSource *terrain, Triangle *triangles, Bvh *bvh) {
    uint32_t rows = (uint32_t)terrain->vertex_count / terrain->columns;
    arrclear(bvh->nodes);
    add_block(terrain, triangles, bvh,
              (CellBlock){.across = terrain->columns - 1, .down = rows - 1});
}
