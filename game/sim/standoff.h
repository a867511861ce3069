// A chaser who cannot get to the player does not stare for ever. It goes to cut off the exit, or
// fetches help, or else searches round about. Until it calms down it is "thwarted": it takes up the
// chase again only once there is a way.
#pragma once

#include "game/sim/sim.h"

// Call it after each tick of a chase.
void standoff_watch(Sim *sim, int index);

// Takes up the first of those three that it can, but not the exit twice running.
void standoff_move_on(Sim *sim, int index);

// Whether a thwarted guard can now get to a player whom it sees.
bool standoff_is_broken(Sim *sim, int index, Point player);

// The steps of TASK_CUT_OFF and TASK_FETCH.
void standoff_cut_off(Sim *sim, int index);
void standoff_fetch(Sim *sim, int index);

// Whether its task is to cut off the exit or to fetch help.
static inline bool standoff_has_left(const Guard *guard) {
    return guard->task == TASK_CUT_OFF || guard->task == TASK_FETCH;
}
