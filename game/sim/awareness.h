// What a guard makes of what it senses: the player, who fills its meter; a dark lamp; missing loot.
#pragma once

#include "game/sim/sim.h"

void awareness_step(Sim *sim, int index);
