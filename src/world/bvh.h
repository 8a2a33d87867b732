// A bounding volume hierarchy over an array of shapes or triangles. Building it sorts the array so
// that every node covers one contiguous range, which can be drawn whole when it is in view.
// Items much larger than their neighbours, like the ground, get branches of their own.
#pragma once

#include "world/box.h"

#include <stddef.h>
#include <stdint.h>

enum { BVH_LEAF_CAPACITY = 16, BVH_DEPTH_LIMIT = 64 };

typedef struct BvhNode {
    Box bounds;
    uint32_t first, count; // The range of items below the node.
    uint32_t second : 31;  // The second child, or 0 in a leaf. The first child is the next node.
    uint32_t solid : 1;    // Whether anything below the node is solid.
} BvhNode;

typedef struct Bvh {
    BvhNode *nodes;  // An array, depth first from the root; empty when there are no items.
    uint32_t *codes; // Working memory, kept so that a rebuild allocates nothing.
} Bvh;

// The array to build over. `describe` gives an item's bounds, and returns whether it is solid.
typedef struct BvhItems {
    void *items;
    size_t count, item_size;
    bool (*describe)(const void *context, const void *item, Box *bounds);
    const void *context;
} BvhItems;

// Replaces the nodes and reorders the items, in linear time.
void bvh_build(Bvh *bvh, BvhItems items);

// Releases the working memory of a BVH that will not be built again.
void bvh_trim(Bvh *bvh);

void bvh_free(Bvh *bvh);
