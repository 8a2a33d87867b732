// Levels of detail for a terrain. Its grid is covered by patches of 8 x 8 cells, and at each higher
// level by patches whose cells are twice as wide. A view takes the coarsest patches that look like
// the finest to within a pixel, and their edges are stitched so that no cracks open. It uses no GL.
// A zeroed TerrainLod is empty, and it owns its arrays.
#pragma once

#include "render/frustum.h"
#include "world/mesh.h"

enum { RELIEF_LEVEL_LIMIT = 16 };

typedef struct Patch {
    float low, high; // Heights.
    float error;     // How far it strays from the finest, with shading counted as a distance too.
    uint32_t chosen; // The last choice that took it.
} Patch;

typedef struct PatchPlace {
    int level, x, z;
} PatchPlace;

typedef struct TerrainLod {
    Patch *patches;                 // An array, level by level and row by row.
    int starts[RELIEF_LEVEL_LIMIT]; // Of each level.
    int level_count;
    int cells_x, cells_z;

    uint32_t choice; // How many have been made.
    PatchPlace *chosen;
    Triangle *triangles; // An array: those of the last choice.
} TerrainLod;

void terrain_lod_build(TerrainLod *terrain_lod, const Mesh *terrain);

// Replaces `triangles`. The sight is within the mesh: see frustum_within.
void terrain_lod_choose(TerrainLod *terrain_lod, const Mesh *terrain, const Frustum *local);

void terrain_lod_free(TerrainLod *terrain_lod);
