#include "engine/base/jobs.h"

#include "engine/base/fixed.h"

#include <stddef.h>

static void yield(Workers *workers) {
    if (workers && workers->yield) {
        workers->yield(workers);
    }
}

void job_start(Workers *workers, Job *job) {
    job->workers = workers;
    atomic_store(&job->done, false);
    atomic_store(&job->is_cancelled, false);
    if (workers) {
        workers->enqueue(workers, job);
    } else {
        job->run(job);
        atomic_store(&job->done, true);
    }
}

void job_finish(Workers *workers, Job *job) {
    if (!job_is_done(job)) {
        workers->finish(workers, job);
        yield(workers);
    }
}

void job_cancel(Workers *workers, Job *job) {
    job_give_up(job);
    job_finish(workers, job);
}

bool job_yield(Job *job) {
    if (job->workers && job->workers->give_way) {
        job->workers->give_way(job->workers);
    }
    yield(job->workers);
    return !atomic_load(&job->is_cancelled);
}

static bool yield_for_budget(Budget *budget) {
    return job_yield(((JobBudget *)budget)->job);
}

JobBudget job_budget(Job *job, int64_t most_work) {
    return (JobBudget){{.may_continue = yield_for_budget, .most_work = most_work}, job};
}

void workers_give_time(Workers *workers, int milliseconds) {
    if (workers && workers->give_time) {
        workers->give_time(workers, milliseconds);
    }
}

typedef struct LoopJob {
    Job job;
    Loop *loop;
} LoopJob;

static void take_turns(Workers *workers, Loop *loop) {
    for (int index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;) {
        loop->body(loop, index);
        yield(workers);
    }
}

static void run_loop_job(Job *job) {
    take_turns(job->workers, ((LoopJob *)job)->loop);
}

void loop_run(Workers *workers, Loop *loop) {
    LoopJob helpers[MOST_WORKERS];
    const int helper_count = workers ? int_min(workers->count, loop->count - 1) : 0;
    atomic_store(&loop->next, 0);
    for (int i = 0; i < helper_count; i++) {
        helpers[i] = (LoopJob){{.run = run_loop_job, .is_urgent = true}, loop};
        job_start(workers, &helpers[i].job);
    }
    take_turns(workers, loop);
    for (int i = 0; i < helper_count; i++) {
        job_finish(workers, &helpers[i].job);
    }
}

Job **job_link_in(Job **queue, const Job *job) {
    Job **link = queue;
    while (*link && *link != job) {
        link = &(*link)->next;
    }
    return link;
}
