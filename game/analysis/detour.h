// Looks for a way to win that is really different from a given one, guards aside.
//
// It is the shortest way to the same goals when ground near the first costs more, and its doors
// much more.
#pragma once

#include "game/analysis/course.h"

typedef struct Detour {
    Course course;
    Fixed share_apart; // as course_share_apart has it. It is 0 unless they part at some doorway
    PlaceList avoid;   // places on the first way that it keeps well away from
} Detour;

// It lives in `arena`. If the budget is spent, it means nothing.
Detour detour_find(Arena *arena, const Stage *stage, const Course *first, Budget *budget);
