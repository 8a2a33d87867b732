// GL's copies of what one world holds: its far static shapes, and the meshes and images that have
// been drawn so far. Zeroed Assets are empty.
#pragma once

#include "render/buffers.h"
#include "render/static_batches.h"
#include "render/terrain_lod.h"

typedef struct MeshAsset {
    Geometry geometry;
    TerrainLod terrain_lod; // Of a large terrain; otherwise it has no patches.
    uint64_t revision;
} MeshAsset;

typedef struct ImageAsset {
    GLuint texture; // 0 until it is first drawn.
    uint64_t revision;
} ImageAsset;

typedef struct Assets {
    uint64_t world_serial;
    float widest_line; // Of the static ones, in pixels.
    Cells cells;
    RecordBuffer resident; // The cells' records.
    MeshAsset *meshes;     // These two are arrays that follow the world's.
    ImageAsset *images;
} Assets;

// Lets go of the last world's, unless this is the same one. Images that both have stay.
void assets_follow(Assets *assets, const World *world);

// These send their subject to GL if it is not there yet.
MeshAsset *assets_mesh(Assets *assets, const World *world, uint32_t index);
void assets_bind_image(Assets *assets, const World *world, uint32_t index);

void assets_free(Assets *assets);
