// What the searches for one level's route share. Private to game/solve.
#pragma once

#include "game/solve/solve.h"
#include "game/solve/subgoals.h"

// Each takes four bytes a node, so few are kept.
enum { KEPT_HEURISTICS = 8 };

typedef struct KeptHeuristic {
    Arena arena;
    Heuristic heuristic;
} KeptHeuristic;

typedef struct Solver {
    Arena arena;
    const Stage *stage;
    SolveOptions options;
    Budget *budget;
    Reachability *reachability;
    Sim *sim;
    Forecaster *forecaster;
    TimedSearch *search;
    Rng rng;
    KeptHeuristic heuristics[KEPT_HEURISTICS];
    int heuristics_made;
    Furthest *furthest;
} Solver;

// How one leg search goes about it.
typedef struct Strategy {
    Caution caution;
    MoveSet move_set;
    int setbacks; // subgoals in a row that get it no further, after which it gives up
    bool may_run;
    bool is_for_hounds; // with none, it is much like another
    bool is_thorough;   // as a Heuristic may be
    Ticks jitter; // the most that is added at random to a subgoal's cost, so that searches differ
} Strategy;

// One search from a state, best subgoal first, until the player wins, or takes something and can
// get away with it. If so it leaves the simulation there, and adds the steps, in `arena`.
bool leg_search_run(Arena *arena, Solver *solver, const State *from, Strategy strategy, Plan *plan);
