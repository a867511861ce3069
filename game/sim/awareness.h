// What a guard makes of the player, who fills its meter. glance.h has all else that it notices.
#pragma once

#include "game/sim/sim.h"

void awareness_step(Sim *sim, int index);

// The guard has found the player in a hiding place, and is sure at once.
void awareness_discover(Sim *sim, int index);
