// Subgoals that draw a guard off the way on with a noise: a stone, or a whistle.
#pragma once

#include "game/solve/frontier.h"

// Each offers the best of some guesses, for the way on from the arrival `stopped`.
void lures_offer_stone(Expansion *expansion, int stopped);
void lures_offer_whistle(Expansion *expansion, int stopped);
