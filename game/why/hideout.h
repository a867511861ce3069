// Follows the player's stay in a hiding place through a run, to tell how a guard came to open it.
#pragma once

#include "game/sim/sim.h"

typedef enum Giveaway {
    GIVEAWAY_SEARCH,  // it was merely near the middle of one
    GIVEAWAY_WATCHED, // the guard saw the player get in
    GIVEAWAY_SCENT,
} Giveaway;

typedef struct Hideout {
    int prop;           // the latest that the player has been in, or NO_PROP
    Ticks entered_tick; // or 0 if that was before it was followed
    Ticks found_tick;   // or 0
    int finder;
    Giveaway giveaway;
} Hideout;

typedef struct HideoutTracker {
    Hideout hideout;
    bool is_inside;
    uint32_t watchers[(LEVEL_GUARD_LIMIT + 31) / 32]; // a bit for each guard
    uint32_t smellers[(LEVEL_GUARD_LIMIT + 31) / 32];
} HideoutTracker;

HideoutTracker hideout_tracker_start(const Sim *sim);

// Call it after each tick.
void hideout_track(HideoutTracker *tracker, const Sim *sim);
