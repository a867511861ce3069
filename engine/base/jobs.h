// Work that other threads may do. engine/platform/workers.h supplies the threads.
//
// Workers are optional: wherever they are NULL, the caller does the work, with the same result.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

enum { MOST_WORKERS = 8 };

// Make it the first member of a struct that holds what `run` needs.
typedef struct Job Job;
struct Job {
    void (*run)(Job *job);
    atomic_bool done;
    Job *next; // in the workers' queue
};

typedef struct Workers Workers;
struct Workers {
    int count;
    void (*enqueue)(Workers *workers, Job *job);
    void (*finish)(Workers *workers, Job *job);
};

// Nothing that the job uses may be touched until it is done.
void job_start(Workers *workers, Job *job);

// Returns once a started job is done. If no worker has taken it yet, the caller runs it.
void job_finish(Workers *workers, Job *job);

static inline bool job_is_done(const Job *job) {
    return atomic_load(&job->done);
}

// A parallel for. It too goes first in a struct that holds what `body` needs.
typedef struct Loop Loop;
struct Loop {
    void (*body)(const Loop *loop, int index);
    int count;
    atomic_int next;
};

// Calls the body once for each index, in any order, and returns when all are done.
void loop_run(Workers *workers, Loop *loop);
