// Bells, and the servants who run for them or for another guard.
#pragma once

#include "game/sim/sim.h"

// A servant hauls on the rope for this long before the bell sounds.
enum { RING_TICKS = TICKS_PER_SECOND };

// Every guard searches: those in earshot at the bell, and the rest where they stand. `ringer` may
// be NO_GUARD. Returns false if the rope is cut.
bool alarm_ring(Sim *sim, int bell, int ringer);

// Sets off for the nearest bell or guard that there is a way to, or else cowers.
void alarm_raise(Sim *sim, int index, Point player, Cause cause);

// The steps of TASK_FLEE, TASK_RING and TASK_COWER.
void alarm_flee(Sim *sim, int index);
void alarm_haul(Sim *sim, int index);
void alarm_cower(Sim *sim, int index);
