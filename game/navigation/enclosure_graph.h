// A graph that holds every move that the player could make with some keys, and perhaps more.
//
// Its nodes are enclosures. Doors that the player can open are taken as open, and a leap as
// possible wherever the heights allow one and no closed ring of walls forbids it.
#pragma once

#include "engine/world/enclosure.h"
#include "game/navigation/goal_nodes.h"

typedef struct EnclosureGraph EnclosureGraph;

// `held` is as in goal_effects.h. It lives in `arena`. It is NULL if the budget is
// spent, or if the player starts so deep in a wall that nothing can be proven.
EnclosureGraph *enclosure_graph_new(Arena *arena, const Stage *stage, const Goals *goals,
                                    const bool *held, Budget *budget);

// These flag each goal that may be reached from a place where the player can stand, or from
// wherever a goal can be had.
void enclosure_graph_flood(EnclosureGraph *graph, Point from, bool *reached);
void enclosure_graph_flood_from_goal(EnclosureGraph *graph, int goal, bool *reached);
