// A chaser gets over a low wall, slowly, and later the same way back to its round.
#pragma once

#include "game/sim/sim.h"

// Looks for a low wall to go over toward a goal, if that beats the route on foot.
bool clamber_find(Sim *sim, int index, Point goal, const Route *on_foot, Clamber *clamber);

// For a guard who stands at the start of its `clamber`.
void clamber_start(Sim *sim, int index);

// One tick of it. Meanwhile the guard does nothing else, and catches nobody.
void clamber_step(Sim *sim, int index);
