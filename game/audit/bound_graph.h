// A graph that holds every move that the player could make with some keys, and perhaps more.
//
// Its nodes are enclosures. Unlocked doors are taken as open, and a leap as possible wherever the
// heights allow one and no closed ring of walls forbids it.
#pragma once

#include "engine/world/enclosure.h"
#include "game/audit/goal.h"

typedef struct BoundGraph BoundGraph;

// `keys` has a flag for each of the level's. It lives in `arena`. It is NULL if patience is lost,
// or if the player starts so deep in a wall that nothing can be proven.
BoundGraph *bound_graph_new(Arena *arena, const Stage *stage, const Goals *goals, const bool *keys,
                            Patience *patience);

// These flag each goal that may be reached from a place where the player can stand, or from
// wherever a goal can be had.
void bound_graph_flood(BoundGraph *graph, Point from, bool *reached);
void bound_graph_flood_from_goal(BoundGraph *graph, int goal, bool *reached);
