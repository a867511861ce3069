// The lines that the player overhears, one at a time. They change nothing in play.
#pragma once

#include "game/sim/sim.h"

// Starts the first line not yet heard whose guard is calm, awake and near. One that is cut short by
// an alarm, or by the player leaving, is said again.
void talk_step(Sim *sim);

// The line that is being said, or NULL.
static inline const Talk *talk_in_progress(const Stage *stage, const State *state) {
    return state->overheard.talk == NO_TALK ? NULL
                                            : &stage->level->talks.items[state->overheard.talk];
}
