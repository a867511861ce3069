// The levels that the solver is measured on: hamlets scattered at random, with no care taken that
// they can be won.
//
// Each has four houses, one of them locked, a key, three pieces of loot, three stones, 8 lamps and
// its guards, among woods, tall grass, gravel, a pond, a knoll and low walls.
#pragma once

#include "engine/text/buffer.h"

#include <stdint.h>

enum { HAMLET_GUARDS = 12 };

// The benchmarks solve those with seeds from 1 to this.
enum { HAMLET_SEEDS = 15 };

typedef enum HamletKind {
    HAMLET_USUAL, // a level 1 of 48 by 32 cells, which every release reads
    // The same place and rounds as a level 2, with every kind of guard, a sleeper, a bell, the
    // whistle and smoke. Half of the guards have tuning of their own.
    HAMLET_MIXED,
    // Ten times the area, guards and lamps. It too has a house in each quarter, so a route through
    // it is over three times as long.
    HAMLET_TENFOLD,
    HAMLET_KIND_COUNT,
} HamletKind;

static inline int hamlet_scale(HamletKind kind) {
    return kind == HAMLET_TENFOLD ? 10 : 1;
}

// `guards` is for each usual hamlet that it covers, and is usually HAMLET_GUARDS. The same seed
// gives the same text on every machine. It lives in `arena`.
Text hamlet_text(Arena *arena, uint32_t seed, int guards, HamletKind kind);
