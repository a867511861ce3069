// Cuts a failing replay down to the fewest steps that it can find that fail in the same way.
//
// It drops runs of steps, by delta debugging; puts one move or wait in place of many; starts the
// player further on; and shortens what is left. symptom.h says what "the same way" is.
#pragma once

#include "game/reduce/script.h"

typedef enum ShrinkResult {
    SHRINK_DONE,
    SHRINK_PASSES,      // checkpoints aside, which no shorter run could keep
    SHRINK_TOO_LONG,    // it fails only by lasting too long
    SHRINK_NEEDS_FILES, // it would pass if the steps that it includes were its own
} ShrinkResult;

// The script lives in `arena`, and refers to the replay's sources. If the budget runs out, it is
// the best so far.
ShrinkResult shrink(Arena *arena, const Replay *replay, const Stage *stage, Budget *budget,
                    Script *script);
