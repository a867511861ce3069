// The levels that the solver is measured on: hamlets scattered at random, with no care taken that
// they can be won.
//
// Each has four houses, one of them locked, a key, three pieces of loot, three stones, 8 lamps and
// its guards, among woods, tall grass, gravel, a pond, a knoll and low walls.
#pragma once

#include "engine/text/buffer.h"

#include <stdint.h>

enum { HAMLET_COLS = 48, HAMLET_ROWS = 32, HAMLET_GUARDS = 12 };

// The benchmarks solve those with seeds from 1 to this.
enum { HAMLET_SEEDS = 15 };

typedef enum Cast {
    CAST_WATCHMEN, // a level 1, which every release reads
    // The same place and rounds as a level 2. A third of the guards carry lanterns, and half have
    // tuning of their own.
    CAST_MIXED,
    CAST_COUNT,
} Cast;

// A usual one has HAMLET_GUARDS. The same seed gives the same text on every machine. It lives in
// `arena`.
Text hamlet_text(Arena *arena, uint32_t seed, int guards, Cast cast);
