// Times the generator on seeds from 1, whose difficulties go round in turn, beside what `solve`
// then takes on each level.
#pragma once

#include "game/generate/generate.h"

typedef struct GenerationFigures {
    int seeds, levels;                // that were asked for, and that gave a level
    double median, worst;             // in seconds
    double solve_median, solve_worst; // one solve of each, from its text
    int solved;                       // by that, fairly
    double least_danger, most_danger;
    double guards_median, proof_median; // the second in seconds of play
    double megabytes;                   // the most that the program has held so far
} GenerationFigures;

// The first is for them all, and the rest for each difficulty.
typedef struct GenerationTable {
    GenerationFigures columns[HARDEST_DIFFICULTY + 1];
} GenerationTable;

// `workers` may be NULL.
GenerationTable generation_measure(int seeds, Workers *workers);
