// The allocator behind a scene's Lua.
#include "base/memory.h"
#include "script/sandbox/heap.h"
#include "support/testing.h"

typedef struct Block {
    unsigned char *bytes;
    size_t size;
} Block;

static void assert_filled(const unsigned char *bytes, size_t size, int filling) {
    for (size_t i = 0; i < size; i++) assert_int_equal(bytes[i], filling);
}

TEST(blocks_keep_their_contents_through_any_changes) {
    enum { COUNT = 5000, CHANGES = 60000 };
    Heap heap = {.limit = 1 << 30};
    Random random = {7};
    Block *blocks = memory_new(COUNT, sizeof *blocks);
    for (int change = 0; change < CHANGES + COUNT; change++) {
        int i = change < CHANGES ? random_below(&random, COUNT) : change - CHANGES;
        int largest = change / 10000 % 2 ? 40 : HEAP_LARGEST_POOLED + 40;
        size_t size = change < CHANGES ? (size_t)random_below(&random, largest) : 0;
        Block *block = &blocks[i];
        assert_filled(block->bytes, block->size, i % 251);
        block->bytes = heap_resize(&heap, block->bytes, block->size, size);
        assert_filled(block->bytes, size < block->size ? size : block->size, i % 251);
        block->size = size;
        if (size > 0) memset(block->bytes, i % 251, size);
    }
    assert_int_equal(heap.used, 0);
    heap_release(&heap);
    free(blocks);
}

TEST(the_limit_is_exact_and_what_is_freed_serves_another_size) {
    enum { LIMIT = 1 << 20 };
    Heap heap = {.limit = LIMIT};
    void **blocks = NULL, *block;
    for (size_t size = 16; size <= 256; size += 16) {
        while ((block = heap_resize(&heap, NULL, 0, size))) arrput(blocks, block);
        assert_int_equal(arrlen(blocks), LIMIT / size);
        while (arrlen(blocks) > 0) heap_resize(&heap, arrpop(blocks), size, 0);
    }
    heap_release(&heap);
    arrfree(blocks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_contents_through_any_changes),
        cmocka_unit_test(the_limit_is_exact_and_what_is_freed_serves_another_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
