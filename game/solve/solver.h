// What the searches for one level's route share. Private to game/solve.
#pragma once

#include "game/solve/errands.h"
#include "game/solve/solve.h"

// Each takes four bytes a node, so few are kept.
enum { KEPT_PROSPECTS = 8 };

typedef struct KeptProspect {
    Arena arena;
    Prospect prospect;
} KeptProspect;

typedef struct Solver {
    Arena arena;
    const Stage *stage;
    Patience *patience;
    Ways *ways;
    Sim *sim;
    Scout *scout;
    Rng rng;
    KeptProspect prospects[KEPT_PROSPECTS];
    int prospects_made;
    Furthest *furthest;
} Solver;

// How one search goes about it.
typedef struct Temper {
    Caution caution;
    bool may_run;
    Daring daring;
    int setbacks; // errands in a row that get it no further, after which it gives up
    Ticks whim;   // up to this is added to each errand's cost at random, so that sorties differ
} Temper;

// One search from a state, best errand first, until the player wins, or takes something and can
// get away with it. If so it leaves the simulation there, and adds the steps, in `arena`.
bool sortie_make(Arena *arena, Solver *solver, const State *from, Temper temper, Plan *plan);
