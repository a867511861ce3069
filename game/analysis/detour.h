// Looks for a way to win that is really different from a given one, guards aside.
//
// It is the shortest way to the same goals when ground near the first costs more, and its doors
// much more.
#pragma once

#include "game/analysis/course.h"

typedef struct Detour {
    Course from, course;
    // The greater that course_share_apart gives of the two. It is 0 unless they part at some
    // doorway.
    Fixed share_apart;
    PlaceList avoid; // places on the first way that it keeps well away from
} Detour;

// From a course, or with NULL from the shortest way. It lives in `arena`. If the budget is spent,
// it means nothing.
Detour detour_find(Arena *arena, const Stage *stage, const Course *from, Budget *budget);
