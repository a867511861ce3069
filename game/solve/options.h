// What whoever asks for a route may require of it. Zeroed options require nothing.
#pragma once

#include "game/sim/senses.h"

typedef struct SolveOptions {
    VerbSet without;
} SolveOptions;

static inline bool options_allow(SolveOptions options, Verb verb) {
    return (options.without >> verb & 1) == 0;
}

// Those at which the player may move.
static inline GaitSet options_gaits(SolveOptions options) {
    return (GaitSet)options_allow(options, VERB_WALK) << GAIT_WALK |
           (GaitSet)options_allow(options, VERB_RUN) << GAIT_RUN |
           (GaitSet)options_allow(options, VERB_CROUCH) << GAIT_CROUCH;
}

// How the player keeps still.
static inline Gait options_stance(SolveOptions options) {
    return options_allow(options, VERB_CROUCH) ? GAIT_CROUCH : GAIT_WALK;
}

static inline Gait options_quietest_gait(SolveOptions options) {
    return options_allow(options, VERB_CROUCH) ? GAIT_CROUCH
           : options_allow(options, VERB_WALK) ? GAIT_WALK
                                               : GAIT_RUN;
}
