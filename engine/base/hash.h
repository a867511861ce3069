// Hashing and random numbers that are the same on every machine.
//
// Replays store results of these functions, so they can never change.
#pragma once

#include <stdint.h>

// Scrambles a word so that each input bit affects every output bit; no two inputs collide.
static inline uint32_t hash_mix(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x85EBCA6BU;
    value = (value ^ (value >> 13)) * 0xC2B2AE35U;
    return value ^ (value >> 16);
}

// Folds one more field into a running hash.
static inline uint32_t hash_add(uint32_t hash, int64_t field) {
    return hash_mix(hash + 0x9E3779B9U) ^ hash_mix((uint32_t)field);
}

// A stream of random numbers. Any state is a valid seed.
typedef struct Rng {
    uint32_t state;
} Rng;

static inline uint32_t rng_next(Rng *rng) {
    rng->state += 0x9E3779B9U;
    return hash_mix(rng->state);
}

// A whole number from `low` to `high`, both included.
static inline int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    const uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)((rng_next(rng) * choices) >> 32));
}
