// What a guard sees or feels, and what it makes of that: the player, a dark lamp, missing loot.
#pragma once

#include "game/sim/sim.h"

void senses_step(Sim *sim, int index);

bool senses_touch_player(const Sim *sim, const Guard *guard);
