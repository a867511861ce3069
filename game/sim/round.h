// A calm guard's routine: its post, or its stops in turn.
#pragma once

#include "game/sim/sim.h"

// Puts the guard at its first stop.
void round_start(Sim *sim, int index);

void round_step(Sim *sim, int index);

// The stop that the guard is at, or was heading for.
Point round_place(const Sim *sim, int index);
