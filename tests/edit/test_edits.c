#include "tests/support.h"

#include "game/edit/add.h"
#include "game/edit/remove.h"
#include "game/edit/reshape.h"
#include "game/edit/selection.h"
#include "game/edit/snap.h"
#include "game/edit/transform.h"

#include <string.h>

#define ROW ". . . . . . . . . . . . . . . .\n"
#define FIELD(first)                                                                               \
    "nightjar level 2\nmap\n" first                                                                \
    " . . . . . . . . . . . .\n" ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW ROW "end\n"
#define HEAD FIELD(".@ . . .>")
#define HUT "room hut (2 2) (6 5) // home\ndoor (4 5)\n"

typedef struct Editor {
    LevelEdit edit;
    Objects objects;
} Editor;

static Editor editor_of_bytes(Arena *arena, Text bytes) {
    const char *messages = NULL;
    const Level *level = try_level(arena, bytes, &messages);
    assert_string_equal(messages, "");
    return (Editor){{arena, level, .bytes = bytes}, objects_list(arena, level)};
}

static Editor editor_of(Arena *arena, const char *statements) {
    return editor_of_bytes(arena, text_of(arena_printf(arena, HEAD "%s", statements)));
}

// The one in whose statement or cell this text first comes, after the header.
static int index_of(const Editor *editor, const char *text) {
    const char *found = strstr(text_copy(editor->edit.arena, editor->edit.level->text), text);
    assert_non_null(found);
    const int from_end = (int)strlen(found);
    const Text all = editor->edit.level->text;
    const int index = objects_written_at(&editor->objects, text_skip(all, all.length - from_end));
    assert_int_not_equal(index, NO_OBJECT);
    return index;
}

static const Object *object_of(const Editor *editor, const char *text) {
    return &editor->objects.list.items[index_of(editor, text)];
}

static const Selection *only(const Editor *editor, const char *text) {
    Selection *selection = ARENA_NEW(editor->edit.arena, Selection, 1);
    ARRAY_PUSH(editor->edit.arena, selection, index_of(editor, text));
    return selection;
}

static void assert_file(Editor *editor, const char *text) {
    assert_null(editor->edit.refusal);
    const Text bytes = level_edit_finish(&editor->edit);
    assert_string_equal(text_copy(editor->edit.arena, bytes), text);
    *editor = editor_of_bytes(editor->edit.arena, bytes);
}

static void assert_gives(Editor *editor, const char *statements) {
    assert_file(editor, arena_printf(editor->edit.arena, HEAD "%s", statements));
}

static void transform(Editor *editor, const char *text, Transform how) {
    const Selection all =
        selection_with_contents(editor->edit.arena, &editor->objects, only(editor, text));
    transform_objects(&editor->edit, &editor->objects, &all, how);
}

static void set(Editor *editor, const char *text, int stop, Property property, const char *value) {
    const PropertyOwner owner = {object_of(editor, text), stop};
    assert_true(property_applies(property, owner));
    property_set(&editor->edit, owner, property, text_of(value));
}

static void add(Editor *editor, ObjectKind kind, Point place, const PropertyValues *values) {
    add_object(&editor->edit, &editor->objects,
               (NewObject){kind, {&place, 1}, .facing = "n", .values = values});
}

TEST(a_new_statement_goes_after_its_kind_with_a_name_of_its_own) {
    static const PropertyValues USUAL = {0};
    const PropertyValues hound = {
        {[PROPERTY_GUARD_KIND] = text_of("hound"), [PROPERTY_DELAY] = text_of("2s")}};
    Editor editor = editor_of(arena, "  guard Ada at 1,1 face e // first\n\npar 9s\n// The end.");
    add(&editor, OBJECT_GUARD, point_at(3.25, 4), &hound);
    add(&editor, OBJECT_KEY, hex_centre((Cell){2, 3}), &USUAL);
    add(&editor, OBJECT_KEY, hex_corner((Cell){2, 3}, CORNER_N), &USUAL);
    const char *text = text_copy(arena, level_edit_finish(&editor.edit));
    assert_contains(text, "// first\n  guard Bo as hound at (3.25 4) face n delay 2s\n\npar 9s\n// "
                          "The end.\n\nkey brass 2,3\nkey iron ");
    editor = editor_of_bytes(arena, text_of(text));
    assert_true(
        point_equal(object_of(&editor, "key iron")->position, hex_corner((Cell){2, 3}, CORNER_N)));
}

