// Sets of flags packed into words. The caller owns the words.
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline int bits_word_count(int bit_count) {
    return (bit_count + 31) / 32;
}

static inline bool bits_get(const uint32_t *words, int index) {
    return (words[index / 32] >> (index % 32)) & 1U;
}

static inline void bits_set(uint32_t *words, int index, bool value) {
    const uint32_t bit = 1U << (index % 32);
    words[index / 32] = value ? words[index / 32] | bit : words[index / 32] & ~bit;
}

// The place of the highest bit that is set. There must be one.
static inline int bits_highest(uint64_t word) {
    return 63 - __builtin_clzll(word);
}

// The place of the lowest bit that is set. There must be one.
static inline int bits_lowest(uint64_t word) {
    return __builtin_ctzll(word);
}
