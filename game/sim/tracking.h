// A hound's own tasks: following a scent, and running after a stone.
#pragma once

#include "game/sim/sim.h"

// Sets it tracking, if it is on the trail or in the pool and has nothing better to do.
void tracking_sniff(Sim *sim, int index);

// The steps of TASK_TRACK and TASK_RETRIEVE.
void tracking_follow(Sim *sim, int index);
void tracking_retrieve(Sim *sim, int index);
