// One try at a level: a heist is planned, and then tested and mended until it is proven or given
// up.
#pragma once

#include "game/generate/generate.h"

// It depends only on the seed and its number. It has no text if it fails, or the budget is spent.
// It lives in `arena`.
Generated attempt_level(Arena *arena, HeistSeed seed, int number, Budget *budget,
                        GenerateProgress *progress);
