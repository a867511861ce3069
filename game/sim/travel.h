// A guard's legs: getting to a goal by its own route, opening doors on the way.
#pragma once

#include "game/sim/sim.h"

typedef enum Pace {
    PACE_PATROL, // turns on the spot before setting off, which warns the player
    PACE_CHASE,  // runs at once, and leaves the caller to choose where the guard looks
} Pace;

void travel_set_goal(Guard *guard, Point goal);

// Moves one tick toward the goal, and sets `arrived` when there is no getting nearer.
void travel_step(Sim *sim, Guard *guard, Pace pace);

// Turns one tick toward a bearing, and says whether the guard now faces it.
bool travel_turn(const Tuning *tuning, Guard *guard, Bearing bearing, Pace pace);

// The same, toward a point.
bool travel_turn_to(const Tuning *tuning, Guard *guard, Point point, Pace pace);

// The way that the guard will first head.
Bearing travel_first_bearing(Sim *sim, const Guard *guard, Point goal);
