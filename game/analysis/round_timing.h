// How long each guard's round takes, and when in it the guard stands still.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

// The guards are watched for this long, undisturbed. A level with more of them is not timed.
enum { TIMED_TICKS = 5 * 60 * TICKS_PER_SECOND, MOST_TIMED_GUARDS = 100 };

typedef struct Standstill {
    Ticks from, to;
} Standstill;

typedef struct RoundTiming {
    Ticks period;            // or 0 if the guard never came round
    Fixed length;            // that it walks in that time
    ARRAY(Ticks) departures; // from its first stop
    ARRAY(Standstill) standstills;
} RoundTiming;

typedef ARRAY(RoundTiming) RoundTimings;

// One for each guard, or none. They live in `arena`, and do not refer to the stage.
RoundTimings round_timings_measure(Arena *arena, const Stage *stage, Budget *budget);

// How two rounds fall together.
typedef struct Cadence {
    bool is_in_step; // a few laps of the one take as long as a few of the other
    Ticks ticks;     // until they are as they began: exactly if in step, and otherwise roughly
} Cadence;

Cadence round_cadence(Ticks period, Ticks other);

// The least change to a wait that makes a period a multiple, a half or a third of another.
Ticks round_wait_to_match(Ticks period, Ticks wait, Ticks other);
