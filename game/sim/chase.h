// A guard who has seen the player: it shouts, heads the player off, and catches or loses them.
#pragma once

#include "game/sim/sim.h"

void chase_step(Sim *sim, int index);

// TICKS_LIMIT unless it is chasing, and has shouted of late.
Ticks chase_ticks_since_shout(const Guard *guard);
