// What the solver makes of a goal's triggers, beyond the doors that they move.
//
// `held` is as in game/navigation/goal_effects.h.
#pragma once

#include "game/navigation/goal_effects.h"

// Whether having it does more than say something, so that the forecast must be made again.
bool goal_changes_play(const Goals *goals, const Goal *goal);

// Whether it is an errand: no win needs it and it opens no door, but it might make the way safer.
bool goal_is_errand(const Goals *goals, const Goal *goal);

// Whether having it would ring a bell whose rope is whole.
bool goal_rings_bell(const Goals *goals, const bool *held, const Goal *goal);

// The first goal that is yet to be had and would ring this one, which is a bell; or NO_GOAL.
int goal_ringer(const Goals *goals, const bool *held, const Goal *bell);

// Whether having it is a step toward a win, which a route may build on.
bool goal_is_progress(const Goals *goals, const Goal *goal);
