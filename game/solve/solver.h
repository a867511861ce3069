// What the searches for one level's route share. Private to game/solve.
#pragma once

#include "game/solve/heuristic_cache.h"
#include "game/solve/solution.h"
#include "game/solve/subgoals.h"

typedef struct Solver {
    Arena arena;
    const Stage *stage;
    SolveOptions options;
    Budget *budget;
    Reachability *reachability;
    TrialPool *pool;
    Sim *sim; // the pool's first
    Forecaster *forecaster;
    TimedSearch *search;
    Rng rng;
    HeuristicCache *heuristics;
    const bool *avoided; // for each node, or NULL if none is
    Furthest *furthest;
} Solver;

// For its own simulation, by its options.
static inline Runner solver_runner(const Solver *solver, int vias) {
    return (Runner){solver->sim, solver->budget, solver->options, .vias = vias};
}

// Runs a route as a replay, measures it, and makes it the solution if it is better. It must live in
// `arena`. Gives it as it was measured, with no route if it does not win. One that must be fair
// is measured only as far as its first fault.
Solution solver_consider(Arena *arena, Solver *solver, Plan route, bool must_be_fair,
                         Solution *best);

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
// get away with it. If so it leaves the simulation there, adds the steps, in `arena`, and counts on
// the `vias` that have been passed.
bool leg_search_run(Arena *arena, Solver *solver, const State *from, int *vias, Strategy strategy,
                    Plan *plan);