TEST(a_second_piece_of_loot_leaves_no_dollar_sign_in_doubt) {
    static const PropertyValues USUAL = {0};
    Editor editor =
        editor_of(arena, "loot cup (5 5)\nlamp $\nhint cup-place Hi\nplace cup-place 2,2\n");
    add(&editor, OBJECT_LOOT, point_at(7, 7), &USUAL);
    assert_gives(
        &editor,
        "loot cup (5 5)\nloot chest (7 7)\nlamp (5 5)\nhint cup-place Hi\nplace cup-place 2,2\n");
}

TEST(a_room_moves_with_all_that_is_in_it_and_names_are_kept) {
    Editor editor =
        editor_of(arena, HUT "prop table hut\nlamp (3 3)\nlamp (9 3)\nguard Ada pace (3 4) (9 4)\n"
                             "when entered hut then douse (3 3.5)\n");
    transform(&editor, "room", (Transform){.offset = point_at(1.5, 0.25)});
    assert_gives(&editor,
                 "room hut (3.5 2.25) (7.5 5.25) // home\ndoor (5.5 5.25)\nprop table hut\n"
                 "lamp (4.5 3.25)\nlamp (9 3)\nguard Ada pace (3 4) (9 4)\n"
                 "when entered hut then douse (4.5 3.75)\n");
    transform(&editor, "prop", (Transform){.offset = point_at(0, 1)});
    assert_contains(text_copy(arena, level_edit_finish(&editor.edit)), "prop table (5.5 4.75)\n");
}

TEST(turning_turns_facings_too_and_four_quarter_turns_change_nothing) {
    const char *start = HUT "prop bed (3 3)\nguard Ada at (5 4) face ne\n";
    const Transform quarter = {point_at(4, 3.5), .degrees = 90};
    Editor editor = editor_of(arena, start);
    transform(&editor, "room", quarter);
    assert_gives(&editor,
                 "room hut (5.5 1.5) (2.5 5.5) // home\ndoor (2.5 3.5)\nprop bed (4.5 2.5) face w\n"
                 "guard Ada at (3.5 4.5) face se\n");
    for (int i = 0; i < 2; i++) {
        transform(&editor, "room", quarter);
        editor = editor_of_bytes(arena, level_edit_finish(&editor.edit));
    }
    transform(&editor, "room", quarter);
    assert_gives(&editor, start);
    transform(&editor, "room", (Transform){quarter.pivot, .degrees = 45});
    editor = editor_of_bytes(arena, level_edit_finish(&editor.edit));
    assert_near((double)object_of(&editor, "room")->room->area / FIXED_ONE / FIXED_ONE, 12, 0.05);
}

TEST(a_mark_moves_to_a_cell_that_has_none) {
    Editor editor = editor_of_bytes(arena, text_of(FIELD(".1@ *2 .a .>")));
    transform(&editor, ".1@", (Transform){.offset = point_at(0.9, 0.1)});
    assert_file(&editor, FIELD(".1 *2@ .a .>"));
    transform(&editor, "*2@", (Transform){.offset = point_at(1, 0)});
    assert_string_equal(editor.edit.refusal, "cell 2,0 has a mark already");
}

TEST(a_copy_has_new_names_and_its_own_locks) {
    Editor editor = editor_of(arena, "room hut (2 2) (6 5)\ndoor (4 5) locked iron name front\n"
                                     "guard Ada at hut face s\nkey iron on Ada\n");
    const Selection all = selection_with_contents(arena, &editor.objects, only(&editor, "room"));
    transform_copy(&editor.edit, &editor.objects, &editor.objects, &all, point_at(6, 0));
    assert_gives(&editor,
                 "room hut (2 2) (6 5)\nroom hut-2 (8 2) (12 5)\n"
                 "door (4 5) locked iron name front\ndoor (10 5) locked brass name front-2\n"
                 "guard Ada at hut face s\nguard Bo at (10 3.5) face s\n"
                 "key iron on Ada\nkey brass on Bo\n");
}

