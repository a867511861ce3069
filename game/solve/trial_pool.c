#include "game/solve/trial_pool.h"

typedef struct LaneJob {
    Job job;
    const Batch *batch;
    Lane lane;
} LaneJob;

// The second lane's. The first lane spends the pool's own.
typedef struct LaneBudget {
    Budget budget;
    Budget *whole;
    const Job *job;
} LaneBudget;

// The whole budget may ask a clock or give up a fiber, but only on its owner's thread.
static bool may_continue(Budget *budget) {
    const LaneBudget *own = (const LaneBudget *)budget;
    if (own->job->workers) {
        return !atomic_load(&own->job->is_cancelled);
    }
    return !own->whole->may_continue || own->whole->may_continue(own->whole);
}

TrialPool *trial_pool_new(Arena *arena, const Stage *stage, Budget *budget, Workers *workers) {
    LaneBudget *second = ARENA_NEW(arena, LaneBudget, 1);
    second->whole = budget;
    TrialPool *pool = ARENA_NEW(arena, TrialPool, 1);
    *pool = (TrialPool){{{0, sim_new_with_budget(arena, stage, budget), budget},
                         {1, sim_new_with_budget(arena, stage, &second->budget), &second->budget}},
                        workers && workers->count > 0 ? workers : NULL};
    for (int i = 0; i < LANE_COUNT; i++) {
        pool->lanes[i].sim->strides = stride_cache_new(arena, stage);
    }
    return pool;
}

static void run_share(const Batch *batch, Lane lane) {
    for (int i = lane.index; i < batch->count && !lane.budget->is_spent; i += LANE_COUNT) {
        batch->run(batch, i, lane);
    }
}

static void run_job(Job *job) {
    const LaneJob *self = (const LaneJob *)job;
    run_share(self->batch, self->lane);
}

void trial_pool_run(TrialPool *pool, const Batch *batch) {
    Budget *whole = trial_pool_budget(pool);
    if (whole->is_spent) {
        return;
    }
    LaneJob job = {{.run = run_job, .is_urgent = true}, batch, pool->lanes[1]};
    LaneBudget *second = (LaneBudget *)job.lane.budget;
    const int64_t left = whole->most_work > whole->work ? whole->most_work - whole->work : 1;
    second->budget = (Budget){may_continue, .most_work = whole->most_work > 0 ? left : 0};
    second->job = &job.job;
    job_start(pool->workers, &job.job);
    run_share(batch, pool->lanes[0]);
    if (whole->is_spent) {
        job_cancel(pool->workers, &job.job);
    } else {
        job_finish(pool->workers, &job.job);
    }
    budget_spend(whole, second->budget.work);
    whole->is_spent |= second->budget.is_spent;
}
