#include "tests/support.h"

#include "game/app/run.h"

static void down(Controls *controls, KeyCode key) {
    controls_handle(controls, (Input){INPUT_KEY_DOWN, .key = key});
}

static void up(Controls *controls, KeyCode key) {
    controls_handle(controls, (Input){INPUT_KEY_UP, .key = key});
}

static Gait gait_after(Controls *controls, int ticks) {
    for (int i = 1; i < ticks; i++) {
        controls_take_command(controls);
    }
    return controls_take_command(controls).gait;
}

TEST(letters_and_arrows_combine_and_opposites_cancel) {
    Controls controls = {0};
    down(&controls, KEY_W);
    down(&controls, KEY_RIGHT);
    assert_int_equal(controls_take_command(&controls).degrees, 45);
    down(&controls, KEY_S);
    down(&controls, KEY_D);
    up(&controls, KEY_RIGHT);
    assert_int_equal(controls_take_command(&controls).degrees, 90);
    down(&controls, KEY_LEFT);
    assert_false(controls_take_command(&controls).moving);
}

TEST(a_tap_between_two_ticks_still_counts_once) {
    Controls controls = {0};
    down(&controls, KEY_A);
    up(&controls, KEY_A);
    down(&controls, KEY_E);
    const Command first = controls_take_command(&controls);
    const Command second = controls_take_command(&controls);
    assert_true(first.moving && first.act == ACT_USE && first.degrees == 270);
    assert_false(second.moving || second.act != ACT_NONE);
}

TEST(a_stone_is_aimed_while_the_button_is_down_and_thrown_when_it_is_let_go) {
    Controls controls = {0};
    down(&controls, KEY_MOUSE_LEFT);
    assert_true(controls.aiming);
    assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
    controls_aim(&controls, (Vec){3.251, -1.5});
    up(&controls, KEY_MOUSE_LEFT);
    down(&controls, KEY_E);
    assert_int_equal(controls_take_command(&controls).act, ACT_USE);
    const Command command = controls_take_command(&controls);
    assert_true(command.act == ACT_THROW && point_equal(command.aim, point_at(3.25, -1.5)));
    assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
}

TEST(the_other_button_or_losing_focus_drops_the_throw) {
    static const Input CANCELS[] = {{INPUT_KEY_DOWN, .key = KEY_MOUSE_RIGHT},
                                    {.kind = INPUT_FOCUS_LOST}};
    for (int i = 0; i < COUNT_OF(CANCELS); i++) {
        Controls controls = {0};
        down(&controls, KEY_MOUSE_LEFT);
        controls_handle(&controls, CANCELS[i]);
        up(&controls, KEY_MOUSE_LEFT);
        assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
    }
}

TEST(crouch_lasts_while_held_or_from_one_tap_to_the_next) {
    Controls controls = {0};
    down(&controls, KEY_C);
    assert_int_equal(gait_after(&controls, 60), GAIT_CROUCH);
    up(&controls, KEY_C);
    assert_int_equal(gait_after(&controls, 1), GAIT_WALK);
    static const Gait AFTER_TAPS[] = {GAIT_CROUCH, GAIT_WALK, GAIT_CROUCH};
    for (int i = 0; i < COUNT_OF(AFTER_TAPS); i++) {
        down(&controls, KEY_C);
        gait_after(&controls, 5);
        up(&controls, KEY_C);
        assert_int_equal(gait_after(&controls, 60), AFTER_TAPS[i]);
    }
    down(&controls, KEY_LEFT_SHIFT);
    assert_int_equal(gait_after(&controls, 1), GAIT_RUN);
}

TEST(losing_focus_lets_go_of_every_key) {
    Controls controls = {0};
    down(&controls, KEY_D);
    controls_handle(&controls, (Input){.kind = INPUT_FOCUS_LOST});
    assert_false(controls_take_command(&controls).moving);
}

TEST(the_game_runs_at_sixty_ticks_a_second_at_any_frame_rate) {
    static const int RATES[] = {20, 59, 144};
    const Stage *stage = sim_of(arena, "map\n.@ .>\nend")->stage;
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Run run = run_start(arena, stage, NULL, NULL);
        Controls controls = {0};
        for (int frame = 0; frame < 10 * RATES[i]; frame++) {
            run_add_time(&run, 1.0 / RATES[i]);
            while (run_tick(&run, &controls)) {
            }
        }
        assert_near(run.sim->state->tick + run_moment(&run).blend, 600, 1e-6);
    }
}

SUITE(CASE(letters_and_arrows_combine_and_opposites_cancel),
      CASE(a_tap_between_two_ticks_still_counts_once),
      CASE(a_stone_is_aimed_while_the_button_is_down_and_thrown_when_it_is_let_go),
      CASE(the_other_button_or_losing_focus_drops_the_throw),
      CASE(crouch_lasts_while_held_or_from_one_tap_to_the_next),
      CASE(losing_focus_lets_go_of_every_key),
      CASE(the_game_runs_at_sixty_ticks_a_second_at_any_frame_rate))