TEST(openings_go_with_the_side_that_is_dragged) {
    enum { SOUTH_SIDE = 6 };
    Editor editor =
        editor_of(arena, HUT "window (2 3)\nroom tower round (11 4) radius 2\ndoor (11 6)\n");
    reshape_move(&editor.edit, &editor.objects, object_of(&editor, "room"), SOUTH_SIDE,
                 point_at(9, 7));
    reshape_move(&editor.edit, &editor.objects, object_of(&editor, "room tower"), 0,
                 point_at(14, 4));
    editor = editor_of_bytes(arena, level_edit_finish(&editor.edit));
    assert_contains(editor.edit.bytes.chars, "room hut (2 2) (6 7) // home\ndoor (4 7)\nwindow (2 "
                                             "3)\nroom tower round (11 4) radius 3\n");
    assert_near(real_of(object_of(&editor, "door (11")->position.y), 7, 0.1);
}

TEST(a_sentry_with_a_second_stop_paces_and_without_it_stands_again) {
    Editor editor = editor_of(arena, "guard Ada at 2,2 face e asleep // tired\n");
    reshape_insert_after(&editor.edit, object_of(&editor, "guard"), 0,
                         (NewStop){.place = point_at(5, 5)});
    assert_gives(&editor, "guard Ada pace 2,2 wait 2s face e  (5 5) asleep // tired\n");
    set(&editor, "guard", 1, PROPERTY_STOP_FACING, "n");
    set(&editor, "guard", 0, PROPERTY_WAIT, "0s");
    set(&editor, "guard", NO_HANDLE, PROPERTY_PATROL, "loop");
    assert_gives(&editor, "guard Ada loop 2,2 face e  (5 5) face n asleep // tired\n");
    reshape_remove(&editor.edit, object_of(&editor, "guard"), 0);
    assert_gives(&editor, "guard Ada at (5 5) face n asleep // tired\n");
}

TEST(an_option_is_added_changed_or_dropped_where_it_belongs) {
    Editor editor = editor_of(arena, "room hut (2 2) (6 5) floor rug\nwall (8 1) (8 4)\n"
                                     "loot cup hut called the cup\nguard Ada at 9,9 face e\n");
    set(&editor, "room", NO_HANDLE, PROPERTY_FLOOR, "flags");
    set(&editor, "wall", NO_HANDLE, PROPERTY_LOW, "low");
    set(&editor, "loot", NO_HANDLE, PROPERTY_LOOT_KIND, "chalice");
    set(&editor, "loot", NO_HANDLE, PROPERTY_CARRIER, "Ada");
    set(&editor, "guard", NO_HANDLE, PROPERTY_GUARD_KIND, "hound");
    assert_gives(&editor,
                 "room hut (2 2) (6 5)\nwall low (8 1) (8 4)\n"
                 "loot cup on Ada as chalice called the cup\nguard Ada as hound at 9,9 face e\n");
    assert_string_equal(property_stepped(arena, PROPERTY_WAIT, text_of("90 ticks"), 1).chars, "2s");
    assert_string_equal(property_stepped(arena, PROPERTY_WIDTH, text_of("0.7"), -1).chars, "0.6");
}

TEST(deleting_takes_only_what_cannot_do_without_and_no_comment) {
    Editor editor =
        editor_of(arena, HUT "lamp hut\nwall (9 1) (9 6)\ndoor (9 3) locked iron open\n"
                             "guard Ada at 9,9 face e\nkey iron on Ada\ntalk Ada Hm.\n"
                             "set guard.range 3 for Ada\nwhen entered hut then wake Ada\n");
    assert_int_equal(remove_objects(&editor.edit, &editor.objects, only(&editor, "guard")), 4);
    assert_gives(&editor, HUT "lamp hut\nwall (9 1) (9 6)\ndoor (9 3) open\n");
    assert_int_equal(remove_objects(&editor.edit, &editor.objects, only(&editor, "room")), 1);
    assert_gives(&editor, "// home\nlamp (4 3.5)\nwall (9 1) (9 6)\ndoor (9 3) open\n");
    remove_objects(&editor.edit, &editor.objects, only(&editor, ".>"));
    assert_contains(editor.edit.refusal, "needs an exit");
}

