// Finds guards' routes, and remembers the latest. A round asks for the same ones on every lap, and
// one that leads nowhere costs a search of all the ground that the guard can get to.
#pragma once

#include "game/sim/state.h"

// Working memory for one thread. A route never depends on what was asked before.
typedef struct RouteCache RouteCache;

// It lives in `arena`. Its searches spend `budget`, which may be NULL.
RouteCache *route_cache_new(Arena *arena, const Stage *stage, Budget *budget);

// What a route must have room for: this guard, and the doors that it cannot open.
static inline Body route_cache_body(const Stage *stage, const State *state, int guard) {
    return (Body){&stage->walls, state_route_filter(stage, state, guard),
                  stage->guard_tunings[guard].radius};
}

// As path_find does, for that body. A route that is remembered takes as much effort as it first
// did.
Route route_cache_find(RouteCache *cache, const State *state, int guard, Point from, Point goal,
                       int *effort);

// Guards who are on their rounds have equal shares of a fixed effort, so that however many there
// are and however far they go, their searches take a bounded time. This is one guard's share of a
// tick.
int route_cache_share(const Stage *stage);

// The most that one of those searches may take. Up to eight guards can each search the largest map.
static inline int route_cache_round_effort(const Stage *stage) {
    return 30 * TICKS_PER_SECOND * route_cache_share(stage);
}
