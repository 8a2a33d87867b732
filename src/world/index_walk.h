// Visits the leaves of an index that a moving sphere or a point could reach, nearer ones first.
// The caller lowers the limit as it finds things, and the walk skips whatever lies beyond it.
#pragma once

#include "world/index.h"

typedef struct IndexProbe {
    double origin[3];
    double inverse[3]; // Of the direction.
    double scale[3];   // Of the boxes, as a mesh is scaled.
    double margin;     // Added around each box of a moving probe.
    bool moving;
} IndexProbe;

typedef struct IndexWalk {
    const IndexNode *nodes;
    IndexProbe probe;
    bool only_solid;
    int count;
    struct {
        uint32_t node;
        double distance;
    } waiting[INDEX_DEPTH_LIMIT + 1];
} IndexWalk;

// With no direction, the probe is a point that stays where it is.
IndexProbe index_probe(Vec3 origin, Vec3 direction, double margin, Vec3 scale);

// How far a moving probe travels before it is in the box, or how far a still one is from it.
// Never negative, and INFINITY if it never gets there.
double index_probe_distance(const IndexProbe *probe, const Box *box);

void index_walk_start(IndexWalk *walk, const Index *index, IndexProbe probe, bool only_solid);

// The next leaf that is no farther than `limit`, which is finite; NULL when none is left.
const IndexNode *index_walk_next(IndexWalk *walk, double limit);
