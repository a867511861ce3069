// Whether a player can stand at the start for a minute, as one who reads the brief might.
#pragma once

#include "game/sim/sim.h"

typedef struct StartNoticed {
    int guard; // who first notices anything, or NO_GUARD
    Ticks tick;
} StartNoticed;

StartNoticed safe_start_test(const Stage *stage, Budget *budget);
