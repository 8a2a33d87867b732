// Puts translucent shapes in an order that blends correctly and takes few draw calls. They must go
// from back to front only where they overlap, so a shape may join an earlier batch with its key if
// nothing drawn in between comes near it on screen. A Blending owns its arrays; zeroed is empty.
#pragma once

#include "render/collect/batch.h"
#include "render/collect/frustum.h"

enum { BLENDING_COLUMNS = 64, BLENDING_ROWS = 36 }; // The screen's cells, for finding overlaps.

typedef struct BlendedBatch {
    BatchKey key;
    DrawRange instances;
} BlendedBatch;

typedef struct BlendedShape {
    BlendedBatch batch; // Of this shape alone.
    vec3s center;
    float order;                      // Shapes that overlap are drawn in rising order.
    uint8_t left, right, bottom, top; // The cells that it may touch.
    uint32_t joins;                   // The index of the batch that draws it.
    uint8_t side;                     // Of the divider. It counts before `order`.
} BlendedShape;

typedef struct Blending {
    BlendedShape *shapes, *spare;                     // Arrays; the second is for sorting.
    Instance *instances;                              // An array, of the shapes' instances.
    uint32_t latest[BLENDING_ROWS][BLENDING_COLUMNS]; // The last batch to touch each cell.

    // The largest translucent plane or grid. Its centre says little of what it is in front of, so
    // shapes are sorted first by which side of it they are on.
    LargestPlane divider;
} Blending;

// A bounding sphere, relative to the eye.
typedef struct Sphere {
    vec3s center;
    float radius;
} Sphere;

// Adds one shape, and copies its instances.
void blending_add(Blending *blending, const Frustum *frustum, BatchKey key, Sphere bounds,
                  const Instance *instances, size_t count);

// Moves the shapes to two empty arrays: the batches to draw in order, and their instances.
void blending_finish(Blending *blending, BlendedBatch **batches, Instance **instances);

void blending_free(Blending *blending);
