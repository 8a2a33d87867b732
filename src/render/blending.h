// Puts translucent shapes in an order that blends correctly and takes few draw calls. They must go
// from back to front only where they overlap, so a shape may join an earlier batch of its sort if
// nothing that is drawn in between comes near it on screen. It uses no GL. A zeroed Blending is
// empty, and it owns its arrays.
#pragma once

#include "render/batch.h"
#include "render/frustum.h"

enum { BLENDING_COLUMNS = 64, BLENDING_ROWS = 36 };

typedef struct Pending {
    Item item;
    vec3s center;
    float order;                      // Where they overlap, items are drawn in rising order.
    uint8_t left, right, bottom, top; // The cells of the screen that it may touch.
    uint32_t place;                   // Of the item that it joins.
    uint8_t side;                     // Of the divider, which comes before `order`.
} Pending;

typedef struct Blending {
    Pending *pending, *spare;                         // Arrays.
    Record *records;                                  // An array, of the pending items'.
    uint32_t latest[BLENDING_ROWS][BLENDING_COLUMNS]; // The last item to touch each cell.

    // The largest translucent plane or grid. Its centre says little of what it is in front of.
    LargestPlane divider;
} Blending;

// The sphere around what is drawn, relative to the eye.
typedef struct Bounds {
    vec3s center;
    float reach;
} Bounds;

// Copies the records.
void blending_add(Blending *blending, const Frustum *sight, BatchKey key, Bounds bounds,
                  const Record *records, size_t count);

// Moves all that has been added to two empty arrays: the items to draw in order, and their records.
void blending_finish(Blending *blending, Item **items, Record **records);

void blending_free(Blending *blending);
