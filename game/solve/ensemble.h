// One route as several players would follow it: as written, late, early, and off to each side.
//
// It is run a step at a time, so a search can tell at once that a step is unfair. It tries only the
// extremes, and slack.h and margin.h have the last word.
#pragma once

#include "game/solve/solution.h"

// A way of following one route that is known to fail, though the extremes do not.
typedef struct Lapse {
    Ticks move, shift; // the move that starts on that tick is this late; or, with no shift:
    Stray stray;
    Fixed distance;
} Lapse;

enum { MOST_LAPSES = 8 };

typedef struct Lapses {
    Lapse items[MOST_LAPSES];
    int count;
} Lapses;

// Adds what a route has been found to fail by. Returns false if it has not, or there is no room.
bool lapses_add(Lapses *lapses, const Solution *unfair);

typedef enum Member {
    MEMBER_EXACT,
    MEMBER_LATE,                                    // since the last wait
    MEMBER_LATE_AGAIN,                              // since the last act or loot after that
    MEMBER_EARLY,                                   // since the last wait
    MEMBER_STRAYING,                                // one for each Stray
    MEMBER_LAPSING = MEMBER_STRAYING + STRAY_COUNT, // one for each Lapse
    MEMBER_COUNT = MEMBER_LAPSING + MOST_LAPSES,
} Member;

typedef struct Ensemble {
    State *states[MEMBER_COUNT];
    bool is_running[MEMBER_COUNT]; // the others are as the first
    const Lapses *lapses;          // or NULL
    int vias;
    PlanStep last; // that it ran
} Ensemble;

// At the start of a run, in `arena`.
Ensemble ensemble_new(Arena *arena, Sim *sim);

void ensemble_copy(const Stage *stage, Ensemble *to, const Ensemble *from);

// A copy in `arena` that can only be copied again, since it has no room for the members that are
// not running; and about how many bytes that takes.
Ensemble ensemble_keep(Arena *arena, const Stage *stage, const Ensemble *from);
size_t ensemble_size(const Stage *stage, const Ensemble *ensemble);

// From the least hindrance to the most.
typedef enum Passing {
    PASSES_FAIRLY,
    PASSES_UNFAIRLY, // those who did not have been put back with the first
    PASSES_NOT,      // even as written, and the ensemble means nothing
} Passing;

// The step is noted as the first member runs it.
Passing ensemble_run(Ensemble *ensemble, Lane lane, SolveOptions options, PlanStep *step);

// The same, but it gives up as soon as the step is unfair, and says whether it is not.
bool ensemble_run_fairly(Ensemble *ensemble, Lane lane, SolveOptions options, PlanStep *step);

// The fullest meter that any member has caused.
Fixed ensemble_alarm(const Stage *stage, const Ensemble *ensemble);

static inline const State *ensemble_state(const Ensemble *ensemble) {
    return ensemble->states[MEMBER_EXACT];
}
