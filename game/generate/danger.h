// How hard a level is. Its danger is that along its two routes, on average, and that of its ground,
// which is what a player meets who strays from them or has to flee.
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

// The square hexes that are in some guard's sight at a time, on average before and after the theft.
int danger_of_ground(const Watch *watch);

// The place on a course at which somebody crouching would be seen most, and for what percentage of
// the time.
typedef struct Choke {
    Point place;
    int percent;
} Choke;

Choke danger_find_choke(const Watch *watch, const Stage *stage, const Course *course);
