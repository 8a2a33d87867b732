// The memory of one Lua state, up to a limit. Scripts make and drop small tables and vectors by the
// million, so small blocks come from slabs of one size each, at a fraction of the cost of malloc.
// A slab hands out its blocks in order of address, so what a frame makes lies side by side however
// long the scene has run, and the collector does not slow down as the heap ages.
#pragma once

#include <stddef.h>

enum { HEAP_GRAIN = 8, HEAP_LARGEST_POOLED = 256 };

// Starts zeroed but for its limit. Sizes are in bytes.
typedef struct Heap {
    size_t limit;
    size_t used;                                                   // By Lua now.
    struct Slab *open_slabs[HEAP_LARGEST_POOLED / HEAP_GRAIN + 1]; // With room; by size in grains.
    struct Slab *empty_slabs;
    char **regions;    // An stb_ds array of what slabs are cut from.
    size_t slab_count; // Cut so far.
} Heap;

// Lua's allocator, whose `context` is a Heap: makes a block if `block` is NULL, and frees it if
// `size` is 0. It gives NULL, and changes nothing, if the limit would be passed.
void *heap_resize(void *context, void *block, size_t old_size, size_t size);

// Call once every block has been freed.
void heap_release(Heap *heap);
