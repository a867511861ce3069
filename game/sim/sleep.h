// Guards who are down: asleep, or laid out by a cosh until they come to or are revived.
#pragma once

#include "game/sim/sim.h"

// Getting up takes this long, and the guard has no cone until then.
enum { STIR_TICKS = TICKS_PER_SECOND * 3 / 4 };

// For a sleeper who stands at its first stop.
void sleep_doze(Sim *sim, int index);

void sleep_lay_out(Sim *sim, int index);

// Sets a guard to revive one whom it sees laid out, or to call for that if it cannot get there.
void sleep_look_for_bodies(Sim *sim, int index);

// The steps of TASK_OUT_COLD and TASK_REVIVE.
void sleep_lie(Sim *sim, int index);
void sleep_revive(Sim *sim, int index);
