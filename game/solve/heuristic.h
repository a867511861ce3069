// How far each node is from a win, for a player who holds certain things and meets no guard.
//
// It steers the search: downhill is toward the goal that is best taken next.
#pragma once

#include "game/navigation/nav_distances.h"
#include "game/navigation/reachability.h"
#include "game/solve/tripwires.h"

// What putting a goal off until all else has been done adds to its estimate.
enum { TICKS_PUT_OFF = 600 * TICKS_PER_SECOND };

// Estimates are in ticks of running.
typedef struct Heuristic {
    const Goals *goals;
    const bool *held; // as in game/navigation/goal_effects.h
    bool is_thorough; // it runs every errand and cuts every rope that it can, before all else
    int32_t *of_node;
    int32_t *after_goal; // INFINITE_COST for one that is not to be taken now
    bool has_pocket;     // among those that are
    Tripwires tripwires;
} Heuristic;

// It lives in `arena`, and copies `held`.
Heuristic heuristic_make(Arena *arena, Reachability *reachability, const bool *held,
                         bool is_thorough);

// Whether the player could go by a passage, opening its door if need be.
bool heuristic_allows(const Heuristic *heuristic, const Passage *passage);

// The next node downhill, and the passage to it if there is one. It is NO_NODE at a goal.
NodeId heuristic_descend(const Heuristic *heuristic, NavGraph *nav, NodeId node,
                         const Passage **passage);

// The goal that downhill leads to, or NULL.
const Goal *heuristic_goal(const Heuristic *heuristic, const Reachability *reachability,
                           NodeId node);
