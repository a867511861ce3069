// What the player throws: stones, which make a noise where they land, and pots of smoke.
#pragma once

#include "game/sim/sim.h"

enum { STONE_FLIGHT_TICKS = TICKS_PER_SECOND * 2 / 5 };

// Where a throw at a point would land. The preview and the throw both come from here.
//
// It flies over whatever the player can see over, and falls short of windows and all else.
Point throw_landing(const Stage *stage, const State *state, Point aim);

// A short throw of smoke is quicker, since one at the feet is made in a hurry.
Ticks throw_smoke_flight(const Stage *stage, Point from, Point to);

// Each has already been taken from the player's stock.
void throw_stone(Sim *sim, Point aim);
void throw_smoke(Sim *sim, Point aim);

// Moves what is in the air, and ages the clouds.
void throws_step(Sim *sim);
