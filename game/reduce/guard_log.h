// Where some guards were on each tick of a run, and from that the steps which wait for one of them
// to be where it was at a given moment.
#pragma once

#include "game/reduce/reducer.h"

enum { MOST_WAYS_TO_WAIT = 5 };

typedef struct GuardPose {
    Point position;
    Bearing facing;
} GuardPose;

typedef struct GuardLog {
    Reducer *reducer;
    const int *guards;
    int guard_count;
    ARRAY(GuardPose) poses; // tick by tick
} GuardLog;

// Runs the reducer's script.
void guard_log_fill(GuardLog *log);

// Fills in the steps of an edit for each way, and returns how many there are. There are none for a
// guard who is not in the log.
int guard_log_ways_to_wait(const GuardLog *log, int guard, Ticks tick, Gait stance,
                           Edit ways[MOST_WAYS_TO_WAIT]);
