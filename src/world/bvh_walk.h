// Visits the leaves of a BVH that a moving sphere or a point could reach, nearer ones first.
// The caller lowers the limit as it finds things, and the walk skips whatever lies beyond it.
#pragma once

#include "world/bvh.h"

typedef struct BvhProbe {
    double origin[3];
    double inverse[3]; // Of the direction.
    double scale[3];   // Of the boxes, as a mesh is scaled.
    double margin;     // Added around each box of a moving probe.
    bool moving;
} BvhProbe;

typedef struct BvhWalk {
    const BvhNode *nodes;
    BvhProbe probe;
    bool only_solid;
    int count;
    struct {
        uint32_t node;
        double distance;
    } stack[BVH_DEPTH_LIMIT + 1];
} BvhWalk;

// With no direction, the probe is a point that stays where it is.
BvhProbe bvh_probe(Vec3 origin, Vec3 direction, double margin, Vec3 scale);

// How far a moving probe travels before it is in the box, or how far a still one is from it.
// Never negative, and INFINITY if it never gets there.
double bvh_probe_distance(const BvhProbe *probe, const Box *box);

void bvh_walk_start(BvhWalk *walk, const Bvh *bvh, BvhProbe probe, bool only_solid);

// The next leaf that is no farther than `limit`, which is finite; NULL when none is left.
const BvhNode *bvh_walk_next(BvhWalk *walk, double limit);
