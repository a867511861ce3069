// A timed search that has just been made, and the subgoals that are being listed from it.
#pragma once

#include "game/solve/options.h"
#include "game/solve/subgoal.h"

typedef struct Expansion {
    Arena *arena;
    const Reachability *reachability;
    const TimedSearch *search;
    const Forecast *forecast;
    Sim *sim; // working memory
    Rng *rng;
    SolveOptions options;
    Caution caution; // that the search was made with
    SubgoalList subgoals;
} Expansion;

// Keeps the better of two that are much the same.
void expansion_offer(Expansion *expansion, Subgoal subgoal);

static inline const Arrival *expansion_arrival(const Expansion *expansion, int index) {
    return &expansion->search->arrivals.items[index];
}

static inline Point expansion_place(const Expansion *expansion, int arrival) {
    return nav_position(expansion->search->nav, expansion_arrival(expansion, arrival)->node);
}

static inline int32_t expansion_estimate(const Expansion *expansion, int arrival) {
    return expansion->search->heuristic->of_node[expansion_arrival(expansion, arrival)->node];
}

// The arrival that is furthest downhill, or NO_ARRIVAL.
int expansion_furthest(const Expansion *expansion);

// Whether the player has a tool, and may use it.
bool expansion_has_tool(const Expansion *expansion, Tool tool);

// The search's start, with the player put somewhere. It is the simulation's own state.
const State *expansion_state_at(const Expansion *expansion, Point place);

// These three are random. A tick on which to act after an arrival, which is at once half of the
// time.
Ticks expansion_pick_tick(const Expansion *expansion, int index);

Point expansion_scatter(const Expansion *expansion, Point centre, Fixed radius);

// The soonest arrival at a node somewhere round a place, or NO_ARRIVAL.
int expansion_arrival_round(const Expansion *expansion, Point centre, Fixed radius);

// Visits the nodes that the search got to, in a square that holds all within a distance of a point.
typedef struct NodeCursor {
    const TimedSearch *search;
    Cell middle;
    int rings, next;
} NodeCursor;

NodeCursor expansion_nodes_near(const Expansion *expansion, Point point, Fixed distance);

// NO_NODE when there are no more.
NodeId expansion_next_node(NodeCursor *cursor);
