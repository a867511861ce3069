// Where a timed search stopped short, the way on from there, and who watches that way.
#pragma once

#include "game/solve/expansion.h"

typedef ARRAY(int) Frontier; // arrivals from which the next node downhill was never reached

// It includes goals, since the trouble may be in getting away from one.
Frontier frontier_find(Arena *arena, const Expansion *expansion);

// An arrival, at random, but most often one that is far downhill and soon reached.
int frontier_pick(const Expansion *expansion, const Frontier *frontier);

// How many nodes of the way on are to be got clear.
enum { WAY_NODES = 14 };

typedef struct WayOn {
    Point places[WAY_NODES];
    int count;
} WayOn;

WayOn frontier_way_on(const Expansion *expansion, NodeId node);

// How much a guard's sight or nose stands in the way at a place, from 0 to 4.
int frontier_watchfulness(const Stage *stage, const State *state, int guard, Point place);

// The guard who most watches the way, or NO_GUARD. With `rng`, it is any who does, by how much.
int frontier_watcher(const Expansion *expansion, const WayOn *way, Rng *rng);
