// Turns a run, with its hundreds of changes of key, into a short typed test with the same outcome.
//
// The test keeps to the run's route, does what it did with doors, lamps and tools, and has its
// expectations. Every change is proved on the simulation, so at worst it is the run's own steps.
#pragma once

#include "game/reduce/script.h"

// How a run came out.
typedef struct Ending {
    Outcome outcome;
    int seer, captor; // the first guard to see the player, and the one who caught them; or NO_GUARD
    int loot;
} Ending;

typedef struct Extraction {
    Script script;
    Ending ending;
    // How many small changes to a guard's timing it was tried against, and how many it passed.
    int retimings, retimings_passed;
} Extraction;

// The replay must run to its end, though an `expect` may be false: that stays false. The result
// lives in `arena`, and refers to the replay's sources. If the budget runs out, it is the best so
// far.
Extraction extract(Arena *arena, const Replay *replay, const Stage *stage, Budget *budget);
