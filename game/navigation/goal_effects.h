// What having a goal does to the doors, with no guards and no time in it.
//
// How far a run has got is an array of flags, `held`. There is one for each goal, and then two for
// each door that starts barred or that a trigger names: whether the latest trigger to move it
// opened it, or barred it. All are false as a run starts.
#pragma once

#include "game/navigation/goal_nodes.h"

// For goals_find: numbers the doors' flags, and notes which goals open doors or are ordered.
void goals_find_effects(Arena *arena, Goals *goals);

// In `arena`. `from` may be NULL, for the start of a run.
bool *goals_copy_held(Arena *arena, const Goals *goals, const bool *from);

// Fills `held` from a run.
void goals_held_in(const Goals *goals, const Stage *stage, const State *state, bool *held);

// Has a goal, with all that its triggers do. That may be to sound the alarm.
void goals_take(const Goals *goals, bool *held, int goal);

// The same, at best: doors open and none shuts, and no rope is cut. `shunned` does nothing; it may
// be NO_GOAL.
void goals_take_gains(const Goals *goals, bool *held, int goal, int shunned);

// Whether a goal can be had from one of its approaches, by a player who has got there.
bool goals_allow(const Goals *goals, const bool *held, int goal, int after);

bool goals_door_is_barred(const Goals *goals, const bool *held, int door);

// Opens or bars a door that has flags.
void goals_move_door(const Goals *goals, bool *held, int door, bool is_open);

// Whether the player can open a door, without the key `shunned`, which may be NO_GOAL.
bool goals_door_opens(const Goals *goals, const bool *held, int door, int shunned);

// Whether the player can open all of a passage's doors.
static inline bool goals_let_through(const Goals *goals, const bool *held,
                                     const int doors[PASSAGE_DOORS]) {
    return goals_door_opens(goals, held, doors[0], NO_GOAL) &&
           goals_door_opens(goals, held, doors[1], NO_GOAL);
}
