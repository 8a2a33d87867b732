// A quick 64-bit hash, for noise, and to recognise a texture or a mesh that has been seen before.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ (hash >> 29);
}

// Continues `hash` with some bytes.
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    uint64_t word;
    size_t at = 0;
    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = hash_word(hash, word);
    }
    for (word = 0; at < size; at++) word = word << 8 | ((const uint8_t *)bytes)[at];
    return hash_word(hash_word(hash, word), size);
}
