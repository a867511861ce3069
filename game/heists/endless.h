// The rules of an endless run: which heist lies at each depth, and what ends the run.
#pragma once

#include "game/generate/generate.h"
#include "game/profile/profile.h"

enum { ENDLESS_LIVES = 3 };

// A stored run resumes by this, so it can never change.
HeistSeed endless_heist_at(EndlessRun run, int depth);

static inline int endless_lives(EndlessRun run) {
    return int_max(ENDLESS_LIVES - run.catches, 0);
}

// Whether a run has been begun, and has not ended.
static inline bool endless_is_alive(EndlessRun run) {
    return run.number > 0 && endless_lives(run) > 0;
}

// Stores a new run, which takes the place of the latest, and returns it.
EndlessRun endless_begin(Profile *profile, uint32_t seed);

// Whether the run, as it is stored, is still alive and at the depth that is given. A heist that has
// been won can be played again for nothing.
bool endless_is_at_stake(const Profile *profile, EndlessRun played);

// Stores the win or the catch that ended an attempt, if the run was at stake.
void endless_note_outcome(Profile *profile, EndlessRun played, Outcome outcome);

// Spends the lives that it has left.
void endless_give_up(Profile *profile, EndlessRun run);
