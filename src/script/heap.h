// The memory of one Lua state, up to a limit. Scripts make and drop small tables and vectors by the
// million, so small blocks come from free lists, which cost a fraction of malloc and free.
#pragma once

#include <stddef.h>

enum { HEAP_GRAIN = 8, HEAP_LARGEST_POOLED = 256 };

// Starts zeroed but for its limit. Sizes are in bytes.
typedef struct Heap {
    size_t limit;
    size_t used;   // By Lua now.
    size_t pooled; // In chunks, whether used or free.
    struct HeapLink *free_blocks[HEAP_LARGEST_POOLED / HEAP_GRAIN + 1]; // By size in grains.
    struct HeapLink *chunks;
    char *fresh; // The part of the newest chunk that has never been used.
    size_t fresh_size;
} Heap;

// As Lua's allocator function: a size of 0 frees, and NULL is a refusal that changes nothing.
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size);

// Call once every block has been freed.
void heap_release(Heap *heap);
