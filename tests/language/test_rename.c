#include "game/language/rename.h"
#include "game/replay/seal.h"
#include "tests/language/desk.h"

static Desk *desk_of(Arena *arena) {
    return desk_new(arena, "language-rename");
}

static Rename plan(Desk *desk, const char *file, const char *text, const char *name) {
    const Cursor cursor = desk_type(desk, file, text);
    const ParsedFile *parsed = parse_file(cursor.snapshot, cursor.file);
    const Token token = parsed_token_at(desk->arena, parsed, cursor.at);
    return rename_plan(cursor.snapshot, parsed, &token, text_of(name));
}

// The places that it would change, or why it would not.
static const char *renamed(Desk *desk, const char *file, const char *text, const char *name) {
    const Rename found = plan(desk, file, text, name);
    Buffer out = {.arena = desk->arena};
    for (int i = 0; i < found.spans.count; i++) {
        buffer_printf(&out, "%s%s", i > 0 ? ", " : "",
                      span_string(desk->arena, found.spans.items[i]));
    }
    return found.refusal ? found.refusal : buffer_text(&out).chars;
}

static const char *in_yard(Desk *desk, const char *lines, const char *name) {
    return renamed(desk, "yard.level", arena_printf(desk->arena, YARD "%s\n", lines), name);
}

static const char *recording_of(Arena *arena, const char *steps) {
    const char *inside = arena_printf(arena, "level begin\n" YARD "level end\n%s", steps);
    return arena_printf(arena,
                        "nightjar replay 1\nrecording begin\n%srecording end %08x 00000000\n",
                        inside, (unsigned)seal_of(text_of(inside)).run);
}

TEST(only_the_uses_of_that_very_symbol_change) {
    Desk *desk = desk_of(arena);
    assert_string_equal(in_yard(desk, "hint |GATE The gate. // gate", "post"),
                        "yard.level:8:7 gate, yard.level:14:13 gate, yard.level:17:6 GATE");
    assert_string_equal(in_yard(desk, "talk |Ada Ada!", "Bo"),
                        "yard.level:12:7 Ada, yard.level:13:12 Ada, yard.level:17:6 Ada");
    assert_string_equal(in_yard(desk, "wall |b:s well", "Ж"),
                        "yard.level:3:14 b, yard.level:12:27 b, yard.level:17:6 b");
}

TEST(a_use_after_an_error_changes_too_but_not_prose_or_a_direction) {
    assert_string_equal(renamed(desk_of(arena), "a.level",
                                "nightjar level 2\nmap\n.@ .|e .>\nend\n"
                                "guard Bo loop nowhere face e e:s\n"
                                "hint nowhere e\n"
                                "wlal e @ # e\n",
                                "f"),
                        "a.level:3:5 e, a.level:5:30 e, a.level:7:6 e");
}

TEST(one_of_two_definitions_can_be_given_another_name) {
    assert_string_equal(in_yard(desk_of(arena), "place |well 0,0", "spring"),
                        "yard.level:17:7 well");
}

TEST(the_replays_of_the_level_are_mended_and_no_others) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "a.replay", ON_YARD "include parts/walk.replay\ninclude parts/walk.replay\n");
    desk_save(desk, "parts/walk.replay", "nightjar replay 1\nwalk to well\n");
    desk_save(desk, "risky/b.replay", "nightjar replay 1\nlevel ../yard.level\nstart at well:n\n");
    desk_save(desk, "c.replay", ON_YARD "throw well\n");
    desk_type(desk, "c.replay", ON_YARD "\nsmoke well\n");
    desk_save(desk, "other.level", YARD);
    desk_save(desk, "other.replay", "nightjar replay 1\nlevel other.level\nthrow well\n");
    desk_save(desk, "recorded.replay", recording_of(arena, "throw well\n"));
    assert_string_equal(renamed(desk, "d.replay", ON_YARD "expect at |well", "spring"),
                        "yard.level:7:7 well, yard.level:12:37 well, d.replay:3:11 well, "
                        "c.replay:4:7 well, walk.replay:2:9 well, b.replay:3:10 well");
}

TEST(the_workspace_is_searched_too) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "../tests/a.replay",
              "nightjar replay 1\nlevel ../desk/yard.level\nexpect lamp glim lit\n");
    assert_null(strstr(in_yard(desk, "when alarm then douse |glim", "wick"), "a.replay"));
    ARRAY_PUSH(arena, &desk->workspace.folders, desk_path(desk, ".."));
    assert_contains(in_yard(desk, "when alarm then douse |glim", "wick"), "a.replay:3:13 glim");
}

TEST(a_level_inside_a_replay_is_renamed_with_its_steps) {
    assert_string_equal(renamed(desk_of(arena), "a.replay",
                                "nightjar replay 1\nlevel begin\n" YARD
                                "level end\nexpect lever |winch up\n",
                                "crank"),
                        "a.replay:16:7 winch, a.replay:18:13 winch, a.replay:20:14 winch");
}

