#include "tests/support.h"

#include "game/runs/run.h"
#include "game/screens/play/tool_prompts.h"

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
    Controls controls = {.settings = &DEFAULT_SETTINGS};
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
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_A);
    up(&controls, KEY_A);
    down(&controls, KEY_E);
    const Command first = controls_take_command(&controls);
    const Command second = controls_take_command(&controls);
    assert_true(first.moving && first.act == ACT_USE && first.degrees == 270);
    assert_false(second.moving || second.act != ACT_NONE);
}

TEST(a_stone_is_aimed_while_the_button_is_down_and_thrown_when_it_is_let_go) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_MOUSE_LEFT);
    assert_true(controls_show_aim(&controls));
    assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
    controls_locate(&controls, (AimContext){.pointer = {3.251, -1.5}}, 0);
    up(&controls, KEY_MOUSE_LEFT);
    down(&controls, KEY_E);
    assert_int_equal(controls_take_command(&controls).act, ACT_USE);
    const Command command = controls_take_command(&controls);
    assert_true(command.act == ACT_THROW && point_equal(command.aim, point_at(3.25, -1.5)));
    assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
}

TEST(the_other_button_or_losing_focus_drops_the_throw) {
    static const Input CANCELS[] = {{INPUT_KEY_DOWN, .key = KEY_MOUSE_RIGHT},
                                    {INPUT_KEY_DOWN, .key = KEY_X},
                                    {.kind = INPUT_FOCUS_LOST},
                                    {.kind = INPUT_PAD_LOST}};
    for (int i = 0; i < COUNT_OF(CANCELS); i++) {
        Controls controls = {.settings = &DEFAULT_SETTINGS};
        down(&controls, KEY_MOUSE_LEFT);
        controls_handle(&controls, CANCELS[i]);
        up(&controls, KEY_MOUSE_LEFT);
        assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
    }
}

TEST(crouch_lasts_while_held_or_from_one_tap_to_the_next) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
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
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_D);
    controls_handle(&controls, (Input){.kind = INPUT_FOCUS_LOST});
    assert_false(controls_take_command(&controls).moving);
}

static void tap(Controls *controls, KeyCode key) {
    down(controls, key);
    up(controls, key);
}

static void tilt(Controls *controls, InputKind stick, double x, double y) {
    controls_handle(controls, (Input){stick, .tilt = {x, y}});
}

TEST(each_grip_holds_or_toggles_as_it_says) {
    static const struct {
        HoldMode mode;
        bool after_tap, while_held, after_hold;
    } GRIPS[] = {{HOLD_MODE_HOLD, false, true, false},
                 {HOLD_MODE_TOGGLE, true, true, true},
                 {HOLD_MODE_EITHER, true, true, false}};
    static const struct {
        Setting setting;
        KeyCode key;
        Action action;
    } ACTIONS[] = {{SETTING_CROUCH, KEY_C, ACTION_CROUCH},
                   {SETTING_RUN, KEY_LEFT_SHIFT, ACTION_RUN},
                   {SETTING_REWIND, KEY_Z, ACTION_REWIND},
                   {SETTING_THROW, KEY_MOUSE_LEFT, ACTION_THROW}};
    for (int i = 0; i < COUNT_OF(GRIPS) * COUNT_OF(ACTIONS); i++) {
        const int mode = i % COUNT_OF(GRIPS);
        const KeyCode key = ACTIONS[i / COUNT_OF(GRIPS)].key;
        const Action action = ACTIONS[i / COUNT_OF(GRIPS)].action;
        Settings settings = DEFAULT_SETTINGS;
        settings.values[ACTIONS[i / COUNT_OF(GRIPS)].setting] = (int)GRIPS[mode].mode;
        Controls controls = {.settings = &settings};
        tap(&controls, key);
        gait_after(&controls, 30);
        assert_int_equal(controls_is_active(&controls, action), GRIPS[mode].after_tap);
        tap(&controls, key);
        assert_int_equal(controls_take_command(&controls).act == ACT_THROW, action == ACTION_THROW);
        assert_false(controls_is_active(&controls, action));
        down(&controls, key);
        gait_after(&controls, 30);
        assert_int_equal(controls_is_active(&controls, action), GRIPS[mode].while_held);
        up(&controls, key);
        assert_int_equal(controls_is_active(&controls, action), GRIPS[mode].after_hold);
    }
}

