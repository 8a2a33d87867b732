// GL's copies of what one world holds: its static batches, and the meshes and images that have been
// drawn so far. Assets own them; zeroed Assets are empty.
#pragma once

#include "render/collect/mesh_lod.h"
#include "render/collect/static_batches.h"
#include "render/collect/terrain_lod.h"
#include "render/gl/buffers.h"
#include "render/shadow/casters.h"

typedef struct MeshAsset {
    GeometryBuffers geometry;
    GLuint edges;        // Six indices for each triangle; 0 until it is first drawn as a wireframe.
    GLuint emission_uvs; // 0 unless the mesh has its own.
    TerrainLod lod;      // Has patches only for a large terrain.
    MeshLod simplified;
    uint64_t revision;
    uint64_t first_frame; // The world's, when it was sent.
} MeshAsset;

typedef struct ImageAsset {
    GLuint texture; // 0 until it is first drawn.
    uint64_t revision;
} ImageAsset;

typedef struct Assets {
    uint64_t world_serial;
    StaticBatches static_batches;
    InstanceTexture static_instances;
    StaticCasters casters;
    uint64_t *prepared; // An array: a hash of each variant that variants_prepare has been given.
    MeshAsset *meshes;  // These two are arrays, in the world's order.
    ImageAsset *images;
} Assets;

// Switches to a world, unless it is the current one. Meshes and images that both worlds have stay
// in GL.
void assets_follow(Assets *assets, const World *world);

// These send the mesh or image to GL if need be. A mesh is bound with its triangles or its edges.
MeshAsset *assets_bind_mesh(Assets *assets, const World *world, uint32_t index, bool edges);
void assets_bind_image(Assets *assets, const World *world, uint32_t index, int unit);

void assets_free(Assets *assets);
