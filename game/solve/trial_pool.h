// Two simulations on which trials run side by side, on a second core if there is one.
//
// The lanes take the trials by turns, so the results and the work that is counted are
// the same with a thread as without.
#pragma once

#include "engine/base/jobs.h"
#include "game/sim/sim.h"

enum { LANE_COUNT = 2 };

// What a trial may use. Once the budget is spent, the pool's is too, and no result means anything.
typedef struct Lane {
    int index;
    Sim *sim;
    Budget *budget;
} Lane;

// Make it the first member of a struct that holds what `run` needs. Trials that may run at once
// must write to nothing that they share.
typedef struct Batch Batch;
struct Batch {
    void (*run)(const Batch *batch, int index, Lane lane);
    int count;
};

typedef struct TrialPool {
    Lane lanes[LANE_COUNT]; // between batches, the first is the caller's to use
    Workers *workers;
} TrialPool;

// It lives in `arena`. `workers` may be NULL.
TrialPool *trial_pool_new(Arena *arena, const Stage *stage, Budget *budget, Workers *workers);

void trial_pool_run(TrialPool *pool, const Batch *batch);

static inline Sim *trial_pool_sim(const TrialPool *pool) {
    return pool->lanes[0].sim;
}

static inline Budget *trial_pool_budget(const TrialPool *pool) {
    return pool->lanes[0].budget;
}
