// A guard's legs: getting to a goal by its own route, opening doors and passing others on the way.
#pragma once

#include "game/sim/sim.h"

typedef enum Urgency {
    URGENCY_PATROL, // shows a sharp turn, and then makes it on the spot, which warns the player
    URGENCY_ALARM,  // turns and runs at once, and leaves the caller to choose where the guard looks
    URGENCY_TROT,   // the same, at a hound's pace along a scent
} Urgency;

void travel_set_goal(Guard *guard, Point goal);

// Moves one tick toward the goal, and sets `arrived` when there is no getting nearer.
void travel_step(Sim *sim, int index, Urgency urgency);

// The same at a run, or a hound at a trot, facing the way that it goes.
void travel_run(Sim *sim, int index);

// Turns one tick toward a bearing, and says whether the guard now faces it.
bool travel_turn(const GuardTuning *tuning, Guard *guard, Bearing bearing, Urgency urgency);

// The same, toward a point.
bool travel_turn_to(const GuardTuning *tuning, Guard *guard, Point point, Urgency urgency);

// For a running guard: toward the next turning point, or else the last known place.
void travel_face_the_way(const GuardTuning *tuning, Guard *guard);

// Whether the guard is showing a turn toward `intent`, or making it.
static inline bool travel_is_turning(const Guard *guard) {
    return guard->warned_ticks > 0;
}

// Whether a guard in a hurry would find one, on foot.
bool travel_has_way(Sim *sim, int index, Point from, Point goal);

// The way that the guard will first head.
Bearing travel_first_bearing(Sim *sim, int index, Point goal);
