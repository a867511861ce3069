// Runs the shortest way through a level without a stop, as a player who ignored the guards would.
#pragma once

#include "game/solve/plan.h"

typedef enum SprintEnd { SPRINT_STUCK, SPRINT_SEEN, SPRINT_WON_UNSEEN } SprintEnd;

typedef struct Sprint {
    SprintEnd end;
    int guard; // who saw the player
    Ticks tick;
    Point place;
    Plan plan; // as far as it got
} Sprint;

typedef struct Sprints {
    Sprint unguarded; // on the same level with its guards taken out
    Sprint guarded;   // made only if that one won
} Sprints;

// They live in `arena`.
Sprints sprint_shortest_way(Arena *arena, const Stage *stage);
