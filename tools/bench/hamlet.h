// The levels that the solver is compared with release 1.0 on, which cannot read the generator's:
// hamlets of level 1, scattered at random with no care taken that they can be won.
//
// Each has four houses, one of them locked, a key, three pieces of loot, three stones, 8 lamps and
// its guards, among woods, tall grass, gravel, a pond, a knoll and low walls.
#pragma once

#include "engine/text/buffer.h"

#include <stdint.h>

enum { HAMLET_GUARDS = 12 };

// The benchmarks solve those with seeds from 1 to this.
enum { HAMLET_SEEDS = 15 };

// `guards` is usually HAMLET_GUARDS. The same seed gives the same text on every machine. It lives
// in `arena`.
Text hamlet_text(Arena *arena, uint32_t seed, int guards);
