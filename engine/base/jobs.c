#include "engine/base/jobs.h"

#include "engine/base/fixed.h"

void job_start(Workers *workers, Job *job) {
    atomic_store(&job->done, false);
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
    }
}

typedef struct Helper {
    Job job;
    Loop *loop;
} Helper;

static void take_turns(Loop *loop) {
    for (int index; (index = atomic_fetch_add(&loop->next, 1)) < loop->count;) {
        loop->body(loop, index);
    }
}

static void help(Job *job) {
    take_turns(((Helper *)job)->loop);
}

void loop_run(Workers *workers, Loop *loop) {
    Helper helpers[MOST_WORKERS];
    const int helper_count = workers ? int_min(workers->count, loop->count - 1) : 0;
    atomic_store(&loop->next, 0);
    for (int i = 0; i < helper_count; i++) {
        helpers[i] = (Helper){{.run = help}, loop};
        job_start(workers, &helpers[i].job);
    }
    take_turns(loop);
    for (int i = 0; i < helper_count; i++) {
        job_finish(workers, &helpers[i].job);
    }
}
