// A best-first search of the real simulation for a quick route, half a second at a time.
//
// Unlike a timed search it has no rule against being heard or glimpsed, so it finds how far the
// guards can be hurried past. Each run is an ensemble, so what it finds is likely to be fair.
#pragma once

#include "game/solve/ensemble.h"
#include "game/solve/hints.h"
#include "game/solve/move_queue.h"

// It tries the move that costs least, which is the time so far and these.
typedef struct TreeCosts {
    int greed; // the way still to go counts for this many tenths of its time
    Ticks per_tool, per_alert_guard, per_full_meter;
    Ticks off_per_hex_lured;      // of a sentry from its post
    Ticks per_failure;            // of another move from the same place
    int per_like[LIKENESS_COUNT]; // as in move_queue.h
} TreeCosts;

typedef struct RouteTree RouteTree;

// `guide` says how far a run is from a win, which must take under `most` ticks. It refers to
// `hints` and `lapses`. The tree must be freed.
RouteTree *route_tree_new(Solver *solver, HeuristicCache *guide, TreeCosts costs,
                          const RouteHints *hints, const Lapses *lapses, Ticks most);
void route_tree_free(RouteTree *tree);

// Lets it branch from each step of the routes in its hints, up to a tick.
void route_tree_plant(RouteTree *tree, Ticks until);

// Tries about this many more moves, unless there are none left, or no room.
void route_tree_grow(RouteTree *tree, int moves);

// How long its quickest win takes, or NEVER.
Ticks route_tree_quickest(const RouteTree *tree);

// That win, in `arena`.
Plan route_tree_winner(Arena *arena, const RouteTree *tree);
