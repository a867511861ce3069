// Hover and definition.
#include "game/language/definition.h"
#include "game/language/describe.h"
#include "tests/language/desk.h"

static Desk *desk_of(Arena *arena) {
    return desk_new(arena, "language-lookup");
}

static const char *hover(Desk *desk, const char *text) {
    const Cursor cursor = desk_type(desk, "new.level", text);
    const ParsedFile *parsed = parse_file(cursor.snapshot, cursor.file);
    const Token token = parsed_token_at(desk->arena, parsed, cursor.at);
    const Description found = describe_token(desk->arena, parsed, &token);
    return arena_printf(desk->arena, "%s%s", text_copy(desk->arena, found.code),
                        text_copy(desk->arena, found.prose));
}

static const char *definition(Desk *desk, const char *name, const char *text) {
    const Cursor cursor = desk_type(desk, name, text);
    const Span span =
        definition_at(cursor.snapshot, parse_file(cursor.snapshot, cursor.file), cursor.at);
    return span.file ? span_string(desk->arena, span) : "nowhere";
}

TEST(a_place_is_told_by_its_cell_and_what_is_there) {
    Desk *desk = desk_of(arena);
    assert_contains(hover(desk, YARD "hint 2,|0 Hide."),
                    "Cell 2,0, at (2 0): tall grass, which hides");
    assert_contains(hover(desk, YARD "hint wel|l Drink."), "place well 1,2Cell 1,2");
    assert_contains(hover(desk, YARD "hint |a:s Look."), "at (1 0.58)");
    assert_contains(hover(desk, YARD "hint (3| 1.8) Rest."), "in the room hut");
    assert_contains(hover(desk, ON_YARD "walk to |$"), "Cell 3,0");
    assert_contains(hover(desk, "nightjar level 2\nmap\n.@ .\n. |~3\nend"),
                    "Cell 1,1, at (1.5 0.87): water, which is slow and loud; height 3");
}

TEST(a_tuning_number_is_told_by_its_meaning_default_and_range) {
    Desk *desk = desk_of(arena);
    const char *told = hover(desk, YARD "set guard.r|ange 4");
    assert_contains(told, "How far a guard sees");
    assert_contains(told,
                    "The default is 6.5, and it may be from 0 to 64. The level sets it to 4.");
    assert_contains(hover(desk, ON_YARD "set guard.halt |1s"), "The default is 0.8s");
    assert_contains(hover(desk, "nightjar level 1\nset guard.h|alt 1s"), "The default is 0s");
}

TEST(a_keyword_means_what_it_does_in_that_statement) {
    Desk *desk = desk_of(arena);
    assert_contains(hover(desk, YARD "door a b o|pen"), "starts open");
    assert_contains(hover(desk, YARD "when alarm then o|pen gate"), "even if it is locked");
    assert_contains(hover(desk, ON_YARD "|smoke a"), "Throws a pot");
    assert_contains(hover(desk, ON_YARD "expect not |smoke 1"), "pots are left");
    assert_string_equal(hover(desk, YARD "brief Mind the |guard Ada"), "");
    assert_string_equal(hover(desk, YARD "// |guard"), "");
}

TEST(a_guard_is_told_with_its_own_numbers) {
    const char *told = hover(desk_of(arena), YARD "set guard.range 4 for A|da");
    assert_contains(told, "lantern, who paces between 2 stops");
    assert_contains(told, "It sees 4 hexes");
}

TEST(a_name_leads_to_the_definition_of_its_own_sort) {
    Desk *desk = desk_of(arena);
    assert_string_equal(definition(desk, "a.level", YARD "hint |gate x"), "a.level:8:7 gate");
    assert_string_equal(definition(desk, "a.level", YARD "when alarm then shut gate|"),
                        "a.level:10:19 gate");
    assert_string_equal(definition(desk, "a.level", YARD "when alarm then douse |a"),
                        "a.level:3:5 a");
    assert_string_equal(definition(desk, "a.level", YARD "talk |ADA x"), "a.level:12:7 Ada");
    assert_string_equal(definition(desk, "a.level", YARD "door a b locked |ada"),
                        "a.level:13:5 Ada");
    assert_string_equal(definition(desk, "a.level", YARD "prop |idol a"), "a.level:15:6 idol");
    assert_string_equal(definition(desk, "a.level", YARD "talk |well x"), "nowhere");
}

TEST(any_other_place_leads_to_its_cell) {
    Desk *desk = desk_of(arena);
    assert_string_equal(definition(desk, "a.level", YARD "wall |2,1:s a"), "a.level:4:7 .1");
    assert_string_equal(definition(desk, "a.replay", ON_YARD "walk to |>"), "yard.level:4:13 .>");
    assert_string_equal(definition(desk, "a.level", YARD "wall (|9 9) a"), "nowhere");
}

TEST(a_replay_leads_into_its_level_as_the_editor_has_it) {
    Desk *desk = desk_of(arena);
    assert_string_equal(definition(desk, "a.replay", ON_YARD "expect door |gate open"),
                        "yard.level:10:19 gate");
    assert_string_equal(definition(desk, "a.replay", "nightjar replay 1\nlevel |'yard.level'"),
                        "yard.level:1:1 ");
    desk_type(desk, "yard.level", "// Unsaved.\n" YARD);
    assert_string_equal(
        definition(desk, "sub/a.replay", "nightjar replay 1\nlevel ../yard.level\nthrow |well"),
        "yard.level:8:7 well");
}

TEST(a_file_of_steps_takes_the_level_of_what_includes_it) {
    Desk *desk = desk_of(arena);
    const char *steps = "nightjar replay 1\nwalk to |well\n";
    assert_string_equal(definition(desk, "parts/walk.replay", steps), "nowhere");
    desk_save(desk, "a.replay", ON_YARD "include parts/walk.replay\n");
    assert_string_equal(definition(desk, "parts/walk.replay", steps), "yard.level:7:7 well");
}

TEST(errors_hide_no_name) {
    Desk *desk = desk_of(arena);
    assert_string_equal(definition(desk, "a.level", YARD "guard Bo\ntalk |Bo x"),
                        "a.level:17:7 Bo");
    assert_string_equal(definition(desk, "a.level", YARD "wall nowhere |well"), "a.level:7:7 well");
    assert_string_equal(
        definition(desk, "a.replay", "nightjar replay 1\nrules x\nlevel yard.level\nthrow |well"),
        "yard.level:7:7 well");
}

SUITE(CASE(a_place_is_told_by_its_cell_and_what_is_there),
      CASE(a_tuning_number_is_told_by_its_meaning_default_and_range),
      CASE(a_keyword_means_what_it_does_in_that_statement),
      CASE(a_guard_is_told_with_its_own_numbers),
      CASE(a_name_leads_to_the_definition_of_its_own_sort), CASE(any_other_place_leads_to_its_cell),
      CASE(a_replay_leads_into_its_level_as_the_editor_has_it),
      CASE(a_file_of_steps_takes_the_level_of_what_includes_it), CASE(errors_hide_no_name))
