// Jobs: work that goes on while its owner draws frames. engine/platform/workers.h supplies the
// workers that do it, which are threads, or a fiber that is given a little of each frame.
//
// A job is written once for both. It must only yield often, through job_yield, a JobBudget,
// loop_run or job_finish: that is where a fiber gives the frame back.
//
// Wherever workers are NULL, the caller does the work at once. The result is always the same.
#pragma once

#include "engine/base/budget.h"

#include <stdatomic.h>

enum { MOST_WORKERS = 8 };

typedef struct Workers Workers;

// Make it the first member of a struct that holds what `run` needs.
typedef struct Job Job;
struct Job {
    void (*run)(Job *job);
    Workers *workers; // that it was given to. It may give them loops and jobs of its own
    atomic_bool done, is_cancelled;
    bool is_urgent; // its owner is waiting, so it goes before other jobs, and interrupts them
    Job *next;      // in the workers' queue
};

struct Workers {
    int count; // of threads
    void (*enqueue)(Workers *workers, Job *job);
    void (*finish)(Workers *workers, Job *job);
    void (*close)(Workers *workers);
    // Runs an urgent job, if one is queued. A fiber leaves it NULL.
    void (*give_way)(Workers *workers);
    // Threads need neither of these, and leave them NULL.
    void (*yield)(Workers *workers);
    void (*give_time)(Workers *workers, int milliseconds);
};

// Nothing that the job uses may be touched until it is done.
void job_start(Workers *workers, Job *job);

// Returns once a started job is done. If no worker has taken it yet, the caller runs it.
void job_finish(Workers *workers, Job *job);

// The same, but the job is told at its next job_yield to give up.
void job_cancel(Workers *workers, Job *job);

// Tells it so, and does not wait. What it uses must still be left alone until it is done.
static inline void job_give_up(Job *job) {
    atomic_store(&job->is_cancelled, true);
}

static inline bool job_is_done(const Job *job) {
    return atomic_load(&job->done);
}

// For a running job, where it can be paused. Returns false once it has been cancelled.
bool job_yield(Job *job);

// A budget that yields each time that it polls, and is spent once its job is cancelled.
typedef struct JobBudget {
    Budget budget;
    Job *job;
} JobBudget;

// `most_work` is 0 for no limit.
JobBudget job_budget(Job *job, int64_t most_work);

// What to give in a frame that also draws, and in one that has nothing else to do.
enum { SHORT_SLICE_MILLISECONDS = 4, LONG_SLICE_MILLISECONDS = 14 };

// Once a frame: a fiber runs its jobs until the first yield after this long, so 0 is one step.
// Other workers need no time from the caller, and it returns at once.
void workers_give_time(Workers *workers, int milliseconds);

// A parallel for. It too goes first in a struct that holds what `body` needs.
typedef struct Loop Loop;
struct Loop {
    void (*body)(const Loop *loop, int index);
    int count;
    atomic_int next;
};

// Calls the body once for each index, in any order, and returns when all are done. It yields after
// each. Threads that are busy with other jobs join in at their next job_yield.
void loop_run(Workers *workers, Loop *loop);

// For whoever implements Workers: the link in a queue that points to a job, or the last link if it
// is not there.
Job **job_link_in(Job **queue, const Job *job);
