// Vaulting a low wall, and dropping from a ledge.
//
// The player is across at once, so is never inside a wall, and then stands for a moment to recover.
#pragma once

#include "game/sim/sim.h"

// Where a body would land by leaping this wall from a place. Returns false if it cannot be leapt.
bool leap_find_landing(const Stage *stage, const Body *body, Point from, const Wall *wall,
                       Point *landing);

// Whether a leap of this wall may end so many steps of height lower than it began.
bool leap_allows_fall(const Wall *wall, int fall);

// No landing is further than this from its wall, however other walls push it aside.
Fixed leap_furthest_landing(const Tuning *tuning);

void leap_to(Sim *sim, Point landing);

// Call it on each tick of moving. Pressing on against a ledge for a moment is a drop.
void leap_if_pressing(Sim *sim);
