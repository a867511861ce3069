// How much a route forgives a player whose timing is off, found by running it again and again.
//
// A move is the steps from one pause to the next: it starts after a wait, an act or taking loot.
// One move at a time is started early or late, and the next wait makes up the difference.
#pragma once

#include "game/solve/plan.h"
#include "game/solve/trial_pool.h"

enum {
    // No more than this is looked for.
    AMPLE_SLACK = TICKS_PER_SECOND,
    FAIR_SLACK = TICKS_PER_SECOND / 4,
};

typedef enum Timing { TIMING_EARLY, TIMING_LATE, TIMING_COUNT } Timing;

extern const char *const TIMING_NAMES[TIMING_COUNT];

typedef struct Tolerance {
    // A move that may skip all of the wait before it is as early as it can be, which is ample.
    Ticks ticks;
    Mishap mishap; // that comes of one tick more, unless it is ample
} Tolerance;

typedef struct Move {
    int step; // its first
    Tolerance leeways[TIMING_COUNT];
} Move;

typedef struct Slack {
    bool is_measured;
    ARRAY(Move) moves;
    Ticks ticks; // the least of any
    int tightest_move;
    Timing tightest_timing;
} Slack;

// The route must win unseen, and `log` is plan_log of it. The result lives in `arena`.
Slack slack_measure(Arena *arena, TrialPool *pool, const Plan *route, const TickLog *log);

// The same, but it stops at a move that is unfair, and those after that mean nothing.
Slack slack_check(Arena *arena, TrialPool *pool, const Plan *route, const TickLog *log);

// The tolerance at the tightest moment, or NULL if the slack is ample or not measured.
const Tolerance *slack_tightest(const Slack *slack);
