// Vaulting a low wall, and dropping from a ledge.
//
// The player is across at once, so is never inside a wall, and then stands for a moment to recover.
#pragma once

#include "game/sim/sim.h"

// Where the player would land by leaping this wall now. Returns false if it cannot be leapt.
bool leap_find_landing(const Stage *stage, const State *state, const Wall *wall, Point *landing);

void leap_to(Sim *sim, Point landing);

// Call it on each tick of moving. Pressing on against a ledge for a moment is a drop.
void leap_if_pressing(Sim *sim);
