// Lets distant static shapes be drawn with no work for each. The world's BVH is cut into cells; in
// each, the shapes that have an impostor are batched by category, and their instances stay in GL. A
// frame then picks one method for a whole batch. StaticBatches own their arrays; zeroed is empty.
#pragma once

#include "render/collect/batch.h"

enum { CELL_CAPACITY = 128, CATEGORY_COUNT = 40, NO_CATEGORY = CATEGORY_COUNT };

typedef struct StaticBatch {
    DrawRange instances;
    float radius, round_radius; // The largest of its shapes', in metres: see ScreenSize.
    uint8_t category, kind, flags;
} StaticBatch;

typedef struct StaticCell {
    DrawRange batches;
    bool has_others; // Some of its shapes are in no batch.
} StaticCell;

typedef struct StaticBatches {
    StaticCell *cells;      // An array; empty for a world too small to gain by them.
    StaticBatch *batches;   // An array.
    uint32_t *cell_of_node; // For each BVH node; set for the highest ones that fit a cell.
    Vec3 anchor;            // What the instances' positions are relative to.
    float widest_line;      // Of all the static lines, in pixels.
} StaticBatches;

// Receives the instances in order, a batch at a time.
typedef void (*InstanceSink)(void *context, const Instance *instances, size_t count);

// Shapes of one category can share a batch. NO_CATEGORY for a shape that has no impostor.
int static_batches_category(const Shape *shape);

// How many instances static_batches_build will give.
size_t static_batches_instance_count(const World *world);

// Fills zeroed StaticBatches. With no sink it makes no cells.
void static_batches_build(StaticBatches *statics, const World *world, InstanceSink sink,
                          void *context);
void static_batches_free(StaticBatches *statics);
