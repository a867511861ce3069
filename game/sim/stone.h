// Thrown stones, which make a noise where they land.
#pragma once

#include "game/sim/sim.h"

enum { STONE_FLIGHT_TICKS = TICKS_PER_SECOND * 2 / 5 };

// Where a stone aimed at a point would land. The preview and the throw both come from here.
//
// It flies over whatever the player can see over, and falls short of windows and all else.
Point stone_landing(const Stage *stage, const State *state, Point aim);

// Does nothing if the player has none left.
void stone_throw(Sim *sim, Point aim);

void stones_step(Sim *sim);
