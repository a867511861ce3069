#include "tests/screens/design_fixture.h"

#include "engine/system/system.h"

#include <string.h>

#define PATH NIGHTJAR_SCRATCH_DIR "/tools.level"
#define ROW ". . . . . . . . . . . . . .\n"
#define FIELD                                                                                      \
    "nightjar level 2\nmap\n.@ . . . . . . . . . . . . .>\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW   \
    "end\n"
#define HUT "room hut (2 2) (6 5) // home\ndoor (4 5)\n"

enum { WIDTH = 800, HEIGHT = 600 };

static Fixture *open_field(Arena *arena, const char *statements) {
    return open_design(arena, PATH, arena_printf(arena, FIELD "%s", statements), WIDTH, HEIGHT);
}

static void button(const Fixture *fixture, InputKind kind) {
    designer_handle(fixture->designer, (Input){kind, .key = KEY_MOUSE_LEFT});
}

static void drag(const Fixture *fixture, Vec from, Vec to) {
    point_at_place(fixture, from);
    button(fixture, INPUT_KEY_DOWN);
    point_at_place(fixture, to);
    button(fixture, INPUT_KEY_UP);
}

static void click(const Fixture *fixture, double x, double y) {
    drag(fixture, (Vec){x, y}, (Vec){x, y});
}

static void choose(Arena *arena, const Fixture *fixture, const char *label) {
    const Overlay overlay = designer_overlay(fixture->designer);
    const Panel panel = inspector_lay_out(fixture->designer, &overlay, arena);
    for (int i = 0; i < panel.controls.count; i++) {
        if (text_is(panel.controls.items[i].text, label)) {
            const Vec middle = pane_point(panel.controls.items[i].pane, 0.5, 0.5);
            designer_handle(
                fixture->designer,
                (Input){INPUT_POINTER, .pointer = {middle.x / WIDTH, middle.y / HEIGHT}});
            tap(fixture, KEY_MOUSE_LEFT, 0);
            return;
        }
    }
    fail_msg("the inspector has no '%s'", label);
}

static void assert_saves(Arena *arena, const Fixture *fixture, const char *statements) {
    tap(fixture, KEY_S, 's');
    assert_string_equal(read_file(arena, PATH) + strlen(FIELD), statements);
}

TEST(a_house_is_built_by_dragging_and_clicking_and_undone_step_by_step) {
    Fixture *fixture = open_field(arena, "");
    tap(fixture, KEY_H, 0);
    choose(arena, fixture, "timber");
    drag(fixture, (Vec){2.1, 1.9}, (Vec){5.9, 5.1});
    tap(fixture, KEY_O, 0);
    click(fixture, 4.05, 4.7);
    click(fixture, 10, 7);
    assert_contains(fixture->designer->notice, "goes in a wall");
    tap(fixture, KEY_M, 0);
    click(fixture, 2.3, 3.5);
    tap(fixture, KEY_J, 0);
    drag(fixture, (Vec){6.1, 2.1}, (Vec){9, 2.1});
    click(fixture, 8, 5);
    click(fixture, 10, 5);
    click(fixture, 10, 7);
    tap(fixture, KEY_ENTER, 0);
    assert_saves(
        arena, fixture,
        "\nroom room-1 (2 2) (6 5) walls timber\n\ndoor (4 5)\n\nprop table (2.47 3.5) face e\n\n"
        "wall (6 2) (9 2)\nwall (8 5) (10 5) (10 7)\n");
    for (int i = 0; i < 5; i++) {
        assert_string_not_equal(fixture->document.draft.bytes.chars, FIELD);
        tap(fixture, KEY_Z, 'z');
    }
    assert_saves(arena, fixture, "");
    close_fixture(fixture);
}

TEST(a_round_is_laid_and_its_stops_are_dragged_added_and_deleted) {
    Fixture *fixture = open_field(arena, "");
    tap(fixture, KEY_U, 0);
    drag(fixture, (Vec){3, 3}, (Vec){1, 3});
    click(fixture, 9, 3);
    click(fixture, 9, 7);
    click(fixture, 3, 3);
    assert_saves(arena, fixture, "\nguard Ada loop (3 3) wait 2s face w  (9 3) (9 7)\n");
    tap(fixture, KEY_ESCAPE, 0);
    drag(fixture, (Vec){9, 7}, (Vec){10, 7});
    drag(fixture, (Vec){6, 3}, (Vec){6, 2});
    choose(arena, fixture, "n");
    click(fixture, 9, 3);
    tap(fixture, KEY_DELETE, 0);
    assert_saves(arena, fixture, "\nguard Ada loop (3 3) wait 2s face w  (6 2) face n (10 7)\n");
    close_fixture(fixture);
}

