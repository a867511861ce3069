// Tries a test on copies of its level in each of which one guard keeps different time, as after a
// designer's edit.
#pragma once

#include "game/reduce/extract_internal.h"

enum { MOST_RETIMED_GUARDS = 16, MOST_RETIMINGS = 64 };

// How a test fared under one retiming.
typedef struct Attempt {
    bool passes;
    Ticks reached; // the tick of the original run that it got to before it went wrong
    int seer;      // who should not have seen the player, or NO_GUARD
} Attempt;

typedef struct Retimer {
    const Extractor *extractor;
    int guards[MOST_RETIMED_GUARDS]; // those with a round, the nearest to the route first
    int guard_count;
    int per_guard; // how many retimings each has
    Level *level;  // a copy, whose guards it changes
    ScriptRun *run;
} Retimer;

Retimer retimer_start(Extractor *extractor);

// Retimings are numbered from 0, guard by guard.
static inline int retimer_count(const Retimer *retimer) {
    return retimer->guard_count * retimer->per_guard;
}

static inline int retimer_guard(const Retimer *retimer, int retiming) {
    return retimer->guards[retiming / retimer->per_guard];
}

Attempt retimer_try(Retimer *retimer, int retiming, Script *script);
