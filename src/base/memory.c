#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *or_exit(void *block) {
    if (block) return block;
    fputs("vantage: out of memory\n", stderr);
    _Exit(EXIT_FAILURE);
}

void *memory_new(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

void *memory_copy(const void *bytes, size_t size) {
    char *copy = or_exit(malloc(size + 1));
    if (size) memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}
