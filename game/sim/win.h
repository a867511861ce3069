// What it takes to win, for the simulation, the HUD, the checker and the solver alike.
#pragma once

#include "game/sim/state.h"

// Whether the player must take this thing before leaving.
static inline bool win_needs(ThingKind kind, const Thing *thing) {
    return kind == THING_LOOT && !thing->is_optional;
}

// How many of those there are.
static inline int win_needed_count(const Level *level) {
    return level->things[THING_LOOT].count - level->optional_loot.count;
}

static inline int win_needed_taken(const Stage *stage, const State *state) {
    int taken = state->loot_taken;
    for (int i = 0; i < stage->level->optional_loot.count; i++) {
        taken -= state_flag(stage, state, FLAG_LOOT_TAKEN, stage->level->optional_loot.items[i]);
    }
    return taken;
}

// Whether an exit lets out a player who has taken this many of them.
static inline bool win_is_open(const Level *level, int needed_taken) {
    return needed_taken == win_needed_count(level);
}

static inline bool win_is_open_now(const Stage *stage, const State *state) {
    return state->loot_taken >= win_needed_count(stage->level) &&
           win_is_open(stage->level, win_needed_taken(stage, state));
}
