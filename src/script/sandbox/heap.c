#include "script/sandbox/heap.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { SLAB_SIZE = 16 << 10, REGION_SLABS = 64, WORD_BITS = 64, CACHE_LINE = 64 };

// Out of line, so that the common calls have no registers to save.
#define RARE __attribute__((noinline))

// A slab is aligned to SLAB_SIZE, so a block's address gives its slab.
typedef struct Slab {
    struct Slab *next, *previous;
    size_t taken, capacity;
    size_t inverse;    // 2^32 over the size of a block, rounded up: division is slow.
    size_t first_word; // The words of `vacant` before this one are zero.
    uint64_t vacant[SLAB_SIZE / HEAP_GRAIN / WORD_BITS]; // A bit for each block.
    _Alignas(CACHE_LINE) char blocks[];                  // A vec3 then fills exactly one line.
} Slab;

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

static void link_slab(Slab **list, Slab *slab) {
    slab->previous = NULL;
    slab->next = *list;
    if (*list) (*list)->previous = slab;
    *list = slab;
}

static void unlink_slab(Slab **list, Slab *slab) {
    *(slab->previous ? &slab->previous->next : list) = slab->next;
    if (slab->next) slab->next->previous = slab->previous;
}

static Slab *new_slab(Heap *heap) {
    size_t place = heap->slab_count % REGION_SLABS;
    if (place == 0) {
        // One block keeps a whole slab in use, so the slabs need a limit of their own.
        if (heap->slab_count * SLAB_SIZE / 2 > heap->limit) return NULL;
        // One slab more leaves room to align them: Windows has no aligned_alloc.
        char *region = malloc((size_t)(REGION_SLABS + 1) * SLAB_SIZE);
        if (!region) return NULL;
        arrput(heap->regions, region);
    }
    heap->slab_count++;
    char *region = arrlast(heap->regions);
    return (Slab *)(region + -(uintptr_t)region % SLAB_SIZE + place * SLAB_SIZE);
}

static inline void mark_vacant(Slab *slab, size_t number) {
    size_t word = number / WORD_BITS;
    slab->vacant[word] |= (uint64_t)1 << number % WORD_BITS;
    if (word < slab->first_word) slab->first_word = word;
}

static Slab *open_slab(Heap *heap, size_t grain_count) {
    Slab *slab = heap->empty_slabs;
    if (slab) unlink_slab(&heap->empty_slabs, slab);
    if (!slab) slab = new_slab(heap);
    if (!slab) return NULL;
    size_t size = grain_count * HEAP_GRAIN;
    *slab = (Slab){.capacity = (SLAB_SIZE - sizeof *slab) / size, .inverse = UINT32_MAX / size + 1};
    for (size_t number = 0; number < slab->capacity; number++) mark_vacant(slab, number);
    link_slab(&heap->open_slabs[grain_count], slab);
    return slab;
}

static inline void *allocate_from_slab(Slab **list, size_t size) {
    Slab *slab = *list;
    if (++slab->taken == slab->capacity) unlink_slab(list, slab);
    size_t word = slab->first_word;
    while (!slab->vacant[word]) word++;
    uint64_t bits = slab->vacant[word];
    slab->vacant[word] = bits & (bits - 1);
    slab->first_word = word;
    size_t number = word * WORD_BITS + (size_t)__builtin_ctzll(bits);
    return slab->blocks + number * grains(size) * HEAP_GRAIN;
}

// Allocates a block of any size, whatever the limit.
RARE static void *allocate(Heap *heap, size_t size) {
    void *block = NULL;
    if (!is_pooled(size))
        block = malloc(size);
    else if (heap->open_slabs[grains(size)] || open_slab(heap, grains(size)))
        block = allocate_from_slab(&heap->open_slabs[grains(size)], size);
    if (block) heap->used += size;
    return block;
}

RARE static void *release_large_block(void *block) {
    free(block);
    return NULL;
}

// Returns NULL, as Lua's allocator does then.
static inline void *release_block(Heap *heap, void *block, size_t size) {
    heap->used -= size;
    if (!is_pooled(size)) return release_large_block(block);
    size_t offset = (uintptr_t)block % SLAB_SIZE;
    Slab *slab = (Slab *)((char *)block - offset), **list = &heap->open_slabs[grains(size)];
    mark_vacant(slab, (uint64_t)(offset - sizeof *slab) * slab->inverse >> 32);
    if (slab->taken-- == slab->capacity) link_slab(list, slab);
    // The only slab of its size would be opened again at once.
    if (slab->taken == 0 && (slab->next || slab->previous)) {
        unlink_slab(list, slab);
        link_slab(&heap->empty_slabs, slab);
    }
    return NULL;
}

static bool has_room(const Heap *heap, size_t size) {
    return size <= heap->limit && heap->used <= heap->limit - size;
}

RARE static void *reallocate(Heap *heap, void *block, size_t old_size, size_t size) {
    if (size > old_size && !has_room(heap, size - old_size)) return NULL;
    if (!is_pooled(old_size) && !is_pooled(size)) {
        void *resized = realloc(block, size);
        if (resized) heap->used += size - old_size;
        return resized;
    }
    void *moved = allocate(heap, size);
    if (!moved) return NULL;
    memcpy(moved, block, old_size < size ? old_size : size);
    release_block(heap, block, old_size);
    return moved;
}

void *heap_resize(void *context, void *block, size_t old_size, size_t size) {
    Heap *heap = context;
    if (size == 0) return block ? release_block(heap, block, old_size) : NULL;
    if (block) return reallocate(heap, block, old_size, size);
    if (!has_room(heap, size)) return NULL;
    if (!is_pooled(size) || !heap->open_slabs[grains(size)]) return allocate(heap, size);
    heap->used += size;
    return allocate_from_slab(&heap->open_slabs[grains(size)], size);
}

void heap_release(Heap *heap) {
    for (int i = 0; i < arrlen(heap->regions); i++) free(heap->regions[i]);
    arrfree(heap->regions);
}
