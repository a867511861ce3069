// Judges a run against the challenges. `rewinds` is how often it was rewound, which no state knows.
#pragma once

#include "game/level/challenge_set.h"
#include "game/sim/state.h"

// Of every kind, those that the run has broken, whatever it goes on to do.
ChallengeSet challenges_broken(const State *state, int rewinds);

// Of every kind, those that a win would meet as the run now stands.
ChallengeSet challenges_met(const Stage *stage, const State *state, int rewinds);

// Of the level's, those that a win has met. Ask only of a run from the level's own start.
static inline ChallengeSet challenges_earned(const Stage *stage, const State *state, int rewinds) {
    return state->outcome == OUTCOME_WON
               ? challenges_met(stage, state, rewinds) & challenges_offered(stage->level)
               : 0;
}
