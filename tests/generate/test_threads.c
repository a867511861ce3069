#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/generate/generate.h"

static const HeistSeed SEED = {20, EASIEST_DIFFICULTY};

TEST(threads_change_neither_the_level_nor_its_proof) {
    const Generated alone = generate_level(arena, SEED, &(Budget){0}, NULL, NULL);
    Workers *workers = workers_open(arena, 3);
    const Generated helped = generate_level(arena, SEED, &(Budget){0}, workers, NULL);
    workers_close(workers);
    assert_true(alone.text.length > 0);
    assert_string_equal(helped.text.chars, alone.text.chars);
    assert_int_equal(plan_length(&helped.proof.plan), plan_length(&alone.proof.plan));
}

TEST(a_budget_that_is_spent_stops_every_thread_and_gives_no_level) {
    Workers *workers = workers_open(arena, 3);
    const Generated made = generate_level(arena, SEED, &(Budget){.most_work = 1}, workers, NULL);
    workers_close(workers);
    assert_int_equal(made.text.length, 0);
}

SUITE(CASE(threads_change_neither_the_level_nor_its_proof),
      CASE(a_budget_that_is_spent_stops_every_thread_and_gives_no_level))
