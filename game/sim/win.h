// What it takes to win, for the simulation, the HUD, the checker and the solver alike.
#pragma once

#include "game/sim/state.h"

// Whether the player must take the things of this kind before leaving.
static inline bool win_needs(ThingKind kind) {
    return kind == THING_LOOT;
}

// Whether an exit lets out a player who has taken this many of those.
static inline bool win_is_open(const Level *level, int needed_taken) {
    return needed_taken == level->things[THING_LOOT].count;
}

static inline bool win_is_open_now(const Stage *stage, const State *state) {
    return win_is_open(stage->level, state->loot_taken);
}
