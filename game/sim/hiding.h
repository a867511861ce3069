// Hiding places: getting in and out, and being found. Nobody sees or touches a player who is in
// one.
#pragma once

#include "game/sim/sim.h"

// The point of a prop's outline that is nearest to someone outside it.
Point hiding_nearest_point(const Stage *stage, int prop, Point from);

void hiding_enter(Sim *sim, int prop);
void hiding_leave(Sim *sim);

// Sends a guard to open the place that the player is in.
void hiding_give_away(Sim *sim, int index, Cause cause);

// What guards would make of the player's being in a hiding place, by what they know now.
typedef enum HidingRisk {
    HIDING_SAFE,
    HIDING_SEARCHED, // it is near enough to a search to be opened
    HIDING_WATCHED,  // it is at hand and a guard would see the player get in, or one is on the way
                     // to open it
} HidingRisk;

HidingRisk hiding_risk(const Stage *stage, const State *state, int prop);

// Picks the nearest that a searcher has yet to open, and gives a place from which to do so. The
// sim's field must hold distances from the middle of the search.
bool hiding_choose(Sim *sim, int index, Point *place);

// A guard takes this long to open one, which is the player's time to bolt.
enum { RUMMAGE_TICKS = TICKS_PER_SECOND };

// One tick of opening the guard's `hiding_place`. Returns false if it has none within reach.
bool hiding_rummage(Sim *sim, int index);
