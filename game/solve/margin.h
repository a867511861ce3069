// How much a route forgives a player whose aim is off, found by running it again, displaced.
//
// On each tick the player is put beside the route, as far as walls allow, and given the same
// command. So the timing stays the route's own, which is for slack.h to test. The player is exactly
// on it only at the start, and to act, leap, hide or take something.
#pragma once

#include "game/solve/plan.h"
#include "game/solve/trial_pool.h"

#define FAIR_MARGIN FIXED_MILLI(150)
// No more than this is looked for.
#define AMPLE_MARGIN FIXED_HALF

// The last two are off only where the route stops.
typedef enum Stray { STRAY_LEFT, STRAY_RIGHT, STRAY_BEYOND, STRAY_SHORT, STRAY_COUNT } Stray;

extern const char *const STRAY_NAMES[STRAY_COUNT];

typedef struct Margin {
    bool is_measured;
    Fixed distance; // in whole hundredths
    // Unless it is ample, what comes of a hundredth more.
    Stray stray;
    Mishap mishap;
} Margin;

// Whether it is known to be short of ample.
static inline bool margin_is_narrow(const Margin *margin) {
    return margin->is_measured && margin->distance < AMPLE_MARGIN;
}

// The route must win unseen, and `log` is plan_log of it.
Margin margin_measure(TrialPool *pool, const Plan *route, const TickLog *log);

// The distance that its mishap comes of.
Fixed margin_least_failing(const Margin *margin);

// Runs the ticks of a log, displaced. Returns false if the player is seen or meets a shut door,
// or the budget is spent. `skipper` may be NULL.
bool margin_follow(Lane lane, Skipper *skipper, const TickLog *log, Stray stray, Fixed distance);
