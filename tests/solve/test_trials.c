// What makes the solver's trials cheap changes none of their results.
#include "tests/solve/attempts.h"

#include "engine/platform/workers.h"
#include "engine/system/source_file.h"

#include <string.h>

static bool are_alike(const Sim *a, const Sim *b) {
    const StateHash hashes[] = {state_hash(a->stage, a->state), state_hash(b->stage, b->state)};
    return memcmp(&hashes[0], &hashes[1], sizeof hashes[0]) == 0;
}

TEST(remembered_strides_are_those_that_the_guards_would_take) {
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Sim *plain = sim_of_file(arena, random_cast_file(arena, seed));
        Sim *cached = sim_new(arena, plain->stage);
        cached->strides = stride_cache_new(arena, plain->stage);
        Rng rng = {seed};
        for (int run = 0; run < 3; run++) {
            Command command = {0};
            sim_restart(plain);
            sim_restart(cached);
            for (Ticks tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
                random_command_for(plain->stage->level, &rng, &command);
                sim_step(plain, command);
                sim_step(cached, command);
            }
            assert_true(are_alike(plain, cached));
        }
    }
}

typedef struct Skipping {
    int skipped_ticks, seen, unseen;
} Skipping;

// Follows a route, but from some tick on is late.
static void compare_trial(Arena *arena, const Stage *stage, const TickLog *log, Rng *rng,
                          Skipping *tally) {
    Sim *full = sim_new(arena, stage);
    Sim *skipping = sim_new(arena, stage);
    Skipper skipper = skipper_new(arena, log->reference);
    const Ticks from = rng_between(rng, 0, log->ticks.count);
    const Ticks late = rng_between(rng, 0, 4 * AMPLE_SLACK);
    skipper_start(&skipper, late);
    for (Ticks tick = 0; tick < log->ticks.count + late && full->state->times_seen == 0; tick++) {
        const Command command = tick < from          ? log->ticks.items[tick].command
                                : tick < from + late ? (Command){.gait = full->state->player.gait}
                                                     : log->ticks.items[tick - late].command;
        sim_step(full, command);
        skipper_step(&skipper, skipping, command);
        if (skipper.is_void) {
            return;
        }
        assert_int_equal(skipping->state->times_seen > 0, full->state->times_seen > 0);
        for (int i = 0; i < skipper.simulated.count && full->state->times_seen == 0; i++) {
            const int guard = skipper.simulated.items[i];
            assert_int_equal(state_hash_guard(&skipping->state->guards[guard]),
                             state_hash_guard(&full->state->guards[guard]));
        }
        tally->skipped_ticks += skipper.simulated.count < stage->level->guards.count;
    }
    *(full->state->times_seen > 0 ? &tally->seen : &tally->unseen) += 1;
}

static const char *shipped_text(Arena *arena, const char *name) {
    Report report = {0};
    const Source *source = source_load(
        arena, arena_printf(arena, "%s/levels/%s.level", NIGHTJAR_SOURCE_DIR, name), &report);
    assert_non_null(source);
    return text_copy(arena, source->text);
}

TEST(a_trial_that_skips_far_guards_goes_as_one_with_them_all) {
    static const char *const NAMES[] = {"05-the-toll-gate", "examples/whole-cast"};
    Skipping tally = {0};
    Rng rng = {19};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Attempt made = solved(arena, shipped_text(arena, NAMES[i]));
        const TickLog log =
            plan_log(arena, sim_new(arena, made.stage), &made.solution.plan, &(Budget){0});
        for (int trial = 0; trial < 12; trial++) {
            compare_trial(arena, made.stage, &log, &rng, &tally);
        }
    }
    assert_true(tally.skipped_ticks > 10000 && tally.seen > 0 && tally.unseen > 0);
}

TEST(a_second_thread_changes_no_route_wherever_the_work_runs_out) {
    const char *text = puzzle_text(arena, "two-ways");
    Workers *workers = workers_open(arena, 1);
    for (int64_t work = LITTLE_WORK / 16; work <= 4 * (int64_t)LITTLE_WORK; work *= 2) {
        const Attempt alone = attempt_with(arena, text, (SolveOptions){.is_quickest = true}, work);
        const Attempt helped = attempt_with(
            arena, text, (SolveOptions){.is_quickest = true, .workers = workers}, work);
        assert_string_equal(steps_of(arena, &helped.solution), steps_of(arena, &alone.solution));
        assert_int_equal(helped.solution.margin.distance, alone.solution.margin.distance);
    }
    workers_close(workers);
}

SUITE(CASE(remembered_strides_are_those_that_the_guards_would_take),
      CASE(a_trial_that_skips_far_guards_goes_as_one_with_them_all),
      CASE(a_second_thread_changes_no_route_wherever_the_work_runs_out))
