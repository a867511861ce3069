#include "tests/support.h"

#include "engine/platform/resolution.h"

#define BUDGET (1.0 / 60)

// A frame costs a fixed part, and a part that falls with each step down.
typedef struct Machine {
    double fixed_ms, painting_ms;
    bool is_loading;
} Machine;

// Returns how many times the resolution changed.
static int run(Resolution *resolution, Machine machine, double seconds) {
    static const double AREAS[] = {1, 1 / 2.25, 1 / 4.0};
    int changes = 0;
    while (seconds > 0) {
        const int before = resolution->steps;
        const double painting = machine.painting_ms * AREAS[before] / 1e3;
        const double cost = machine.fixed_ms / 1e3 + painting;
        resolution_add_frame(resolution, (FrameCost){cost, painting, BUDGET, machine.is_loading},
                             COUNT_OF(AREAS) - 1);
        changes += resolution->steps != before;
        seconds -= real_max(cost, BUDGET);
    }
    return changes;
}

static const Machine QUICK = {3, .painting_ms = 9};
static const Machine SLOW = {5, .painting_ms = 20};

TEST(a_machine_that_keeps_up_stays_at_full_resolution_through_stalls) {
    Resolution resolution = {0};
    for (int i = 0; i < 100; i++) {
        assert_int_equal(run(&resolution, QUICK, 0.2 + 0.01 * i), 0);
        assert_int_equal(run(&resolution, (Machine){.painting_ms = 3000}, 5), 0);
    }
    assert_int_equal(run(&resolution, (Machine){3, .painting_ms = 15}, 100), 0);
}

TEST(a_slow_second_or_a_few_of_loading_change_nothing) {
    Resolution resolution = {0};
    for (int i = 0; i < 20; i++) {
        assert_int_equal(run(&resolution, SLOW, 1), 0);
        assert_int_equal(run(&resolution, QUICK, 2 + 0.1 * i), 0);
        assert_int_equal(run(&resolution, (Machine){5, 30, true}, 4), 0);
        assert_int_equal(run(&resolution, QUICK, 2), 0);
    }
}

TEST(a_slow_machine_drops_as_far_as_it_needs_and_stays_there) {
    Resolution resolution = {0};
    assert_int_equal(run(&resolution, SLOW, 3), 1);
    assert_int_equal(run(&resolution, SLOW, 600), 0);
    assert_int_equal(run(&resolution, (Machine){5, .painting_ms = 200}, 60), 1);
    assert_int_equal(resolution.steps, 2);
}

TEST(so_does_one_that_never_stops_loading) {
    Resolution resolution = {0};
    assert_int_equal(run(&resolution, (Machine){5, 20, true}, 60), 1);
}

TEST(it_comes_back_once_there_has_been_room_for_a_while) {
    Resolution resolution = {0};
    assert_int_equal(run(&resolution, (Machine){5, .painting_ms = 45}, 20), 2);
    assert_int_equal(run(&resolution, QUICK, 3), 0);
    assert_int_equal(run(&resolution, QUICK, 15), 2);
    assert_int_equal(resolution.steps, 0);
}

TEST(a_gain_that_was_misjudged_is_put_to_the_test_once) {
    Resolution resolution = {0};
    const Machine enough = {9, .painting_ms = 5};
    assert_int_equal(run(&resolution, (Machine){.painting_ms = 40}, 2.5), 1);
    assert_int_equal(run(&resolution, enough, 30), 0);
    assert_int_equal(run(&resolution, enough, 60), 1);

    resolution = (Resolution){0};
    assert_int_equal(run(&resolution, (Machine){2, .painting_ms = 20}, 1000), 3);
    assert_int_equal(resolution.steps, 1);
}

TEST(frames_that_are_slow_for_some_other_reason_keep_their_resolution) {
    Resolution resolution = {0};
    assert_int_equal(run(&resolution, (Machine){30, .painting_ms = 6}, 100), 0);
}

TEST(a_load_that_comes_and_goes_does_not_make_it_flicker) {
    Resolution resolution = {0};
    int changes = 0;
    for (int i = 0; i < 30; i++) {
        changes += run(&resolution, SLOW, 8) + run(&resolution, QUICK, 12);
    }
    assert_in_range(changes, 1, 7);
}

TEST(a_window_that_has_become_small_gives_up_its_steps_at_once) {
    Resolution resolution = {0};
    run(&resolution, SLOW, 3);
    resolution_add_frame(&resolution, (FrameCost){1, .budget = BUDGET}, 0);
    assert_int_equal(resolution.steps, 0);
}

SUITE(CASE(a_machine_that_keeps_up_stays_at_full_resolution_through_stalls),
      CASE(a_slow_second_or_a_few_of_loading_change_nothing),
      CASE(a_slow_machine_drops_as_far_as_it_needs_and_stays_there),
      CASE(so_does_one_that_never_stops_loading),
      CASE(it_comes_back_once_there_has_been_room_for_a_while),
      CASE(a_gain_that_was_misjudged_is_put_to_the_test_once),
      CASE(frames_that_are_slow_for_some_other_reason_keep_their_resolution),
      CASE(a_load_that_comes_and_goes_does_not_make_it_flicker),
      CASE(a_window_that_has_become_small_gives_up_its_steps_at_once))
