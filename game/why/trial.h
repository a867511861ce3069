// Plays a run on from a tick with changed commands, to learn whether the player then stays unseen.
// Only the search for remedies includes it.
#pragma once

#include "game/why/remedy.h"

typedef struct Trial {
    Arena *arena;
    Timeline *timeline;
    Sim *sim;
    Budget *budget;
    const LeadUp *lead_up;
    Ticks way_end;         // of the commands that a remedy may follow
    int turns, most_turns; // a turn is one tick of a guard or the player
    Remedy remedy;         // in hand, with the commands played so far
    bool failed;
    bool withholds_act; // the remedy's tool is not used, though all else is the same
    bool has_acted;
} Trial;

Trial trial_start(Arena *arena, Timeline *timeline, Sim *sim, const LeadUp *lead_up,
                  Budget *budget);

static inline bool trial_must_give_up(const Trial *trial) {
    return trial->turns >= trial->most_turns || trial->budget->is_spent;
}

// Whether it saves the player. It is then in `trial->remedy`, with its commands and path. A tool
// counts only if the same moves fail without it.
bool trial_saves(Trial *trial, Remedy remedy);
