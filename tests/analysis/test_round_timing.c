#include "tests/support.h"

#include "game/analysis/round_timing.h"

#define ROW ". . . . . . . . . . . . . . . .\n"

TEST(a_lap_is_what_brings_the_guard_back_to_the_same_place) {
    Sim *sim =
        sim_of(arena, "map\n.@ . . . . . . . . . . . . . . .>\n" ROW ROW ROW ROW
                      "end\nguard Ada pace 3,2 wait 2s  10,2 wait 1s\nguard Bo at 1,4 face s\n");
    const RoundTimings timings = round_timings_measure(arena, sim->stage, &(Budget){0});
    const RoundTiming *ada = &timings.items[0];
    assert_near(real_of(ada->length), 14, 0.05);
    assert_int_equal(timings.items[1].period, 0);
    assert_true(ada->standstills.items[0].from == 0 &&
                ada->standstills.items[0].to >= 2 * TICKS_PER_SECOND - 1);
    sim_pass_time(sim, ada->period + 4 * TICKS_PER_SECOND);
    const Point midway = sim->state->guards[0].position;
    sim_pass_time(sim, ada->period - 1);
    assert_false(point_equal(sim->state->guards[0].position, midway));
    sim_pass_time(sim, 1);
    assert_true(point_equal(sim->state->guards[0].position, midway));
}

TEST(rounds_are_in_step_if_a_few_laps_of_each_take_as_long) {
    static const struct {
        Ticks a, b;
        Cadence cadence;
    } CASES[] = {{600, 600, {true, 600}},   {600, 1201, {true, 1201}}, {900, 600, {true, 1800}},
                 {300, 3000, {true, 3000}}, {600, 660, {false, 6600}}, {1260, 600, {false, 12600}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Cadence cadence = round_cadence(CASES[i].a, CASES[i].b);
        assert_int_equal(cadence.is_in_step, CASES[i].cadence.is_in_step);
        assert_int_equal(cadence.ticks, CASES[i].cadence.ticks);
    }
}

TEST(a_wait_is_changed_as_little_as_falls_in_step_and_never_below_nothing) {
    assert_int_equal(round_wait_to_match(660, 120, 600), 60);
    assert_int_equal(round_wait_to_match(660, 0, 600), 540);
    assert_int_equal(round_wait_to_match(550, 0, 1200), 50);
}

SUITE(CASE(a_lap_is_what_brings_the_guard_back_to_the_same_place),
      CASE(rounds_are_in_step_if_a_few_laps_of_each_take_as_long),
      CASE(a_wait_is_changed_as_little_as_falls_in_step_and_never_below_nothing))
