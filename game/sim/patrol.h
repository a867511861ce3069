// A calm guard's routine: its post, or its stops in turn.
#pragma once

#include "game/sim/sim.h"

// Puts the guard at its first stop.
void patrol_start(Sim *sim, int index);

void patrol_step(Sim *sim, int index);

// The stop that the guard is at, or was heading for.
Point patrol_place(const Sim *sim, int index);
