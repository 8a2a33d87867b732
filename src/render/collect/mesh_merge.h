// Thins out a cluster of tiny triangles by merging neighbouring vertices where the surface is
// smooth. It is far cheaper than drawing them in software, so it pays even for a single picture,
// but it leaves more triangles than mesh_lod.h does. A zeroed MeshMerger is ready, and owns its
// array.
#pragma once

#include "world/mesh.h"

typedef struct MergedVertex {
    uint32_t balance; // 0 if the cluster's triangles close all round the vertex.
    uint32_t target;  // The vertex that stands for it, plus one; 0 until that is chosen.
} MergedVertex;

typedef struct MeshMerger {
    MergedVertex *vertices; // One for each of the mesh's, all zero between calls.
} MeshMerger;

// Appends to an array the triangles that look like a node of the mesh's BVH at `scale` pixels to
// the unit. The node's rim, and every seam, crease and open edge, stays as it is. False, with
// nothing appended, if there is too little to gain. Free the merger before the mesh changes.
bool mesh_merge(MeshMerger *merger, const Mesh *mesh, uint32_t node, float scale,
                Triangle **triangles);

void mesh_merger_free(MeshMerger *merger);
