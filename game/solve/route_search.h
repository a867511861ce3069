// A route search puts a route together from leg searches, one for each thing that is fetched.
//
// Each leg is tried with the most cautious strategy first, so one hard place makes only its own
// part of the route tight, and costs only that part's search.
#pragma once

#include "game/solve/solver.h"

// Where a leg starts: the player has just taken something, and can get away with it.
typedef struct LegStart {
    Arena arena;
    Plan steps; // from the one before
    State *state;
    int vias; // that have been passed
    int strategies_tried;
} LegStart;

typedef struct RouteSearch {
    Solver *solver;
    ARRAY(LegStart) starts; // the first is the level's
    int backtracks;         // from starts that no strategy got on from
    bool has_gone_back;
} RouteSearch;

// It must be freed.
RouteSearch route_search_start(Solver *solver);
void route_search_free(RouteSearch *search);

// Makes one leg search. If that wins, it gives the whole route, which lives in `arena`.
bool route_search_advance(Arena *arena, RouteSearch *search, Plan *route);

// Adds starts along some first steps of a route, for as far as they go unseen.
void route_search_follow(RouteSearch *search, const Plan *steps);

// Gives up the starts that are too late to find another way past the trouble at a tick.
void route_search_go_back(RouteSearch *search, Ticks tick);

// Needs no search under way: it makes one try at each leg, as SOLVE_TO_SKETCH says, and adds the
// steps to `route`. Returns whether that wins.
bool route_search_sketch(Arena *arena, Solver *solver, Plan *route);
