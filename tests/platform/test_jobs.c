// Jobs, mostly on a fiber. Each frame here gives that no time, which is one step, so nothing is
// timed.
#include "tests/support.h"

#include "engine/platform/workers.h"

enum { PIECE_WORK = 100, PIECES = 500, WORK_BETWEEN_YIELDS = 1000 };

// Adds up squares, and holds memory while it does.
typedef struct Sum {
    Job job;
    int64_t total;
    int pieces;
    bool has_cleaned_up;
} Sum;

static void add_up(Job *job) {
    Sum *sum = (Sum *)job;
    Arena scratch = {0};
    int64_t *squares = ARENA_NEW(&scratch, int64_t, PIECES);
    JobBudget allowed = job_budget(job, 0);
    for (int i = 0; i < PIECES && budget_spend(&allowed.budget, PIECE_WORK); i++) {
        squares[i] = (int64_t)i * i;
        sum->pieces++;
    }
    for (int i = 0; i < PIECES; i++) {
        sum->total += squares[i];
    }
    arena_free(&scratch);
    sum->has_cleaned_up = true;
}

static void assert_is_whole(const Sum *sum) {
    assert_true(job_is_done(&sum->job));
    assert_int_equal(sum->total, (PIECES - 1) * PIECES * (2 * PIECES - 1) / 6);
}

TEST(a_step_does_a_bounded_amount_and_the_result_is_that_of_any_workers) {
    Workers *fiber = workers_open_fiber(arena);
    Sum sum = {.job.run = add_up};
    job_start(fiber, &sum.job);
    assert_int_equal(sum.pieces, 0);
    while (!job_is_done(&sum.job)) {
        const int before = sum.pieces;
        workers_give_time(fiber, 0);
        assert_in_range((sum.pieces - before) * PIECE_WORK, 0, WORK_BETWEEN_YIELDS);
    }
    assert_is_whole(&sum);
    workers_close(fiber);

    for (int threads = 0; threads < 2; threads++) {
        Workers *workers = workers_open(arena, threads);
        sum = (Sum){.job.run = add_up};
        job_start(workers, &sum.job);
        workers_give_time(workers, 0);
        job_finish(workers, &sum.job);
        assert_is_whole(&sum);
        workers_close(workers);
    }
}

TEST(a_cancelled_job_does_no_more_but_cleans_up_and_can_be_started_again) {
    Workers *fiber = workers_open_fiber(arena);
    Sum sum = {.job.run = add_up};
    for (int steps = 0; steps < 5; steps++) {
        sum.has_cleaned_up = false;
        job_start(fiber, &sum.job);
        for (int i = 0; i < steps; i++) {
            workers_give_time(fiber, 0);
        }
        const int before = sum.pieces;
        job_cancel(fiber, &sum.job);
        assert_true(job_is_done(&sum.job) && sum.has_cleaned_up);
        assert_int_equal(sum.pieces, before);
    }
    sum.total = 0;
    job_start(fiber, &sum.job);
    job_finish(fiber, &sum.job);
    assert_is_whole(&sum);
    workers_close(fiber);
}

TEST(jobs_run_in_order_but_any_can_be_finished_at_once) {
    Workers *fiber = workers_open_fiber(arena);
    Sum sums[4];
    for (int i = 0; i < COUNT_OF(sums); i++) {
        sums[i] = (Sum){.job.run = add_up};
        job_start(fiber, &sums[i].job);
    }
    workers_give_time(fiber, 0);
    workers_give_time(fiber, 0);
    const int paused_at = sums[0].pieces;
    job_finish(fiber, &sums[2].job);
    assert_is_whole(&sums[2]);
    assert_true(paused_at > 0 && sums[0].pieces == paused_at);
    job_finish(fiber, &sums[0].job);
    assert_int_equal(sums[1].pieces, 0);
    while (!job_is_done(&sums[1].job)) {
        assert_int_equal(sums[3].pieces, 0);
        workers_give_time(fiber, 0);
    }
    workers_give_time(fiber, INT32_MAX);
    for (int i = 0; i < COUNT_OF(sums); i++) {
        assert_is_whole(&sums[i]);
    }
    workers_close(fiber);
}

typedef struct Count {
    Loop loop;
    int *calls;
} Count;

static void count_call(const Loop *loop, int index) {
    (void)index;
    ++*((const Count *)loop)->calls;
}

typedef struct Parent {
    Job job;
    int calls;
    Sum child;
} Parent;

static void run_loop_and_child(Job *job) {
    Parent *parent = (Parent *)job;
    job_start(job->workers, &parent->child.job);
    Count count = {{.body = count_call, .count = 7}, &parent->calls};
    loop_run(job->workers, &count.loop);
    job_finish(job->workers, &parent->child.job);
}

TEST(a_job_yields_inside_its_own_loops_and_jobs) {
    Workers *fiber = workers_open_fiber(arena);
    Parent parent = {.job.run = run_loop_and_child, .child.job.run = add_up};
    job_start(fiber, &parent.job);
    for (int step = 1; step <= 7; step++) {
        workers_give_time(fiber, 0);
        assert_int_equal(parent.calls, step);
    }
    while (!job_is_done(&parent.job)) {
        const int before = parent.child.pieces;
        workers_give_time(fiber, 0);
        assert_in_range((parent.child.pieces - before) * PIECE_WORK, 0, WORK_BETWEEN_YIELDS);
    }
    assert_is_whole(&parent.child);
    workers_close(fiber);
}

typedef struct Endless {
    Job job;
    atomic_bool has_begun;
} Endless;

static void yield_until_cancelled(Job *job) {
    atomic_store(&((Endless *)job)->has_begun, true);
    while (job_yield(job)) {
    }
}

typedef struct Meeting {
    Loop loop;
    atomic_int *arrived;
} Meeting;

// It returns only once every index has a thread of its own.
static void meet(const Loop *loop, int index) {
    (void)index;
    atomic_int *arrived = ((const Meeting *)loop)->arrived;
    for (atomic_fetch_add(arrived, 1); atomic_load(arrived) < loop->count;) {
    }
}

TEST(a_busy_thread_joins_in_a_loop_and_then_goes_on_with_its_job) {
    Workers *thread = workers_open(arena, 1);
    Endless endless = {.job.run = yield_until_cancelled};
    Sum queued = {.job.run = add_up};
    job_start(thread, &endless.job);
    job_start(thread, &queued.job);
    while (!atomic_load(&endless.has_begun)) {
    }
    atomic_int arrived = 0;
    Meeting meeting = {{.body = meet, .count = 2}, &arrived};
    loop_run(thread, &meeting.loop);
    assert_false(job_is_done(&endless.job) || job_is_done(&queued.job));
    job_cancel(thread, &endless.job);
    job_finish(thread, &queued.job);
    assert_is_whole(&queued);
    workers_close(thread);
}

SUITE(CASE(a_busy_thread_joins_in_a_loop_and_then_goes_on_with_its_job),
      CASE(a_step_does_a_bounded_amount_and_the_result_is_that_of_any_workers),
      CASE(a_cancelled_job_does_no_more_but_cleans_up_and_can_be_started_again),
      CASE(jobs_run_in_order_but_any_can_be_finished_at_once),
      CASE(a_job_yields_inside_its_own_loops_and_jobs))
