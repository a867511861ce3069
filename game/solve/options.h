// What whoever asks for a route may require of it. Zeroed options require nothing.
#pragma once

#include "engine/base/jobs.h"
#include "game/sim/senses.h"

// A route passes within the first of each `via`, and keeps the second from each `avoid`.
#define VIA_DISTANCE FIXED_MILLI(400)
#define AVOID_DISTANCE (2 * FIXED_ONE)

typedef ARRAY(Point) PlaceList;

// The last two are the halves of a quick try, for a caller who would rather change the level than
// search on.
typedef enum SolveAim {
    SOLVE_TO_SEARCH,
    // One try at a route that may run, and keeps wide of all danger. It is not measured.
    SOLVE_TO_SKETCH,
    // Measures `like`, which must win, and adjusts it a little wherever it is unfair.
    SOLVE_TO_MAKE_FAIR,
} SolveAim;

typedef struct SolveOptions {
    VerbSet without;
    PlaceList via; // in order
    PlaceList avoid;
    const Thing *exit;       // of the level's, or NULL for any
    const struct Plan *like; // a route to stay close to, or NULL. It need not win
    bool is_quickest;        // it goes on until its budget is spent
    SolveAim aim;
    Workers *workers; // or NULL. They change no result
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

// Whether they say anything of where the route goes.
static inline bool options_steer(SolveOptions options) {
    return options.via.count > 0 || options.avoid.count > 0 || options.exit;
}

// Whether a straight move keeps `spare` further than it must from all that is to be avoided.
bool options_allow_move(SolveOptions options, Point from, Point to, Fixed spare);

// How many of the `via` places a player has passed who had passed some, and is now at a point.
int options_vias_passed(SolveOptions options, int passed, Point point);