TEST(a_toggled_crouch_does_not_outlast_a_change_to_holding) {
    Settings settings = DEFAULT_SETTINGS;
    Controls controls = {.settings = &settings};
    tap(&controls, KEY_C);
    settings.values[SETTING_CROUCH] = HOLD_MODE_HOLD;
    assert_int_equal(gait_after(&controls, 2), GAIT_WALK);
}

TEST(a_stick_moves_on_any_bearing_and_ignores_a_tremor) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    for (int degrees = 7; degrees < 360; degrees += 11) {
        for (int tremor = 0; tremor <= 2; tremor++) {
            const Vec way = vec_polar((degrees + tremor - 90) * PI / 180, 1);
            tilt(&controls, INPUT_LEFT_STICK, way.x, way.y);
            const Command command = controls_take_command(&controls);
            assert_true(command.moving && command.gait == GAIT_WALK);
            assert_int_equal(command.degrees, degrees);
        }
    }
}

TEST(a_gentle_tilt_creeps_and_letting_go_does_not_stand_up) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    tilt(&controls, INPUT_LEFT_STICK, 0.3, 0);
    for (int tick = 0; tick < 30; tick++) {
        const Command command = controls_take_command(&controls);
        assert_true(command.moving ? command.gait == GAIT_CROUCH : tick < 8);
    }
    tilt(&controls, INPUT_LEFT_STICK, 0, 0);
    assert_int_equal(gait_after(&controls, 60), GAIT_CROUCH);
    tilt(&controls, INPUT_LEFT_STICK, 1, 0);
    assert_int_equal(gait_after(&controls, 1), GAIT_WALK);
    tilt(&controls, INPUT_LEFT_STICK, 0.3, 0);
    gait_after(&controls, 3);
    tilt(&controls, INPUT_LEFT_STICK, 0, 0);
    assert_int_equal(gait_after(&controls, 60), GAIT_WALK);
    tap(&controls, KEY_PAD_B);
    tilt(&controls, INPUT_LEFT_STICK, 1, 0);
    assert_int_equal(gait_after(&controls, 60), GAIT_CROUCH);
}

TEST(a_creep_that_is_taken_up_again_ends_with_a_firm_tilt) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    tilt(&controls, INPUT_LEFT_STICK, 0.3, 0);
    assert_int_equal(gait_after(&controls, 30), GAIT_CROUCH);
    tilt(&controls, INPUT_LEFT_STICK, 1, 0);
    assert_int_equal(gait_after(&controls, 1), GAIT_WALK);
    tilt(&controls, INPUT_LEFT_STICK, 0, 0);
    controls_set_crouch(&controls, true);
    assert_int_equal(gait_after(&controls, 60), GAIT_CROUCH);
    tilt(&controls, INPUT_LEFT_STICK, 1, 0);
    assert_int_equal(gait_after(&controls, 1), GAIT_WALK);
}

static const AimContext FACING_EAST = {.player = {10, 10}, .pointer = {10, 14}, .throw_range = 7};

TEST(the_right_stick_aims_as_far_as_it_is_tilted) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    tilt(&controls, INPUT_RIGHT_STICK, -0.3, 0.4);
    down(&controls, KEY_PAD_RIGHT_TRIGGER);
    controls_locate(&controls, FACING_EAST, 0);
    up(&controls, KEY_PAD_RIGHT_TRIGGER);
    const Command command = controls_take_command(&controls);
    assert_true(command.act == ACT_THROW && point_equal(command.aim, point_at(7.9, 12.8)));
}

TEST(the_keys_alone_can_steer_a_throw_while_the_player_keeps_still) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_F);
    down(&controls, KEY_W);
    controls_locate(&controls, FACING_EAST, 0.5);
    assert_false(controls_take_command(&controls).moving);
    up(&controls, KEY_F);
    assert_true(point_equal(controls_take_command(&controls).aim, point_at(14, 7)));
    assert_true(controls_take_command(&controls).moving);
}

#define KIT "nightjar level 2\nmap\n.@ . . . . . .>\nend\nguard Ada at 4,0 face e\n"

static Controls controls_for(const Sim *sim) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    tool_pick_update(&controls.tools, sim->stage, sim->state);
    return controls;
}

