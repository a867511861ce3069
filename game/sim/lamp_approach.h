// Where a guard goes to light a lamp: to the lamp itself or, if it is on a prop, to a side of that.
#pragma once

#include "game/sim/sim.h"

// Returns false if it is too long a walk from where the guard is. `place` is set even so.
bool lamp_approach_find(Sim *sim, int guard, int lamp, Point *place);

// Whether the guard is near enough to that place to light it.
bool lamp_approach_is_reached(const Sim *sim, int guard, int lamp, Point place);