TEST(a_drag_is_one_action_which_escape_takes_back_and_which_keeps_an_outside_edit) {
    Fixture *fixture = open_field(arena, HUT);
    point_at_place(fixture, (Vec){2, 4.25});
    button(fixture, INPUT_KEY_DOWN);
    point_at_place(fixture, (Vec){3, 4.25});
    pass_frame(fixture);
    assert_near(real_of(fixture->designer->stage->level->rooms.list.items[0].middle.x), 5, 0.001);
    tap(fixture, KEY_ESCAPE, 0);
    button(fixture, INPUT_KEY_UP);
    assert_false(designer_has_unsaved(fixture->designer));

    button(fixture, INPUT_KEY_DOWN);
    point_at_place(fixture, (Vec){3, 4.25});
    write_file(PATH, FIELD "par 9s\n" HUT);
    pass_frame(fixture);
    button(fixture, INPUT_KEY_UP);
    drag(fixture, (Vec){2, 4.25}, (Vec){4, 4.25});
    assert_saves(arena, fixture, "par 9s\nroom hut (4 2) (8 5) // home\ndoor (6 5)\n");
    tap(fixture, KEY_Z, 'z');
    assert_saves(arena, fixture, "par 9s\n" HUT);
    close_fixture(fixture);
}

TEST(a_box_selects_several_to_change_copy_and_delete) {
    Fixture *fixture = open_field(arena, "lamp (2 2)\nlamp (3 3)\nlamp (9 3)\n");
    drag(fixture, (Vec){1, 1}, (Vec){4, 4});
    choose(arena, fixture, "dark");
    tap(fixture, KEY_X, 'x');
    point_at_place(fixture, (Vec){6.5, 6.5});
    tap(fixture, KEY_V, 'v');
    assert_saves(arena, fixture, "lamp (9 3)\nlamp (6 6) dark\nlamp (7 7) dark\n");
    tap(fixture, KEY_DELETE, 0);
    assert_saves(arena, fixture, "lamp (9 3)\n");
    close_fixture(fixture);
}

TEST(an_event_takes_two_clicks_and_the_map_shows_what_it_changes) {
    Fixture *fixture = open_field(arena, HUT "lever winch (9 3)\n");
    tap(fixture, KEY_E, 0);
    click(fixture, 9, 3);
    click(fixture, 4, 5);
    assert_saves(arena, fixture,
                 "room hut (2 2) (6 5) // home\ndoor (4 5) name door-1\nlever winch (9 3)\n\n"
                 "when pulled winch then open door-1\n");
    settle(fixture);
    assert_near(designer_scene(fixture->designer)->door_swings[0], 1, 0.001);
    tap(fixture, KEY_ESCAPE, 0);
    tap(fixture, KEY_ESCAPE, 0);
    pass_frame(fixture);
    assert_near(designer_scene(fixture->designer)->door_swings[0], 0, 0.001);
    close_fixture(fixture);
}

TEST(a_stop_waits_only_if_it_was_dragged_and_a_sent_round_is_laid_and_edited_alike) {
    Fixture *fixture = open_field(arena, HUT "loot cup (3 3)\n");
    tap(fixture, KEY_U, 0);
    click(fixture, 8, 2);
    click(fixture, 11, 2);
    tap(fixture, KEY_E, 0);
    click(fixture, 3, 3);
    click(fixture, 8, 2);
    drag(fixture, (Vec){4, 5.25}, (Vec){6, 5.25});
    click(fixture, 9, 7);
    for (int i = 0; i < 3; i++) {
        tap(fixture, KEY_ESCAPE, 0);
    }
    drag(fixture, (Vec){4, 5.25}, (Vec){4, 6});
    assert_saves(arena, fixture,
                 HUT "loot cup (3 3)\n\nguard Ada pace (8 2) (11 2)\n\n"
                     "when taken cup then send Ada pace (4 6) wait 2s face e  (9 7)\n");
    close_fixture(fixture);
}

TEST(a_tool_outlives_a_paste_and_the_loss_of_its_key) {
    Fixture *fixture = open_field(arena, HUT "key iron (9 2)\nlamp (9 6)\nlamp (10 6)\n");
    tap(fixture, KEY_O, 0);
    choose(arena, fixture, "iron");
    tap(fixture, KEY_ESCAPE, 0);
    click(fixture, 9, 2);
    tap(fixture, KEY_DELETE, 0);
    drag(fixture, (Vec){8, 5}, (Vec){11, 7});
    tap(fixture, KEY_X, 'x');
    tap(fixture, KEY_U, 0);
    click(fixture, 9.5, 3);
    tap(fixture, KEY_V, 'v');
    click(fixture, 12, 7);
    tap(fixture, KEY_O, 0);
    click(fixture, 4, 2);
    tap(fixture, KEY_S, 's');
    assert_contains(read_file(arena, PATH), "door (4 2)\n");
    assert_int_equal(fixture->document.draft.level->guards.count, 2);
    close_fixture(fixture);
}

