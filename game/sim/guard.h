// A guard's mind: what it notices, and what it does in each mood.
//
// A guard acts only on its own state. It learns where the player is by sight or by touch.
#pragma once

#include "game/sim/sim.h"

void guard_start(Sim *sim, int index);
void guard_step(Sim *sim, int index);