TEST(a_key_or_the_wheel_goes_round_the_tools_that_are_left_and_one_that_runs_out_stays_picked) {
    const Sim *sim = sim_of_file(arena, KIT "whistle\nsmoke 1\ncoshes 1\n");
    Controls controls = controls_for(sim);
    static const struct {
        KeyCode key;
        Act act;
    } STEPS[] = {{KEY_P, ACT_WHISTLE},
                 {KEY_V, ACT_SMOKE},
                 {KEY_PAD_RIGHT_STICK, ACT_COSH},
                 {KEY_WHEEL_DOWN, ACT_WHISTLE},
                 {KEY_WHEEL_UP, ACT_COSH}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        tap(&controls, STEPS[i].key);
        tap(&controls, KEY_F);
        assert_int_equal(controls_take_command(&controls).act, STEPS[i].act);
    }
    controls_handle_on_card(&controls, (Input){INPUT_KEY_DOWN, .key = KEY_WHEEL_UP});
    sim->state->player.tools[TOOL_COSH] = 0;
    tool_pick_update(&controls.tools, sim->stage, sim->state);
    assert_int_equal(controls.tools.picked, TOOL_COSH);
    for (int i = 0; i < 3; i++) {
        tap(&controls, KEY_V);
    }
    assert_int_equal(controls.tools.picked, TOOL_WHISTLE);
}

TEST(the_first_press_picks_smoke_in_a_chase_and_the_cosh_behind_a_guard_whatever_was_picked) {
    for (int i = 0; i < 2 * TOOL_COUNT; i++) {
        const Sim *sim = sim_of_file(arena, KIT "stones 1\nwhistle\nsmoke 1\ncoshes 1\n");
        const Tool wanted = i < TOOL_COUNT ? TOOL_SMOKE : TOOL_COSH;
        sim->state->guards[0].mood = wanted == TOOL_SMOKE ? MOOD_CHASING : MOOD_CALM;
        sim->state->player.position = point_at(3.4, 0);
        Controls controls = controls_for(sim);
        controls.tools.picked = (Tool)(i % TOOL_COUNT);
        tap(&controls, KEY_V);
        assert_int_equal(controls.tools.picked, wanted);
        tool_pick_update(&controls.tools, sim->stage, sim->state);
        tap(&controls, KEY_V);
        assert_int_equal(controls.tools.picked, (wanted + 1) % TOOL_COUNT);
    }
}

TEST(a_tap_of_smoke_drops_it_underfoot_without_breaking_stride_and_a_hold_steers_it) {
    const Sim *sim = sim_of_file(arena, KIT "smoke 1\n");
    static const struct {
        KeyCode key;
        int ticks;
        bool is_steered;
    } PRESSES[] = {{KEY_F, 10, false}, {KEY_PAD_RIGHT_TRIGGER, 50, false}, {KEY_F, 50, true}};
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        Controls controls = controls_for(sim);
        down(&controls, KEY_D);
        down(&controls, PRESSES[i].key);
        bool has_stopped = false;
        for (int tick = 0; tick < PRESSES[i].ticks; tick++) {
            controls_locate(&controls, FACING_EAST, TICK_SECONDS);
            has_stopped |= !controls_take_command(&controls).moving;
        }
        up(&controls, PRESSES[i].key);
        const Command command = controls_take_command(&controls);
        assert_int_equal(command.act, ACT_SMOKE);
        assert_int_equal(has_stopped, PRESSES[i].is_steered);
        assert_near(real_of(command.aim.x), PRESSES[i].is_steered ? 13 : 10, 0.2);
    }
}

TEST(hammering_the_key_drops_one_pot_of_smoke_and_a_later_press_another) {
    Controls controls = controls_for(sim_of_file(arena, KIT "smoke 3\n"));
    for (int press = 0; press <= 6; press++) {
        gait_after(&controls, press < 6 ? 10 : 40);
        tap(&controls, KEY_F);
        assert_int_equal(controls_take_command(&controls).act,
                         press % 6 == 0 ? ACT_SMOKE : ACT_NONE);
    }
}

TEST(a_whistle_is_shown_while_held_on_the_move_and_can_be_cancelled) {
    Controls controls = controls_for(sim_of_file(arena, KIT "whistle\n"));
    down(&controls, KEY_D);
    down(&controls, KEY_F);
    assert_true(controls_show_aim(&controls) && controls_take_command(&controls).moving);
    tap(&controls, KEY_X);
    up(&controls, KEY_F);
    assert_false(controls_show_aim(&controls));
    assert_int_equal(controls_take_command(&controls).act, ACT_NONE);
}

