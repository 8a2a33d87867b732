// Simpler versions of a large mesh, for a software rasteriser, where each triangle is costly. The
// mesh is cut into clusters, which are nodes of its BVH. A cluster is simplified once it has been
// seen small, and keeps its rim, so that neighbours join whatever their detail.
// A zeroed MeshLod is empty, and it owns its arrays.
#pragma once

#include "render/collect/batch.h"
#include "render/collect/mesh_merge.h"

// The first level has a quarter of the triangles, and each later one a few times the error.
enum { CLUSTER_LEVELS = 5 };

typedef struct ClusterLevel {
    DrawRange triangles; // Of the MeshLod's. Empty for a level that could not be made.
    float error;         // In the mesh's units, with a change of shading counted as a distance too.
} ClusterLevel;

typedef struct Cluster {
    uint32_t node;
    bool is_simplified;
    ClusterLevel levels[CLUSTER_LEVELS];
    Triangle *merged; // An array from mesh_merge, for when no level will do.
    float merged_scale;
} Cluster;

typedef struct MeshLod {
    Cluster *clusters;   // An array of those that have been seen small, in order of `node`.
    Triangle *triangles; // An array, over the mesh's own vertices.
    bool may_simplify;   // Set by its owner. Otherwise only the clusters that it has are used.
    int64_t credit;      // How many triangles may be simplified now.
    MeshMerger merger;
} MeshLod;

// Whether a node is small enough for a cluster. Rims are most of what is left of a mesh from afar,
// so a larger mesh has larger clusters and not many more.
static inline bool mesh_lod_fits_cluster(const Mesh *mesh, const BvhNode *node) {
    return node->count <= 16384 || node->count <= mesh->bvh.nodes[0].count / 24;
}

// Appends to an array the fewest triangles that look like a cluster at `scale` pixels to the unit.
// False if that takes the originals. Simplifying is spread over frames, so that it no more than
// doubles any of them.
bool mesh_lod_choose(MeshLod *lod, const Mesh *mesh, uint32_t node, float scale,
                     Triangle **triangles);

void mesh_lod_free(MeshLod *lod);
