// Runs the shortest way through a level without a stop, as a player who ignored the guards would.
#pragma once

#include "game/analysis/course.h"

typedef enum SprintEnd {
    SPRINT_STUCK,
    SPRINT_WON,
    SPRINT_CAUGHT,
    SPRINT_FOILED, // by a pocket that no runner can pick, or a door that the alarm has barred
} SprintEnd;

typedef struct Sprint {
    SprintEnd end;
    bool is_seen;
    Ticks tick;
    Point place;
    Fixed distance;
    int doors_opened;
    Course course;
} Sprint;

typedef struct Sprints {
    Sprint unguarded; // on the same level with its guards taken out
    Sprint guarded;   // made only if that one won
} Sprints;

// They live in `arena`. If the budget is spent, they mean nothing.
Sprints sprint_shortest_way(Arena *arena, const Stage *stage, Budget *budget);

// Whether the guards are what stops it.
static inline bool sprint_fails(const Sprints *sprints) {
    const Sprint *guarded = &sprints->guarded;
    return guarded->is_seen && (guarded->end == SPRINT_CAUGHT || guarded->end == SPRINT_FOILED);
}
