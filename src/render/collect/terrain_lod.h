// Levels of detail for a terrain. Its grid is covered by patches of 8 x 8 cells, and at each higher
// level by patches whose cells are twice as wide. A view takes the coarsest patches that look like
// the finest to within a pixel, and their edges are stitched so that no cracks open.
// A zeroed TerrainLod is empty, and it owns its arrays.
#pragma once

#include "render/collect/frustum.h"

enum { TERRAIN_LEVEL_LIMIT = 16 };

typedef struct TerrainPatch {
    float low, high; // Heights.
    float error;     // How far it strays from the finest, with shading counted as a distance too.
    uint32_t chosen; // The last `selection` that included it.
} TerrainPatch;

typedef struct PatchId {
    int level, x, z;
} PatchId;

typedef struct TerrainLod {
    TerrainPatch *patches;           // An array, level by level and row by row.
    int starts[TERRAIN_LEVEL_LIMIT]; // Where each level begins in `patches`.
    int level_count;
    int cells_x, cells_z;

    uint32_t selection;  // Counts the calls of terrain_lod_choose.
    PatchId *chosen;     // An array: the patches of the last selection.
    Triangle *triangles; // An array: those of the last selection.
} TerrainLod;

void terrain_lod_build(TerrainLod *lod, const Mesh *terrain);

// Replaces `triangles`. `local` comes from frustum_within.
void terrain_lod_choose(TerrainLod *lod, const Mesh *terrain, const Frustum *local);

void terrain_lod_free(TerrainLod *lod);