TEST(a_look_starts_ahead_follows_the_keys_or_the_pointer_and_ends_with_its_key) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_SPACE);
    controls_locate(&controls, FACING_EAST, 0);
    assert_near(controls.look.x, 1, 1e-9);
    down(&controls, KEY_W);
    controls_locate(&controls, FACING_EAST, 0);
    assert_false(controls_take_command(&controls).moving);
    up(&controls, KEY_W);
    controls_locate(&controls, FACING_EAST, 0);
    assert_near(controls.look.y, -1, 1e-9);
    controls_handle(&controls, (Input){INPUT_POINTER, .pointer = {0.3, 0.5}});
    controls_locate(&controls, FACING_EAST, 0);
    assert_near(controls.look.x, -0.5, 1e-9);
    up(&controls, KEY_SPACE);
    controls_locate(&controls, FACING_EAST, 0);
    assert_near(vec_length(controls.look), 0, 0);
}

TEST(the_mouse_alone_can_walk) {
    Controls controls = {.settings = &DEFAULT_SETTINGS};
    down(&controls, KEY_MOUSE_RIGHT);
    controls_locate(&controls, FACING_EAST, 0);
    const Command command = controls_take_command(&controls);
    assert_true(command.moving && command.degrees == 180 && command.gait == GAIT_WALK);
    up(&controls, KEY_MOUSE_RIGHT);
    assert_false(controls_take_command(&controls).moving);
}

TEST(the_game_runs_at_sixty_ticks_a_second_at_any_frame_rate) {
    static const int RATES[] = {20, 59, 144};
    const Stage *stage = sim_of(arena, "map\n.@ .>\nend")->stage;
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Run run = run_start(arena, stage, NULL, NULL);
        Controls controls = {.settings = &DEFAULT_SETTINGS};
        for (int frame = 0; frame < 10 * RATES[i]; frame++) {
            run_add_time(&run, 1.0 / RATES[i]);
            while (run_tick(&run, &controls)) {
            }
        }
        assert_near(run.sim->state->tick + run_moment(&run).blend, 600, 1e-6);
    }
}

TEST(a_hint_names_the_key_for_a_tool_that_the_belt_does) {
    (void)arena;
    const Bindings *bindings = &DEFAULT_SETTINGS.bindings;
    const HintKeys typing = tool_prompts_hint_keys(bindings, DEVICE_KEYBOARD, false);
    const HintKeys pointing = tool_prompts_hint_keys(bindings, DEVICE_KEYBOARD, true);
    assert_string_equal(hint_key(&typing, text_of("throw"))->chars, "F");
    assert_string_equal(hint_key(&pointing, text_of("throw"))->chars, "Left mouse");
}

SUITE(
    CASE(a_hint_names_the_key_for_a_tool_that_the_belt_does),
    CASE(letters_and_arrows_combine_and_opposites_cancel),
    CASE(a_tap_between_two_ticks_still_counts_once),
    CASE(a_stone_is_aimed_while_the_button_is_down_and_thrown_when_it_is_let_go),
    CASE(the_other_button_or_losing_focus_drops_the_throw),
    CASE(crouch_lasts_while_held_or_from_one_tap_to_the_next),
    CASE(losing_focus_lets_go_of_every_key), CASE(each_grip_holds_or_toggles_as_it_says),
    CASE(a_toggled_crouch_does_not_outlast_a_change_to_holding),
    CASE(a_stick_moves_on_any_bearing_and_ignores_a_tremor),
    CASE(a_gentle_tilt_creeps_and_letting_go_does_not_stand_up),
    CASE(a_creep_that_is_taken_up_again_ends_with_a_firm_tilt),
    CASE(the_right_stick_aims_as_far_as_it_is_tilted),
    CASE(the_keys_alone_can_steer_a_throw_while_the_player_keeps_still),
    CASE(a_key_or_the_wheel_goes_round_the_tools_that_are_left_and_one_that_runs_out_stays_picked),
    CASE(the_first_press_picks_smoke_in_a_chase_and_the_cosh_behind_a_guard_whatever_was_picked),
    CASE(a_tap_of_smoke_drops_it_underfoot_without_breaking_stride_and_a_hold_steers_it),
    CASE(hammering_the_key_drops_one_pot_of_smoke_and_a_later_press_another),
    CASE(a_whistle_is_shown_while_held_on_the_move_and_can_be_cancelled),
    CASE(a_look_starts_ahead_follows_the_keys_or_the_pointer_and_ends_with_its_key),
    CASE(the_mouse_alone_can_walk), CASE(the_game_runs_at_sixty_ticks_a_second_at_any_frame_rate))
