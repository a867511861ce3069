// Subgoals that put a cloud of smoke between the way on and those who watch it.
#pragma once

#include "game/solve/frontier.h"

// Offers the best of some guesses, for the way on from the arrival `stopped`.
void smoke_screens_offer(Expansion *expansion, int stopped);
