// Runs a replay on the simulation one tick at a time, reporting each expectation that fails.
#pragma once

#include "game/replay/replay.h"

typedef enum Checkpoints { CHECKPOINTS_COMPARE, CHECKPOINTS_IGNORE } Checkpoints;

typedef struct Playback {
    const Replay *replay;
    Sim *sim;
    Report *report;
    Checkpoints checkpoints;
    int next_step;
    Ticks step_ticks;   // spent on the present step
    const Step *act;    // a `use` or `throw` that is waiting for its tick, or NULL
    Fixed nearest;      // the closest that the present step has come to its place
    Ticks nearest_tick; // when, in step_ticks
    Ticks agreed_tick;  // of the latest checkpoint that matched
    int checks_made;    // expectations and checkpoints
} Playback;

// `sim` must be at tick 0.
Playback playback_start(const Replay *replay, Sim *sim, Checkpoints checkpoints, Report *report);

// Runs one tick and returns true, or returns false when the replay is over. A failed expectation
// does not end it; a failed checkpoint or a blocked walk does, as the rest would mean nothing.
bool playback_tick(Playback *playback);
