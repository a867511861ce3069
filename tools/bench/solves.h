// Times the solver, from a level's text to a confirmed route with its slack and margin.
#pragma once

#include "game/solve/solution.h"
#include "tools/bench/hamlet.h"

typedef struct TimedSolve {
    const Stage *stage;
    Solution solution;
    double seconds;
} TimedSolve;

// The search is limited by work, and not by the clock. It lives in `arena`.
TimedSolve solves_time(Arena *arena, Text level, Workers *workers);

typedef struct SolveFigures {
    int levels, guards;
    int solved, fair;
    double total, median, worst; // in seconds, solved or not
    double route_median;         // how long the routes take to play
    double rerun_median; // and to simulate once, which is the least that confirming one costs
    double megabytes;    // the most that the program has held so far
} SolveFigures;

// On the hamlets with seeds from 1. `guards` is as for hamlet_text, and `workers` may be NULL.
SolveFigures solves_measure(int levels, int guards, Workers *workers);
