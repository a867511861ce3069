// Cuts the order that leads to a dead end down to the steps that it needs.
#pragma once

#include "game/navigation/dead_ends.h"

// Afterwards no goal can be left out of the order, with the same thing lost to the same culprit;
// unless `steps_left`, of MOST_ORDER_STEPS, runs out first. What it changes lives in `arena`.
void dead_end_shorten(Arena *arena, Reachability *reachability, DeadEnd *end, int *steps_left);
