#include "render/collect/draw_list.h"

#include "base/memory.h"
#include "math/hash.h"

enum { FIRST_SLOT_COUNT = 64 };

static int *find_slot(const DrawList *list, BatchKey key) {
    size_t mask = arrlenu(list->slots) - 1, at = hash_bytes(0, &key, sizeof key) & mask;
    while (list->slots[at] && !batch_key_equal(list->batches[list->slots[at] - 1].key, key))
        at = (at + 1) & mask;
    return &list->slots[at];
}

static void fill_slots(DrawList *list, size_t count) {
    arrsetlen(list->slots, count);
    memset(list->slots, 0, count * sizeof *list->slots);
    for (int i = 0; i < list->batch_count; i++) *find_slot(list, list->batches[i].key) = i + 1;
}

void draw_list_clear(DrawList *list) {
    list->batch_count = list->recent = list->drawn = 0;
    list->has_backdrop = false;
    list->floor = (LargestPlane){0};
    fill_slots(list, list->slots ? arrlenu(list->slots) : FIRST_SLOT_COUNT);
    arrclear(list->blended);
    arrclear(list->blended_instances);
}

void draw_list_free(DrawList *list) {
    for (ptrdiff_t i = 0; i < arrlen(list->batches); i++) {
        arrfree(list->batches[i].instances);
        arrfree(list->batches[i].static_ranges);
    }
    arrfree(list->batches);
    arrfree(list->slots);
    arrfree(list->blended);
    arrfree(list->blended_instances);
    blending_free(&list->blending);
    for (int i = 0; i < 2; i++) {
        arrfree(list->corners.patterned[i]);
        arrfree(list->corners.checker_tiles[i]);
    }
}

static void start_batch(DrawList *list, BatchKey key) {
    if (list->batch_count == arrlen(list->batches)) arrput(list->batches, (Batch){0});
    Batch *batch = &list->batches[list->batch_count++];
    batch->key = key;
    arrclear(batch->instances);
    arrclear(batch->static_ranges);
}

Batch *draw_list_find_batch(DrawList *list, BatchKey key) {
    if (2 * list->batch_count >= arrlen(list->slots)) fill_slots(list, 2 * arrlenu(list->slots));
    int *slot = find_slot(list, key);
    if (!*slot) {
        start_batch(list, key);
        *slot = list->batch_count;
    }
    list->recent = *slot - 1;
    return &list->batches[list->recent];
}

void draw_ranges_add(DrawRange **ranges, DrawRange range) {
    DrawRange *last = arrlen(*ranges) > 0 ? &arrlast(*ranges) : NULL;
    if (last && last->first + last->count == range.first)
        last->count += range.count;
    else
        arrput(*ranges, range);
}
