// Runs the shortest way through a level without a stop, as a player who ignored the guards would.
#pragma once

#include "game/sim/sim.h"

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
} Sprint;

typedef struct Sprints {
    Sprint unguarded; // on the same level with its guards taken out
    Sprint guarded;   // made only if that one won
} Sprints;

// They live in `arena`.
Sprints sprint_shortest_way(Arena *arena, const Stage *stage);
