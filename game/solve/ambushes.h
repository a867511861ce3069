// Subgoals that lay a hand on a guard from behind, to pick its pocket or to cosh it. The guard may
// be at a stop, asleep or passing by: all that counts is where the forecast has it.
#pragma once

#include "game/solve/expansion.h"

// Offers a subgoal, whose subject is the guard, at the places and times at which it can be done.
void ambushes_offer(Expansion *expansion, Subgoal subgoal);
