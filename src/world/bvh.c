// Items are sorted along a Z-order curve through their centres, and a node splits its range where
// the highest bit of the sort code changes. A range whose codes are all equal, as when one shape is
// very far from the rest, is sorted again on a finer grid of its own.
#include "world/bvh.h"

#include "base/memory.h"

#include <assert.h>

enum {
    GRID_CELLS = 1 << 10,
    BUCKETS = 256,
    // From this depth on, ranges are simply halved, which fits 2^26 items within the depth limit.
    HALVING_DEPTH = BVH_DEPTH_LIMIT - 26,
};

static void *item_at(const BvhItems *items, size_t index) {
    return (char *)items->items + index * items->item_size;
}

static Box item_bounds(const BvhItems *items, size_t index) {
    Box bounds;
    items->describe(items->context, item_at(items, index), &bounds);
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

static void make_codes(const BvhItems *items, uint32_t *codes, uint32_t first, uint32_t end) {
    Box centers = BOX_EMPTY;
    for (uint32_t i = first; i < end; i++) {
        Box box = item_bounds(items, i);
        for (int axis = 0; axis < 3; axis++)
            box.min[axis] = box.max[axis] = (box.min[axis] + box.max[axis]) / 2;
        centers = box_union(centers, box);
    }
    double extent = longest_side(centers), cells_per_metre = (GRID_CELLS - 1) / extent;
    // Items that share one centre keep their order, and still get codes that differ.
    for (uint32_t i = first; i < end; i++)
        codes[i] = extent > 0 ? sort_code(item_bounds(items, i), centers, cells_per_metre) : i;
}

static int highest_bit(uint32_t bits) {
    return 31 - __builtin_clz(bits);
}

static void swap_items(const BvhItems *items, uint32_t *codes, uint32_t a, uint32_t b) {
    uint32_t code = codes[a];
    codes[a] = codes[b];
    codes[b] = code;
    char *restrict one = item_at(items, a), *restrict other = item_at(items, b);
    for (size_t at = 0, size = items->item_size; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, one + at, sizeof word);
        memcpy(one + at, other + at, sizeof word);
        memcpy(other + at, &word, sizeof word);
    }
}

// A radix sort from the highest bit that differs. It works in place, so that no second copy of the
// items is needed, and its later passes fit in the cache. It leaves a leaf's items unsorted.
static void sort_range(const BvhItems *items, uint32_t *codes, uint32_t first, uint32_t end) {
    uint32_t differing = 0;
    for (uint32_t i = first; i < end; i++) differing |= codes[i] ^ codes[first];
    if (!differing) return;
    int bits = end - first < BUCKETS ? highest_bit(end - first) : highest_bit(BUCKETS);
    int shift = highest_bit(differing) < bits ? 0 : highest_bit(differing) + 1 - bits;
    uint32_t mask = (1u << bits) - 1, next[BUCKETS], ends[BUCKETS];
    memset(ends, 0, (mask + 1) * sizeof *ends);
    for (uint32_t i = first; i < end; i++) ends[codes[i] >> shift & mask]++;
    for (uint32_t bucket = 0, start = first; bucket <= mask; start = ends[bucket++]) {
        next[bucket] = start;
        ends[bucket] += start;
    }
    // Each swap puts one item in place. The one that it displaces waits for the next round, since
    // following it at once would make every swap wait for the last.
    for (bool is_sorted = false; !is_sorted;) {
        is_sorted = true;
        for (uint32_t bucket = 0; bucket <= mask; bucket++) {
            for (uint32_t index = next[bucket]; index < ends[bucket]; index++) {
                uint32_t home = next[codes[index] >> shift & mask]++;
                if (home != index) swap_items(items, codes, index, home);
            }
            is_sorted &= next[bucket] == ends[bucket];
        }
    }
    for (uint32_t bucket = 0, start = first; bucket <= mask; start = ends[bucket++])
        if (ends[bucket] - start > BVH_LEAF_CAPACITY) sort_range(items, codes, start, ends[bucket]);
}

// How many of a sorted range's codes come before the highest bit that differs is set.
static uint32_t count_before_split(const uint32_t *codes, uint32_t count) {
    uint32_t last = codes[count - 1], low = 1, high = count - 1;
    if (codes[0] == last) return count / 2;
    int bit = highest_bit(codes[0] ^ last);
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (codes[middle] >> bit == last >> bit)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static BvhNode make_leaf(const BvhItems *items, uint32_t first, uint32_t count) {
    BvhNode leaf = {.bounds = BOX_EMPTY, .first = first, .count = count};
    for (uint32_t i = first; i < first + count; i++) {
        Box bounds;
        leaf.solid |= items->describe(items->context, item_at(items, i), &bounds);
        leaf.bounds = box_union(leaf.bounds, bounds);
    }
    return leaf;
}

static uint32_t add_node(Bvh *bvh, const BvhItems *items, uint32_t first, uint32_t count,
                         int depth) {
    uint32_t index = (uint32_t)arraddnindex(bvh->nodes, 1);
    if (count <= BVH_LEAF_CAPACITY) {
        bvh->nodes[index] = make_leaf(items, first, count);
        return index;
    }
    uint32_t before = count / 2;
    if (depth < HALVING_DEPTH) {
        uint32_t *codes = bvh->codes;
        if (depth == 0 || codes[first] == codes[first + count - 1]) {
            make_codes(items, codes, first, first + count);
            sort_range(items, codes, first, first + count);
        }
        before = count_before_split(codes + first, count);
    }
    add_node(bvh, items, first, before, depth + 1);
    uint32_t second = add_node(bvh, items, first + before, count - before, depth + 1);
    const BvhNode *a = &bvh->nodes[index + 1], *b = &bvh->nodes[second];
    bvh->nodes[index] =
        (BvhNode){box_union(a->bounds, b->bounds), first, count, second, a->solid | b->solid};
    return index;
}

void bvh_build(Bvh *bvh, BvhItems items) {
    assert(items.item_size % sizeof(uint32_t) == 0);
    arrclear(bvh->nodes);
    if (items.count == 0) return;
    if (items.count > BVH_LEAF_CAPACITY) arrsetlen(bvh->codes, items.count);
    add_node(bvh, &items, 0, (uint32_t)items.count, 0);
}

void bvh_trim(Bvh *bvh) {
    arrfree(bvh->codes);
}

void bvh_free(Bvh *bvh) {
    arrfree(bvh->nodes);
    arrfree(bvh->codes);
}
