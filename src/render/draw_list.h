// What one pane draws, as plain data: shapes that survived culling, grouped into batches that GL
// can each draw in one call. A zeroed list is empty; it owns its arrays and keeps their memory from
// frame to frame.
#pragma once

#include "render/blending.h"
#include "render/large_plane.h"

typedef struct Batch {
    BatchKey key;
    Record *records; // An array, sent to GL for this frame.
    Span *resident;  // An array of runs of the records that GL holds already.
} Batch;

typedef struct DrawList {
    Batch *batches; // An array, of which `batch_count` are in use.
    int batch_count;
    int *slots; // A hash table of one more than a batch's index; an array, a power of two long.
    int recent; // The batch that was last asked for.

    Item *blended; // An array.
    Record *item_records;

    LargestPlane floor; // Of the opaque ones.
    bool has_backdrop;  // There is one sheet, and it can hide nothing, so it needs no depth.
    int drawn;          // Shapes.

    Blending blending; // These two are working memory.
    SheetCorners corners;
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

// Joins the span to the last of an array of them, where it follows on.
void spans_add(Span **spans, Span span);
