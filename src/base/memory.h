// Allocation, and stb_ds's growable arrays (arrput, arrlen, arrfree). Every size that a user
// controls has a stated limit, so running out of memory ends the program with a message.
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// stb_ds spells it `typeof`, which strict C11 lacks. Its hash maps share a seed between threads,
// so only its arrays are used.
#define typeof __typeof__
#include <stb_ds.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Empties an array and keeps its memory, so that a steady frame allocates nothing.
#define arrclear(array) ((array) ? (void)(stbds_header(array)->length = 0) : (void)0)

// Adds `count` items to the end of an array; there may be none.
#define arrappend(array, items, count)                                                             \
    ((count) > 0 ? (void)memcpy(arraddnptr(array, count), items, (count) * sizeof *(array))        \
                 : (void)0)

// Zeroed memory. Release it with free.
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull, malloc));

// A copy of `size` bytes with a zero byte after them. Release it with free.
void *memory_copy(const void *bytes, size_t size) __attribute__((returns_nonnull, malloc));

// One past the last item. An empty array may be NULL, to which C allows no offset.
#define arrend(array) ((array) ? (array) + arrlen(array) : NULL)
