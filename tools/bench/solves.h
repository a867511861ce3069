// Times the solver on hamlets, each from its text to a confirmed route with its slack and margin.
#pragma once

#include "engine/base/jobs.h"
#include "tools/bench/hamlet.h"

typedef struct SolveFigures {
    int levels, guards;
    int solved, fair;
    double total, median, worst; // in seconds, solved or not
    double route_median;         // how long the routes take to play
    double rerun_median; // and to simulate once, which is the least that confirming one costs
    double megabytes;    // the most that the program has held so far
} SolveFigures;

// The hamlets are those with seeds from 1. Each search is limited by work, and not by the clock.
// `guards` is as for hamlet_text, and `workers` may be NULL.
SolveFigures solves_measure(int levels, int guards, HamletKind kind, Workers *workers);
