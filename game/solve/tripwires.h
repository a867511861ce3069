// The places where merely walking sets off a trigger: a watched room, or loot that lies in the way.
//
// A forecast holds only until then, so a timed search does not go on past one.
#pragma once

#include "game/navigation/goal_nodes.h"

// From the least hindrance to the most.
typedef enum Trip {
    TRIP_NONE,
    TRIP_LOOT, // the player may go on to it, but not out again
    TRIP_ROOM, // the player may go no further
    TRIP_TRAP, // the level could not be won after it
} Trip;

// A zeroed one has none.
typedef struct Tripwires {
    ARRAY(const Goal *) goals;
    uint8_t *of_node; // a Trip; or NULL if there are none
} Tripwires;

// The goal must be had by walking over it or by entering it. They live in `arena`.
void tripwires_add(Arena *arena, Tripwires *tripwires, NavGraph *nav, const Goal *goal, Trip trip,
                   Budget *budget);

static inline Trip tripwires_at(const Tripwires *tripwires, NodeId node) {
    return tripwires->of_node && node != NO_NODE ? (Trip)tripwires->of_node[node] : TRIP_NONE;
}

// The goal that a player at a point would set off, or come too near to; or NULL.
const Goal *tripwires_find(const Tripwires *tripwires, const NavGraph *nav, Point point);
