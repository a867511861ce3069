// What a guard notices in its surroundings: a body, smoke, missing loot, a dark lamp or a scent.
#pragma once

#include "game/sim/sim.h"

// Guards glance round this often, each on a tick of its own.
enum { GLANCE_TICKS = 8 };

void glance_round(Sim *sim, int index);
