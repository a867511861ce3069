// The part of workers.h that needs no thread.
#include "engine/platform/window.h"
#include "engine/platform/workers.h"
#include "engine/system/fiber.h"

#include <math.h>

typedef struct FiberWorkers FiberWorkers;

typedef struct Runner {
    FiberEntry entry;
    FiberWorkers *owner;
} Runner;

struct FiberWorkers {
    Workers workers;
    Runner runner;
    Fiber *fiber;
    Job *queue;
    Job *current;    // begun on the fiber, or NULL
    bool is_running; // the caller is the fiber itself
    double deadline;
};

static void run(Job *job) {
    job->run(job);
    atomic_store(&job->done, true);
}

static void run_each_current(FiberEntry *entry) {
    FiberWorkers *self = ((Runner *)entry)->owner;
    for (;;) {
        if (self->current) {
            run(self->current);
            self->current = NULL;
        }
        fiber_suspend(self->fiber);
    }
}

// Until the current job is done, or yields after the deadline.
static void resume(FiberWorkers *self, double deadline) {
    self->deadline = deadline;
    self->is_running = true;
    fiber_resume(self->fiber);
    self->is_running = false;
}

static void enqueue(Workers *workers, Job *job) {
    job->next = NULL;
    *job_link_in(&((FiberWorkers *)workers)->queue, NULL) = job;
}

static void finish(Workers *workers, Job *job) {
    FiberWorkers *self = (FiberWorkers *)workers;
    Job **link = job_link_in(&self->queue, job);
    if (*link) {
        *link = job->next;
        run(job);
    } else {
        resume(self, INFINITY);
    }
}

static void close_fiber(Workers *workers) {
    fiber_close(((FiberWorkers *)workers)->fiber);
}

static void yield(Workers *workers) {
    const FiberWorkers *self = (FiberWorkers *)workers;
    if (self->is_running && window_clock() >= self->deadline) {
        fiber_suspend(self->fiber);
    }
}

static void give_time(Workers *workers, int milliseconds) {
    FiberWorkers *self = (FiberWorkers *)workers;
    const double deadline = window_clock() + milliseconds / 1000.0;
    for (bool has_time = true; has_time && (self->current || self->queue);) {
        if (!self->current) {
            self->current = self->queue;
            self->queue = self->current->next;
        }
        resume(self, deadline);
        has_time = window_clock() < deadline;
    }
}

Workers *workers_open_fiber(Arena *arena) {
    FiberWorkers *self = ARENA_NEW(arena, FiberWorkers, 1);
    self->workers = (Workers){.count = 0,
                              .enqueue = enqueue,
                              .finish = finish,
                              .close = close_fiber,
                              .yield = yield,
                              .give_time = give_time};
    self->runner = (Runner){{run_each_current}, self};
    self->fiber = fiber_open(arena, &self->runner.entry);
    return &self->workers;
}
