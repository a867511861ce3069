// A guard who has lost the player goes to where they were, and then through the hiding places and
// the cover near it.
#pragma once

#include "game/sim/sim.h"

void search_step(Sim *sim, int index);

// One tick of looking left and right on the spot. Returns true once `ticks` have passed.
bool search_look_about(const GuardTuning *tuning, Guard *guard, Ticks ticks);
