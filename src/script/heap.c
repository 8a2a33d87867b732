#include "script/heap.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 64 << 10 };

typedef struct HeapLink {
    struct HeapLink *next;
} HeapLink;

static bool is_pooled(size_t size) {
#ifdef VANTAGE_SANITIZED
    return size == 0; // A pool would hide a use after free from the sanitizer.
#else
    return size <= HEAP_LARGEST_POOLED;
#endif
}

static size_t grains(size_t size) {
    return (size + HEAP_GRAIN - 1) / HEAP_GRAIN;
}

static bool add_chunk(Heap *heap) {
    // A free block serves only its own size, so the chunks need a limit of their own.
    if (heap->pooled / 2 > heap->limit) return false;
    HeapLink *chunk = malloc(CHUNK_SIZE);
    if (!chunk) return false;
    chunk->next = heap->chunks;
    heap->chunks = chunk;
    heap->pooled += CHUNK_SIZE;
    heap->fresh = (char *)(chunk + 1);
    heap->fresh_size = CHUNK_SIZE - sizeof *chunk;
    return true;
}

static inline void *take(Heap *heap, size_t size) {
    if (!is_pooled(size)) return malloc(size);
    HeapLink **list = &heap->free_blocks[grains(size)];
    void *block = *list;
    if (block) {
        *list = (*list)->next;
        return block;
    }
    size_t rounded = grains(size) * HEAP_GRAIN;
    if (heap->fresh_size < rounded && !add_chunk(heap)) return NULL;
    block = heap->fresh;
    heap->fresh += rounded;
    heap->fresh_size -= rounded;
    return block;
}

static inline void give_back(Heap *heap, void *block, size_t size) {
    if (!is_pooled(size)) {
        free(block);
        return;
    }
    HeapLink *link = block;
    link->next = heap->free_blocks[grains(size)];
    heap->free_blocks[grains(size)] = link;
}

static void *move(Heap *heap, void *block, size_t old_size, size_t size) {
    if (!is_pooled(old_size) && !is_pooled(size)) return realloc(block, size);
    void *moved = take(heap, size);
    if (!moved) return NULL;
    memcpy(moved, block, old_size < size ? old_size : size);
    give_back(heap, block, old_size);
    return moved;
}

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size) {
    if (!block) old_size = 0; // Lua then passes the kind of object instead.
    if (size == 0) {
        if (block) give_back(heap, block, old_size);
        heap->used -= old_size;
        return NULL;
    }
    if (size > old_size && (size > heap->limit || heap->used - old_size > heap->limit - size))
        return NULL;
    void *resized = block ? move(heap, block, old_size, size) : take(heap, size);
    if (resized) heap->used += size - old_size;
    return resized;
}

void heap_release(Heap *heap) {
    while (heap->chunks) {
        HeapLink *chunk = heap->chunks;
        heap->chunks = chunk->next;
        free(chunk);
    }
}