TEST(a_name_that_would_not_read_is_refused) {
    Desk *desk = desk_of(arena);
    assert_contains(in_yard(desk, "hint |well x", "wait"), "'wait' is a keyword");
    assert_contains(in_yard(desk, "talk |Ada x", "Loop"), "'Loop' is a keyword");
    assert_contains(in_yard(desk, "hint |well x", "3,2"), "is no name");
    assert_contains(in_yard(desk, "hint |well x", ""), "is no name");
    assert_contains(in_yard(desk, "hint |well x", "old\u3000well"), "is no name");
    assert_contains(in_yard(desk, "hint |a x", "post"), "a mark on the map is one letter");
    assert_contains(in_yard(desk, "guard Bo loop |well wait 2 s", "s"),
                    "could be this time's unit");
    assert_contains(in_yard(desk, "|hint well x", "tip"), "only the name of");
    assert_contains(in_yard(desk, "hint |nowhere x", "here"), "does not define 'nowhere'");
}

TEST(a_name_that_would_change_the_meaning_is_refused) {
    Desk *desk = desk_of(arena);
    assert_contains(in_yard(desk, "hint |well x", "HUT"),
                    "the room at yard.level:9 is already called 'hut'");
    assert_contains(in_yard(desk, "when alarm then douse |well", "glim"),
                    "yard.level:17, 'glim' could then mean two");
    assert_contains(
        in_yard(desk, "when alarm then douse well\nwhen alarm then light |glim", "well"),
        "could then mean two");
    assert_contains(in_yard(desk, "prop |idol a\nprop crate b", "crate"), "could then mean two");
    assert_contains(in_yard(desk, "hint |well x", "glim"), "yard.level:7:7 well");
    assert_contains(in_yard(desk, "hint |well x", "Well"), "yard.level:7:7 well");
}

TEST(a_recording_is_never_changed) {
    Desk *desk = desk_of(arena);
    assert_contains(renamed(desk, "a.replay",
                            arena_printf(arena, "%sexpect at |well\n", recording_of(arena, "")),
                            "spring"),
                    "is a recording");
    desk_save(desk, "run.replay",
              recording_of(arena, "set guard.light 2.5 for Ada\nwalk to well\n"));
    desk_save(desk, "test.replay", ON_YARD "include run.replay\n");
    assert_contains(in_yard(desk, "hint |well x", "spring"), "run.replay uses this name");
    assert_null(strstr(in_yard(desk, "talk |Ada x", "Bo"), "run.replay"));
}

TEST(steps_that_another_level_shares_are_never_changed) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "walk.replay", "nightjar replay 1\nwalk to well\n");
    desk_save(desk, "a.replay", ON_YARD "include walk.replay\n");
    desk_save(desk, "b.replay", "nightjar replay 1\nlevel other.level\ninclude walk.replay\n");
    assert_contains(in_yard(desk, "hint |well x", "spring"),
                    "walk.replay:2 uses this name, and its steps are run on another");
}

TEST(checkpoints_keep_the_order_that_they_hash) {
    Desk *desk = desk_of(arena);
    desk_save(desk, "a.replay", ON_YARD "checkpoint 00000000 00000000 00000000\n");
    assert_contains(in_yard(desk, "guard |Bo loop a", "Abe"), "the checkpoints in a.replay");
    assert_string_equal(in_yard(desk, "guard |Bo loop a", "Cy"), "yard.level:17:7 Bo");
}

TEST(a_picture_that_is_left_behind_is_told_of) {
    Desk *desk = desk_of(arena);
    assert_null(plan(desk, "yard.level", YARD "prop |idol a", "totem").caveat);
    desk_save(desk, "idol.png", "");
    assert_contains(plan(desk, "yard.level", YARD "prop |idol a", "totem").caveat,
                    "rename idol.png to totem.png");
}

SUITE(CASE(only_the_uses_of_that_very_symbol_change),
      CASE(a_use_after_an_error_changes_too_but_not_prose_or_a_direction),
      CASE(one_of_two_definitions_can_be_given_another_name),
      CASE(the_replays_of_the_level_are_mended_and_no_others), CASE(the_workspace_is_searched_too),
      CASE(a_level_inside_a_replay_is_renamed_with_its_steps),
      CASE(a_name_that_would_not_read_is_refused),
      CASE(a_name_that_would_change_the_meaning_is_refused), CASE(a_recording_is_never_changed),
      CASE(steps_that_another_level_shares_are_never_changed),
      CASE(checkpoints_keep_the_order_that_they_hash),
      CASE(a_picture_that_is_left_behind_is_told_of))
