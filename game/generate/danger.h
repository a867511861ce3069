// How hard a level is, measured along the routes that win it.
#pragma once

#include "game/analysis/course.h"
#include "game/analysis/exposure.h"

// The exposure maps from before the theft, and from after it.
typedef struct Watch {
    Exposure before, after;
} Watch;

// It lives in `arena`.
Watch watch_measure(Arena *arena, const Stage *stage, Budget *budget);

// The length of a course in tenths of a hex, with each stride weighed by the share of the time for
// which somebody standing there would be seen.
int danger_along(const Watch *watch, const Stage *stage, const Course *course);
