// The ground that a run covers, and how far two runs keep apart.
#pragma once

#include "game/solve/plan.h"

// Where the player is at the start, and after each tick.
typedef ARRAY(Point) Course;

// The plan must win. It lives in `arena`.
Course course_of_plan(Arena *arena, const Stage *stage, const Plan *plan, Budget *budget);

// Its start, and then a place each time that it has got `spacing` from the last. It lives in
// `arena`.
Course course_marks(Arena *arena, const Course *course, Fixed spacing);

Fixed course_length(const Course *course);

bool course_passes_within(const Course *course, Point place, Fixed distance);

// How much of the distance that one covers lies over three hexes from the other, from 0 to 1.
Fixed course_share_apart(const Course *course, const Course *other);

// Two ways to win are really different if this much of either is that far from the other.
#define SHARE_APART_TO_DIFFER (FIXED_ONE / 3)

bool courses_differ(const Course *first, const Course *second);