TEST(the_route_goes_via_a_click_and_is_saved_as_a_proof_that_replaces_nothing) {
    const char *first = NIGHTJAR_SCRATCH_DIR "/tools.replay";
    const char *second = NIGHTJAR_SCRATCH_DIR "/tools-2.replay";
    Fixture *fixture = open_field(arena, "");
    write_file(first, "mine");
    system_remove_file(second);
    const Ticks straight = designer_analysis(fixture->designer)->commands.count;
    tap(fixture, KEY_V, 0);
    click(fixture, 6, 7);
    settle(fixture);
    assert_true(designer_analysis(fixture->designer)->commands.count > straight * 5 / 4);
    choose(arena, fixture, "Save as a proof");
    assert_string_equal(read_file(arena, first), "mine");
    assert_contains(read_file(arena, second), "level tools.level\n");
    const char *steps = strstr(read_file(arena, second), "\n\n");
    const char *messages = NULL;
    const Sim *sim = try_replay(
        arena, arena_printf(arena, "nightjar replay 1\nlevel begin\n" FIELD "level end%s", steps),
        &messages);
    assert_true(messages[0] == '\0' && sim->state->outcome == OUTCOME_WON);
    close_fixture(fixture);
}

TEST(a_click_on_another_guard_brings_a_round_into_step) {
    Fixture *fixture = open_field(
        arena, "guard Ada pace (5 5) wait 2s (12 5)\nguard Bo pace (5 7) wait 1s (10.5 7)\n");
    choose(arena, fixture, "Bo");
    const RoundTimings *timings = &designer_analysis(fixture->designer)->timings;
    assert_false(round_cadence(timings->items[0].period, timings->items[1].period).is_in_step);
    choose(arena, fixture, "Ada");
    settle(fixture);
    assert_int_equal(timings->items[0].period, timings->items[1].period);
    close_fixture(fixture);
}

static Input random_input(Rng *rng) {
    static const KeyCode KEYS[] = {KEY_ESCAPE,    KEY_ESCAPE, KEY_ESCAPE, KEY_ESCAPE,
                                   KEY_TAB,       KEY_H,      KEY_J,      KEY_O,
                                   KEY_M,         KEY_N,      KEY_U,      KEY_E,
                                   KEY_T,         KEY_DELETE, KEY_ENTER,  KEY_RIGHT_BRACKET,
                                   KEY_LEFT_SHIFT};
    const int choice = rng_between(rng, 0, 19);
    const InputKind press = choice % 2 ? INPUT_KEY_DOWN : INPUT_KEY_UP;
    if (choice < 8) {
        const double across = choice == 0 ? real_random(rng, 0.75, 1) : real_random(rng, 0.2, 0.7);
        return (Input){INPUT_POINTER, .pointer = {across, real_random(rng, 0.1, 0.75)}};
    }
    if (choice < 16) {
        return (Input){press, .key = KEY_MOUSE_LEFT};
    }
    if (choice == 16) {
        return (Input){INPUT_KEY_DOWN, KEY_Z, .shortcut = "zycvdx"[rng_between(rng, 0, 5)]};
    }
    return (Input){press, .key = KEYS[rng_between(rng, 0, COUNT_OF(KEYS) - 1)]};
}

TEST(whatever_is_done_keeps_the_comments_and_can_be_undone_to_the_byte) {
    const char *statements =
        HUT "// A note.\nloot cup hut\nguard Ada loop (8 2) (11 2) (11 6) // round\n"
            "key iron on Ada\nwhen taken $ then send Ada at 9,8 face n\n";
    Fixture *fixture = open_field(arena, statements);
    Rng rng = {1};
    for (int i = 0; i < 6000; i++) {
        designer_handle(fixture->designer, random_input(&rng));
        if (i % 300 == 0) {
            pass_frame(fixture);
        }
    }
    designer_handle(fixture->designer, (Input){.kind = INPUT_FOCUS_LOST});
    tap(fixture, KEY_B, 0);
    const char *edited = fixture->document.draft.bytes.chars;
    assert_true(strstr(edited, "// home") && strstr(edited, "// A note.") &&
                strstr(edited, "// round"));
    assert_true(fixture->document.history.done > 50);
    while (fixture->document.history.done > 0) {
        tap(fixture, KEY_Z, 'z');
    }
    assert_string_equal(fixture->document.draft.bytes.chars + strlen(FIELD), statements);
    close_fixture(fixture);
}

SUITE(CASE(a_house_is_built_by_dragging_and_clicking_and_undone_step_by_step),
      CASE(a_round_is_laid_and_its_stops_are_dragged_added_and_deleted),
      CASE(a_drag_is_one_action_which_escape_takes_back_and_which_keeps_an_outside_edit),
      CASE(a_box_selects_several_to_change_copy_and_delete),
      CASE(an_event_takes_two_clicks_and_the_map_shows_what_it_changes),
      CASE(a_stop_waits_only_if_it_was_dragged_and_a_sent_round_is_laid_and_edited_alike),
      CASE(a_tool_outlives_a_paste_and_the_loss_of_its_key),
      CASE(the_route_goes_via_a_click_and_is_saved_as_a_proof_that_replaces_nothing),
      CASE(a_click_on_another_guard_brings_a_round_into_step),
      CASE(whatever_is_done_keeps_the_comments_and_can_be_undone_to_the_byte))
