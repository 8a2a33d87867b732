#include "world/terrain.h"

#include "base/scalar.h"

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

size_t terrain_triangle_count(const Terrain *terrain) {
    return (size_t)2 * (terrain->columns - 1) * (terrain->rows - 1);
}

Vec3 terrain_point(const Terrain *terrain, size_t vertex) {
    uint32_t column = (uint32_t)vertex % terrain->columns,
             row = (uint32_t)vertex / terrain->columns;
    return (Vec3){terrain->size.x * column / (terrain->columns - 1) - terrain->size.x / 2, 0,
                  terrain->size.z * row / (terrain->rows - 1) - terrain->size.z / 2};
}

void terrain_lay_out(const Terrain *terrain, Vertex *vertices, Triangle *triangles) {
    uint32_t columns = terrain->columns, rows = terrain->rows;
    for (uint32_t row = 0, i = 0; row < rows; row++) {
        for (uint32_t column = 0; column < columns; column++, i++) {
            vertices[i] = (Vertex){.position = vec3_to_floats(terrain_point(terrain, i)),
                                   .u = (float)column / (float)(columns - 1),
                                   .v = (float)row / (float)(rows - 1),
                                   .color = RGBA_WHITE};
            if (column + 1 == columns || row + 1 == rows) continue;
            *triangles++ = (Triangle){{i, i + columns, i + 1}};
            *triangles++ = (Triangle){{i + 1, i + columns, i + columns + 1}};
        }
    }
}

static double gradient(vec3s from, vec3s to) {
    double run = (to.x - from.x) + (to.z - from.z);
    return run > 0 ? (to.y - from.y) / run : 0;
}

double terrain_slope(const Terrain *terrain, const Vertex *vertices, size_t vertex) {
    size_t columns = terrain->columns, column = vertex % columns, row = vertex / columns;
    size_t west = vertex - (column > 0), east = vertex + (column + 1 < columns);
    size_t north = vertex - (row > 0) * columns,
           south = vertex + (row + 1 < terrain->rows) * columns;
    double along_x = gradient(vertices[west].position, vertices[east].position);
    double along_z = gradient(vertices[north].position, vertices[south].position);
    return degrees(atan(sqrt(along_x * along_x + along_z * along_z)));
}
