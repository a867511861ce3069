#include "engine/platform/workers.h"

#include "engine/base/fixed.h"

#include <SDL.h>

// More than this only bake ahead of a player who cannot run that fast, and each needs memory.
enum { MOST_USEFUL = 4 };

typedef struct Pool {
    Workers workers;
    SDL_Thread *threads[MOST_WORKERS];
    bool is_idle;    // its threads have the lowest priority
    SDL_mutex *lock; // over all that follows
    SDL_cond *job_queued, *job_done;
    Job *queue;
    bool closing;
} Pool;

// Call it holding the lock.
static void take_and_run(Pool *pool, Job **link) {
    Job *job = *link;
    *link = job->next;
    SDL_UnlockMutex(pool->lock);
    job->run(job);
    SDL_LockMutex(pool->lock);
    atomic_store(&job->done, true);
    SDL_CondBroadcast(pool->job_done);
}

static int work(void *context) {
    Pool *pool = context;
    if (pool->is_idle) {
        SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    }
    SDL_LockMutex(pool->lock);
    while (!pool->closing) {
        if (pool->queue) {
            take_and_run(pool, &pool->queue);
        } else {
            SDL_CondWait(pool->job_queued, pool->lock);
        }
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

static void enqueue(Workers *workers, Job *job) {
    Pool *pool = (Pool *)workers;
    SDL_LockMutex(pool->lock);
    Job **link = job->is_urgent ? &pool->queue : job_link_in(&pool->queue, NULL);
    job->next = *link;
    *link = job;
    SDL_UnlockMutex(pool->lock);
    SDL_CondSignal(pool->job_queued);
}

static void give_way(Workers *workers) {
    Pool *pool = (Pool *)workers;
    SDL_LockMutex(pool->lock);
    if (pool->queue && pool->queue->is_urgent) {
        take_and_run(pool, &pool->queue);
    }
    SDL_UnlockMutex(pool->lock);
}

static void finish(Workers *workers, Job *job) {
    Pool *pool = (Pool *)workers;
    SDL_LockMutex(pool->lock);
    Job **link = job_link_in(&pool->queue, job);
    if (*link) {
        take_and_run(pool, link);
    }
    while (!job_is_done(job)) {
        SDL_CondWait(pool->job_done, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
}

static void close_pool(Workers *workers) {
    Pool *pool = (Pool *)workers;
    SDL_LockMutex(pool->lock);
    pool->closing = true;
    SDL_CondBroadcast(pool->job_queued);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < workers->count; i++) {
        SDL_WaitThread(pool->threads[i], NULL);
    }
    SDL_DestroyCond(pool->job_done);
    SDL_DestroyCond(pool->job_queued);
    SDL_DestroyMutex(pool->lock);
}

int workers_suggested(void) {
    return int_clamp(SDL_GetCPUCount() - 1, 0, MOST_USEFUL);
}

static Workers *open_pool(Arena *arena, int count, bool is_idle) {
    Pool *pool = ARENA_NEW(arena, Pool, 1);
    pool->is_idle = is_idle;
    Workers *workers = &pool->workers;
    *workers =
        (Workers){.enqueue = enqueue, .finish = finish, .close = close_pool, .give_way = give_way};
    pool->lock = SDL_CreateMutex();
    pool->job_queued = SDL_CreateCond();
    pool->job_done = SDL_CreateCond();
    const bool ready = pool->lock && pool->job_queued && pool->job_done;
    for (int i = 0; ready && i < int_min(count, MOST_WORKERS); i++) {
        pool->threads[workers->count] = SDL_CreateThread(work, "worker", pool);
        workers->count += pool->threads[workers->count] != NULL;
    }
    if (workers->count == 0) {
        workers_close(workers);
        return NULL;
    }
    return workers;
}

Workers *workers_open(Arena *arena, int count) {
    return open_pool(arena, count, false);
}

Workers *workers_open_background(Arena *arena, bool may_use_thread) {
    Workers *thread = may_use_thread ? workers_open(arena, 1) : NULL;
    return thread ? thread : workers_open_fiber(arena);
}

Workers *workers_open_idle(Arena *arena, bool may_use_thread) {
    Workers *thread = may_use_thread ? open_pool(arena, 1, true) : NULL;
    return thread ? thread : workers_open_fiber(arena);
}

void workers_close(Workers *workers) {
    if (workers) {
        workers->close(workers);
    }
}
