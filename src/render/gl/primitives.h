// The triangles and edges of the unit shapes at every level of detail, all in one pair of arrays.
// They fill the cube from -0.5 to 0.5. Primitives own their arrays.
#pragma once

#include "render/collect/detail.h"

typedef struct Primitive {
    DrawRange triangles, edges; // Of indices.
} Primitive;

typedef struct Primitives {
    Vertex *vertices;
    uint32_t *indices;
    Primitive shapes[SHAPE_KIND_COUNT][LEVEL_COUNT]; // Flat shapes and cubes have only level 0.
} Primitives;

void primitives_build(Primitives *primitives);

// Releases the arrays; `shapes` stays.
void primitives_free(Primitives *primitives);
