// How far each node is from a win, for a player who holds certain things and meets no guard.
//
// It steers the search: downhill is toward the goal that is best taken next.
#pragma once

#include "game/navigation/nav_distances.h"
#include "game/navigation/reachability.h"

// Estimates are in ticks of running.
typedef struct Heuristic {
    const bool *held; // a flag for each goal
    int32_t *of_node;
    int32_t *after_goal; // INFINITE_COST for one that is not to be taken now
    bool may_leap;
} Heuristic;

// It lives in `arena`, and copies `held`.
Heuristic heuristic_make(Arena *arena, Reachability *reachability, const bool *held, bool may_leap);

// Whether the player could go by a passage, opening its door if need be.
bool heuristic_allows(const Heuristic *heuristic, const NavGraph *nav, const Passage *passage);

// The next node downhill, and the passage to it if there is one. It is NO_NODE at a goal.
NodeId heuristic_descend(const Heuristic *heuristic, NavGraph *nav, NodeId node,
                         const Passage **passage);

// The goal that downhill leads to, or NULL.
const Goal *heuristic_goal(const Heuristic *heuristic, const Reachability *reachability,
                           NodeId node);