TEST(an_event_does_not_pass_to_the_next_lamp_when_its_own_is_deleted) {
    Editor editor =
        editor_of(arena, "lamp (3 3)\nlamp (4 3)\nbell 9,9\nwhen alarm then douse (3 3)\n");
    remove_objects(&editor.edit, &editor.objects, only(&editor, "lamp"));
    assert_gives(&editor, "lamp (4 3)\nbell 9,9\n");
}

TEST(nor_does_it_pass_to_a_new_one_that_is_nearer) {
    static const PropertyValues USUAL = {0};
    Editor editor = editor_of(arena, "lamp (3 3)\nbell 9,9\nwhen alarm then douse (4 3)\n");
    add(&editor, OBJECT_LAMP, point_at(4.25, 3), &USUAL);
    assert_gives(&editor, "lamp (3 3)\nlamp (4.25 3)\nbell 9,9\nwhen alarm then douse (3 3)\n");
}

TEST(a_corner_that_is_written_twice_is_one_corner) {
    Editor editor = editor_of(arena, "room hut (2 2) (6 2) (6 5) (2 2)\n");
    assert_false(reshape_can_remove(object_of(&editor, "room")));
    reshape_move(&editor.edit, &editor.objects, object_of(&editor, "room"), 0, point_at(1, 1));
    assert_gives(&editor, "room hut (1 1) (6 2) (6 5) (1 1)\n");
}

TEST(a_stop_keeps_its_own_wait_and_a_guard_what_it_carries) {
    Editor editor = editor_of(
        arena, HUT "guard Ada loop (3 3) (9 3) (9 6) as hound wait 5s\nkey iron on Ada\n");
    const Selection held = selection_with_contents(arena, &editor.objects, only(&editor, "room"));
    assert_false(selection_has(&held, index_of(&editor, "key")));
    set(&editor, "guard", 2, PROPERTY_WAIT, "4s");
    assert_gives(&editor,
                 HUT "guard Ada loop (3 3) (9 3) (9 6) as hound wait 4s\nkey iron on Ada\n");
    reshape_remove(&editor.edit, object_of(&editor, "guard"), 2);
    assert_contains(editor.edit.refusal, "'as' is among");
}

TEST(an_event_puts_its_target_in_the_other_state) {
    Editor editor = editor_of(arena, HUT "lever winch 9,9\nlamp (8 8) dark name beacon\n");
    add_event(&editor.edit, object_of(&editor, "room"), object_of(&editor, "door"), NULL);
    add_event(&editor.edit, object_of(&editor, "lever"), object_of(&editor, "lamp"), NULL);
    assert_gives(&editor,
                 "room hut (2 2) (6 5) // home\ndoor (4 5) name door-1\nlever winch 9,9\nlamp (8 "
                 "8) dark name beacon\n\n"
                 "when entered hut then shut door-1\nwhen pulled winch then light beacon\n");
}

TEST(points_snap_to_corners_then_walls_then_lines_then_the_grid) {
    static const double CASES[][4] = {
        {6.2, 5.2, 6.1, 5.1}, {4.1, 5.25, 4, 5.1}, {6.2, 8.1, 6.1, 8}, {9.2, 8.3, 9, 8.5}};
    const Editor editor = editor_of(arena, "room hut (2.1 2.1) (6.1 5.1)\n");
    Snapper snapper = {&editor.objects, &(Selection){0}, FIXED_MILLI(300)};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Point point = snap_corner(snapper, point_at(CASES[i][0], CASES[i][1]));
        assert_near(real_of(point.x), CASES[i][2], 1e-4);
        assert_near(real_of(point.y), CASES[i][3], 1e-4);
    }
    const PropKind shelf = {"shelf", PROP_TALL, 1000, 400, .height = 800};
    const Prop prop =
        snap_prop(snapper, (Prop){&shelf, point_at(5.8, 3.55), .facing = PROP_FACING_SOUTH});
    assert_true(point_within(prop.position, point_at(5.75, 3.5), 2) &&
                prop.facing == prop_facing_of(DEGREES(270)));
    snapper.reach = 0;
    assert_true(
        point_within(snap_corner(snapper, point_at(6.123, 5.111)), point_at(6.12, 5.11), 2));
}

