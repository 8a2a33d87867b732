// What one pass draws, as plain data: shapes that survived culling, grouped into batches that GL
// can each draw in one call. A zeroed list is empty; it owns its arrays and keeps their memory from
// frame to frame.
#pragma once

#include "render/collect/blending.h"
#include "render/collect/large_plane.h"

typedef struct Batch {
    BatchKey key;
    Instance *instances;      // An array, sent to GL for this frame.
    DrawRange *static_ranges; // An array, of static batches, whose instances GL holds already.
} Batch;

typedef struct DrawList {
    Batch *batches; // An array, of which `batch_count` are in use.
    int batch_count;
    int *slots; // An array, a power of two long: a hash table of each batch's index plus one.
    int recent; // The batch that was last asked for.

    BlendedBatch *blended; // An array, in the order of drawing.
    Instance *blended_instances;

    LargestPlane floor; // The largest opaque plane, which lines may lie on.
    bool has_backdrop;  // The floor hides nothing, so it is drawn first with no depth test.
    PixelRect edges;    // Outside it are only the sky and the inside of the backdrop.
    int drawn;          // How many shapes the list holds.

    Blending blending; // These two are working memory.
    LargePlaneCorners corners;
} DrawList;

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

// Finds or starts the batch. The pointer lasts until the next call.
Batch *draw_list_find_batch(DrawList *list, BatchKey key);

// The same, and quicker where one shape is like the last.
static inline Batch *draw_list_batch(DrawList *list, BatchKey key) {
    bool same = list->batch_count > 0 && batch_key_equal(list->batches[list->recent].key, key);
    return same ? &list->batches[list->recent] : draw_list_find_batch(list, key);
}

// Appends a range to an array, or extends the last one if it follows on.
void draw_ranges_add(DrawRange **ranges, DrawRange range);
