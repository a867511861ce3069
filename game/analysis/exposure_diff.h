// The places that an edit has made safer, or more watched.
#pragma once

#include "game/analysis/exposure.h"

// A cell counts as changed if the time that it is watched, at either stance, moves by this many
// percentage points. Less can come of sampling alone.
enum { LEAST_CHANGE = 5 };

typedef enum Trend { TREND_SAFER, TREND_MORE_WATCHED, TREND_COUNT } Trend;

// Neighbouring cells that changed the same way.
typedef struct ChangedArea {
    Cell heart;       // one of them, near the middle
    Cell first, last; // the corners of a box round them
    int cells;
    int before[STANCE_COUNT], after[STANCE_COUNT]; // mean percentages
    int64_t weight;                                // the sum of the changes
} ChangedArea;

typedef ARRAY(ChangedArea) ChangedAreaList;

typedef struct ExposureDiff {
    bool is_measured;
    ChangedAreaList areas[TREND_COUNT]; // the weightiest first
} ExposureDiff;

// exposure_measure, or another like it.
typedef Exposure ExposureMeasure(Arena *arena, const Stage *stage, int spots_per_hex,
                                 Budget *budget);

// Compares the cells that have the same column and row, and can be stood in on both stages. The
// result lives in `arena`.
ExposureDiff exposure_diff_measure(Arena *arena, const Stage *before, const Stage *after,
                                   ExposureMeasure *measure, Budget *budget);