TEST(a_click_takes_the_smallest_thing_there) {
    static const struct {
        double x, y;
        const char *text;
    } CASES[] = {{3.3, 3, "loot"}, {2.6, 3.1, "prop"}, {4, 5, "door"},
                 {2, 4.5, "room"}, {5, 3, "room"},     {10, 3, "guard"}};
    const Editor editor =
        editor_of(arena, HUT "prop table (3 3)\nloot cup (3.3 3)\nguard Ada pace (8 3) (12 3)\n");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const ObjectHit hit = selection_hit(&editor.objects, point_at(CASES[i].x, CASES[i].y),
                                            FIXED_MILLI(200), true);
        assert_int_equal(hit.object, index_of(&editor, CASES[i].text));
        assert_int_equal(hit.is_floor, i == 4);
    }
    assert_int_equal(
        selection_hit(&editor.objects, point_at(10, 3), FIXED_MILLI(200), false).object, NO_OBJECT);
}

TEST(a_file_keeps_its_encoding_and_line_ends) {
    static const PropertyValues USUAL = {0};
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        Editor editor = editor_of_bytes(
            arena, resaved(arena, HEAD "// Café\nlamp (1 1)\nbell (2 2)\nlever é (3 3)\n", way));
        add(&editor, OBJECT_LAMP, point_at(4, 4), &USUAL);
        level_edit_remove(&editor.edit, object_of(&editor, "bell")->statement);
        transform(&editor, "lever", (Transform){.offset = point_at(1, 0)});
        assert_true(text_equal(
            level_edit_finish(&editor.edit),
            resaved(arena, HEAD "// Café\nlamp (1 1)\nlamp (4 4)\nlever é (4 3)\n", way)));
    }
}

TEST(a_fault_is_of_the_object_it_points_at_and_not_the_first_on_its_line) {
    const Editor editor = editor_of(arena, HUT);
    const Level *level = editor.objects.level;
    Report report = {0};
    report_file_error(&report, "f", "of the file");
    report_add(&report, SEVERITY_ERROR, level->source, level_cell_word(level, (Cell){1, 0}),
               "bare");
    report_add(&report, SEVERITY_ERROR, level->source, level_cell_word(level, (Cell){3, 0}),
               "exit");
    report_add(&report, SEVERITY_ERROR, level->source, object_of(&editor, "room")->name, "room");
    for (int i = 0; i < report.diagnostics.count; i++) {
        const Diagnostic *diagnostic = &report.diagnostics.items[i];
        const Text about = text_of(diagnostic->message);
        assert_int_equal(objects_at_fault(&editor.objects, diagnostic),
                         text_is(about, "exit")   ? index_of(&editor, ".>")
                         : text_is(about, "room") ? index_of(&editor, "room")
                                                  : NO_OBJECT);
    }
    assert_int_equal(report.diagnostics.count, 4);
    report_free(&report);
}

SUITE(CASE(a_fault_is_of_the_object_it_points_at_and_not_the_first_on_its_line),
      CASE(a_new_statement_goes_after_its_kind_with_a_name_of_its_own),
      CASE(a_second_piece_of_loot_leaves_no_dollar_sign_in_doubt),
      CASE(a_room_moves_with_all_that_is_in_it_and_names_are_kept),
      CASE(turning_turns_facings_too_and_four_quarter_turns_change_nothing),
      CASE(a_mark_moves_to_a_cell_that_has_none), CASE(a_copy_has_new_names_and_its_own_locks),
      CASE(openings_go_with_the_side_that_is_dragged),
      CASE(a_sentry_with_a_second_stop_paces_and_without_it_stands_again),
      CASE(an_option_is_added_changed_or_dropped_where_it_belongs),
      CASE(deleting_takes_only_what_cannot_do_without_and_no_comment),
      CASE(an_event_does_not_pass_to_the_next_lamp_when_its_own_is_deleted),
      CASE(nor_does_it_pass_to_a_new_one_that_is_nearer),
      CASE(a_corner_that_is_written_twice_is_one_corner),
      CASE(a_stop_keeps_its_own_wait_and_a_guard_what_it_carries),
      CASE(an_event_puts_its_target_in_the_other_state),
      CASE(points_snap_to_corners_then_walls_then_lines_then_the_grid),
      CASE(a_click_takes_the_smallest_thing_there), CASE(a_file_keeps_its_encoding_and_line_ends))
