// Hurrying time while the thief keeps still. It only runs more ticks in a frame, so the simulation
// and its recording know nothing of it.
#pragma once

#include "game/runs/run.h"

enum { HURRY_FACTOR = 4 };

typedef enum HurryState {
    HURRY_OFF,
    HURRY_ON,
    HURRY_MOVING,  // it is asked for, and goes on once the thief keeps still
    HURRY_NOTICED, // a guard has noticed something, and it must be asked for anew
} HurryState;

static inline int hurry_factor(HurryState state) {
    return state == HURRY_ON ? HURRY_FACTOR : 1;
}

// Call it at the start of each frame, with whether its key is held.
HurryState hurry_begin_frame(HurryState state, const Run *run, bool is_asked);

// Call it after each tick. If that ends the hurry, the rest of the frame's ticks are dropped.
HurryState hurry_after_tick(HurryState state, Run *run);
