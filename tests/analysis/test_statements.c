// What the design screen and `diff` make of the statements of guards, tools and events.
#include "tests/support.h"

#include "game/analysis/patrol_paths.h"
#include "game/analysis/statement_diff.h"

#define ROW ". . . . . . . . . . . .\n"
#define BASE                                                                                       \
    "nightjar level 2\nmap\n" ROW ROW ROW ROW ROW "end\nstart 0,0\nexit 0,4\nloot gem 1,1\n"       \
    "room hut (7 0.5) (10 3)\n"

static const Stage *stage_with(Arena *arena, const char *statements) {
    return sim_of_file(arena, arena_printf(arena, BASE "%s", statements))->stage;
}

// Such as "-smoke 1 +whistle ".
static const char *changes(Arena *arena, const char *before, const char *after) {
    const StatementDiff diff = statement_diff_find(arena, stage_with(arena, before)->level,
                                                   stage_with(arena, after)->level);
    const char *words = "";
    for (int i = 0; i < diff.removed.count; i++) {
        words = arena_printf(arena, "%s-%s ", words, diff.removed.items[i]);
    }
    for (int i = 0; i < diff.added.count; i++) {
        words = arena_printf(arena, "%s+%s ", words, diff.added.items[i]);
    }
    return words;
}

#define CAST                                                                                       \
    "guard Ada at 4,2 face e\nlamp 3,3 name lamp-1\ndoor (7 2) name gate\nbell 2,2 name b\n"

TEST(each_new_statement_shows_in_a_diff_as_it_was_typed) {
    static const char *const LINES[] = {
        "lever winch (5 1)",
        "bell (6 1)",
        "key brass on Ada",
        "loot purse on Ada",
        "whistle",
        "smoke 2",
        "coshes 1",
        "challenge no-run",
        "talk Ada A line that is longer than any message would quote in full, by some way.",
        "after And so to bed.",
        "lamp (5 3) dark",
        "door (10 2) barred",
        "when alarm then shut gate",
        "when entered hut then douse lamp-1",
        "when taken gem then ring b",
        "when taken gem then say Hey!",
        "when taken gem then send Ada pace (1 3) wait 2s face n (2 3) (3 3) (4 3) (5 3) wait 1s",
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const char *with = arena_printf(arena, CAST "%s", LINES[i]);
        assert_string_equal(changes(arena, CAST, with), arena_printf(arena, "+%s ", LINES[i]));
        assert_string_equal(changes(arena, with, CAST), arena_printf(arena, "-%s ", LINES[i]));
    }
    assert_string_equal(changes(arena, "guard Ada at 4,2 face e asleep",
                                "guard Ada as hound at 4,2 face e delay 3s"),
                        "-guard Ada asleep +guard Ada as hound delay 3s ");
}

TEST(a_diff_follows_a_place_and_ignores_layout_and_order) {
    assert_string_equal(changes(arena, "place p (5 1)\nlever v p", "place p (6 1)\nlever v p"),
                        "-lever v (5 1) +lever v (6 1) ");
    assert_string_equal(
        changes(arena, "place p (5 1)\nlever v p\nwhistle", "WHISTLE  // new\nlever   v (5.0 1)"),
        "");
}

static bool ends_at(PatrolPath path, Point first, Point last) {
    return path.count > 1 && point_within(path.items[0], first, FIXED_MILLI(100)) &&
           point_within(path.items[path.count - 1], last, FIXED_MILLI(100));
}

TEST(a_round_is_traced_whatever_holds_its_guard_back) {
    const Stage *stage = stage_with(arena, "guard A pace (2 1) (5 1) asleep\n"
                                           "guard B pace (2 3) (5 3) delay 590s\n"
                                           "when taken gem then say Hey!\n"
                                           "when taken gem then send A pace (6 2) (11 2)");
    const PatrolPathList own = patrol_paths_trace(arena, stage, &(Budget){0});
    assert_true(ends_at(own.items[0], point_at(2, 1), point_at(5, 1)));
    assert_true(ends_at(own.items[1], point_at(2, 3), point_at(5, 3)));
    const PatrolPathList sent = patrol_paths_trace_sent(arena, stage, &(Budget){0});
    assert_true(ends_at(sent.items[0], point_at(6, 2), point_at(11, 2)));
    assert_true(sent.items[0].count > 2); // round the hut
    assert_int_equal(sent.items[1].count, 0);
}

SUITE(CASE(each_new_statement_shows_in_a_diff_as_it_was_typed),
      CASE(a_diff_follows_a_place_and_ignores_layout_and_order),
      CASE(a_round_is_traced_whatever_holds_its_guard_back))
