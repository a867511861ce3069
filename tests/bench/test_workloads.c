#include "tests/support.h"

#include "tools/bench/hamlet.h"
#include "tools/bench/road_run.h"
#include "tools/bench/woodland.h"

static uint32_t add_text(uint32_t hash, Text text) {
    for (int i = 0; i < text.length; i++) {
        hash = hash_add(hash, (uint8_t)text.chars[i]);
    }
    return hash;
}

// Figures from two releases can be compared only while this holds. The hashes are of what 1.0's own
// generators write.
TEST(the_benchmarks_levels_are_those_of_the_first_release) {
    uint32_t hamlets = 0;
    for (uint32_t seed = 1; seed <= HAMLET_SEEDS; seed++) {
        hamlets = add_text(hamlets, hamlet_text(arena, seed, HAMLET_GUARDS));
    }
    assert_int_equal(hamlets, 0x579EA24EU);
    assert_int_equal(add_text(0, woodland_text(arena, 5 * WOODLAND_COLS, 2 * WOODLAND_ROWS)),
                     0x3E298CB4U);
}

TEST(the_run_round_the_road_is_chased_and_goes_on) {
    enum { LENGTH = 60 * TICKS_PER_SECOND };
    const Text woodland = woodland_text(arena, WOODLAND_COLS, WOODLAND_ROWS);
    const Level *level =
        woodland_read(arena, text_of(arena_printf(arena, "%sset guard.chase 1\n", woodland.chars)));
    Sim *sim = sim_new(arena, stage_build(arena, level, &level->rules));
    road_run_record(recorder_new(arena, sim), sim, ROAD_LINE_LOOSE, LENGTH);
    assert_int_equal(sim->state->tick, LENGTH);
    assert_int_equal(sim->state->outcome, OUTCOME_PLAYING);
    int alerted = 0;
    for (int i = 0; i < level->guards.count; i++) {
        alerted += sim->state->guards[i].mood >= MOOD_SEARCHING;
    }
    assert_true(alerted >= level->guards.count / 3);
}

SUITE(CASE(the_benchmarks_levels_are_those_of_the_first_release),
      CASE(the_run_round_the_road_is_chased_and_goes_on))
