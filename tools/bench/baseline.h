// Times two `nightjar` programs on the same files, in turn: the simulation by `verify`, and the
// solver by `solve`. It asks nothing of them that release 1.0 does not have: where this build
// plays a mixed cast, the baseline plays the same level with watchmen.
#pragma once

#include "engine/base/arena.h"

#include <stdbool.h>

typedef enum Build { BUILD_THIS, BUILD_BASELINE, BUILD_COUNT } Build;

typedef struct BaselineRow {
    const char *key, *label;
    double seconds[BUILD_COUNT]; // of processor time, unless it says otherwise
} BaselineRow;

enum { BASELINE_ROWS = 11 };

typedef struct BaselineFigures {
    const char *programs[BUILD_COUNT];
    BaselineRow rows[BASELINE_ROWS];
    int row_count;
    int levels, solved[BUILD_COUNT];
} BaselineFigures;

// Fills in the figures for their `programs`. Returns NULL, or why it could not: a program does not
// run, or plays a replay differently. `quick` only shows that it works.
const char *baseline_measure(Arena *arena, bool quick, BaselineFigures *figures);
