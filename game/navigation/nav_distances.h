// The shortest ways between some nodes of a navigation graph and all the rest, by Dijkstra's
// search. The caller says what each step costs.
#pragma once

#include "engine/base/budget.h"
#include "game/navigation/nav_graph.h"

enum { INFINITE_COST = INT32_MAX };

typedef enum NavDirection { NAV_FROM_SOURCES, NAV_TO_SOURCES } NavDirection;

// Make it the first member of a struct that holds what `step_cost` needs.
typedef struct NavDistances NavDistances;
struct NavDistances {
    // `passage` is NULL for a link. INFINITE_COST bars the step.
    int32_t (*step_cost)(const NavDistances *distances, NodeId from, NodeId to,
                         const Passage *passage);
    NavGraph *nav;
    NavDirection direction;
    int32_t *of_node; // the caller's, with room for each; INFINITE_COST where there is no way
    Arena *arena;     // for the queue
    Budget *budget;
    bool has_diagonals; // as well as links
    ARRAY(uint64_t) queue;
};

// A search is these three in turn. Once the budget is spent, the distances mean nothing.
void nav_distances_clear(NavDistances *distances);
void nav_distances_add_source(NavDistances *distances, NodeId node, int32_t cost);
void nav_distances_spread(NavDistances *distances);
