// Items are sorted along a Z-order curve through their centres, and a node splits its run where the
// highest bit of the sort code changes. A run whose codes are all equal, as when one shape is very
// far from the rest, is sorted again on a finer grid of its own.
#include "world/index.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum {
    GRID_CELLS = 1 << 10,
    ITEM_SIZE_LIMIT = 128,
    // From this depth on, runs are simply halved, which fits 2^26 items within the depth limit.
    HALVING_DEPTH = INDEX_DEPTH_LIMIT - 26,
};

// A key is a code in its high half, and an item's place in its run in the low half.
static uint32_t key_code(uint64_t key) {
    return (uint32_t)(key >> 32);
}

static void *item_at(const IndexItems *items, size_t place) {
    return (char *)items->items + place * items->item_size;
}

static Box item_bounds(const IndexItems *items, size_t place) {
    Box bounds;
    items->describe(items->context, item_at(items, place), &bounds);
    return bounds;
}

static float longest_side(Box box) {
    float x = box.max[0] - box.min[0], y = box.max[1] - box.min[1], z = box.max[2] - box.min[2];
    float longer = x > y ? x : y;
    return longer > z ? longer : z;
}

// Puts two zero bits after each of ten bits.
static uint32_t spread_bits(uint32_t bits) {
    bits = (bits | bits << 16) & 0x030000ff;
    bits = (bits | bits << 8) & 0x0300f00f;
    bits = (bits | bits << 4) & 0x030c30c3;
    return (bits | bits << 2) & 0x09249249;
}

// Two bits for how large the item is, then thirty for where its centre is.
static uint32_t sort_code(Box bounds, Box centers, double cells_per_metre) {
    double cells = longest_side(bounds) * cells_per_metre;
    uint32_t code = (uint32_t)((cells > 16) + (cells > 128) + (cells > 512)) << 30;
    for (int axis = 0; axis < 3; axis++) {
        float center = (bounds.min[axis] + bounds.max[axis]) / 2;
        code |= spread_bits((uint32_t)((center - centers.min[axis]) * cells_per_metre)) << axis;
    }
    return code;
}

static void make_keys(const IndexItems *items, size_t first, size_t count, uint64_t *keys) {
    Box centers = BOX_EMPTY;
    for (size_t i = 0; i < count; i++) {
        Box box = item_bounds(items, first + i);
        for (int axis = 0; axis < 3; axis++)
            box.min[axis] = box.max[axis] = (box.min[axis] + box.max[axis]) / 2;
        centers = box_union(centers, box);
    }
    double extent = longest_side(centers);
    for (size_t i = 0; i < count; i++) {
        // Items that share one centre keep their order, and still get codes that differ.
        uint64_t code = extent > 0 ? sort_code(item_bounds(items, first + i), centers,
                                               (GRID_CELLS - 1) / extent)
                                   : i;
        keys[i] = code << 32 | i;
    }
}

// A stable radix sort by code. Its four passes leave the result in `keys`.
static void sort_keys(uint64_t *keys, uint64_t *spare, size_t count) {
    for (int shift = 32; shift < 64; shift += 8) {
        uint32_t starts[257] = {0};
        for (size_t i = 0; i < count; i++) starts[(keys[i] >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++) spare[starts[keys[i] >> shift & 255]++] = keys[i];
        uint64_t *sorted = spare;
        spare = keys;
        keys = sorted;
    }
}

// Follows each cycle of the permutation, so that no second copy of the items is needed.
static void move_items(const IndexItems *items, size_t first, size_t count, uint64_t *keys) {
    char held[ITEM_SIZE_LIMIT];
    for (uint32_t start = 0; start < count; start++) {
        if ((uint32_t)keys[start] == start) continue;
        memcpy(held, item_at(items, first + start), items->item_size);
        for (uint32_t to = start;;) {
            uint32_t from = (uint32_t)keys[to];
            keys[to] ^= from ^ to;
            memcpy(item_at(items, first + to), from == start ? held : item_at(items, first + from),
                   items->item_size);
            if (from == start) break;
            to = from;
        }
    }
}

static void sort_run(Index *index, const IndexItems *items, size_t first, size_t count) {
    uint64_t *keys = index->keys + first;
    make_keys(items, first, count, keys);
    sort_keys(keys, index->keys + items->count, count);
    move_items(items, first, count, keys);
}

// How many of a sorted run's keys come before the highest bit that differs is set.
static uint32_t count_before_split(const uint64_t *keys, uint32_t count) {
    uint32_t last = key_code(keys[count - 1]), differing = key_code(keys[0]) ^ last;
    if (!differing) return count / 2;
    int bit = 31 - __builtin_clz(differing);
    uint32_t low = 1, high = count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (key_code(keys[middle]) >> bit == last >> bit)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static IndexNode make_leaf(const IndexItems *items, uint32_t first, uint32_t count) {
    IndexNode leaf = {.bounds = BOX_EMPTY, .first = first, .count = count};
    for (uint32_t i = first; i < first + count; i++) {
        Box bounds;
        leaf.solid |= items->describe(items->context, item_at(items, i), &bounds);
        leaf.bounds = box_union(leaf.bounds, bounds);
    }
    return leaf;
}

static uint32_t add_node(Index *index, const IndexItems *items, uint32_t first, uint32_t count,
                         int depth) {
    uint32_t place = (uint32_t)arraddnindex(index->nodes, 1);
    if (count <= INDEX_LEAF_CAPACITY) {
        index->nodes[place] = make_leaf(items, first, count);
        return place;
    }
    uint32_t before = count / 2;
    if (depth < HALVING_DEPTH) {
        const uint64_t *keys = index->keys + first;
        if (depth == 0 || key_code(keys[0]) == key_code(keys[count - 1]))
            sort_run(index, items, first, count);
        before = count_before_split(keys, count);
    }
    add_node(index, items, first, before, depth + 1);
    uint32_t second = add_node(index, items, first + before, count - before, depth + 1);
    const IndexNode *a = &index->nodes[place + 1], *b = &index->nodes[second];
    index->nodes[place] =
        (IndexNode){box_union(a->bounds, b->bounds), first, count, second, a->solid | b->solid};
    return place;
}

void index_build(Index *index, IndexItems items) {
    assert(items.item_size <= ITEM_SIZE_LIMIT);
    arrclear(index->nodes);
    if (items.count == 0) return;
    if (items.count > INDEX_LEAF_CAPACITY) arrsetlen(index->keys, 2 * items.count);
    add_node(index, &items, 0, (uint32_t)items.count, 0);
}

void index_trim(Index *index) {
    arrfree(index->keys);
}

void index_free(Index *index) {
    arrfree(index->nodes);
    arrfree(index->keys);
}
