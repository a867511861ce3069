// Each fault of design, beside the nearest level that does not have it.
#include "tests/support.h"

#include "game/check/check.h"

#include <string.h>

#define ROW(cells) "map\n" cells "\nend\n"

#define FIELD                                                                                      \
    "map\n"                                                                                        \
    ".  . . . . . . . . . . .\n"                                                                   \
    ".  . . . . . . . . . . .\n"                                                                   \
    ".@ . . . . . . . . . . .>\n"                                                                  \
    ".  . . . . . . . . . . .\n"                                                                   \
    ".  . . . . . . . . . . .\n"                                                                   \
    "end\n"

static const char *faults_of(Arena *arena, const Level *level, int64_t most_work) {
    Report report = {0};
    check_level(stage_build(arena, level, &level->rules), &(Budget){.most_work = most_work},
                &report);
    return report_to_string(arena, &report);
}

static const char *checked(Arena *arena, const char *text, int64_t most_work) {
    return faults_of(arena, level_of(arena, text), most_work);
}

static const char *checked_as_level_2(Arena *arena, const char *text) {
    const char *messages = NULL;
    const Level *level =
        try_level(arena, text_of(arena_printf(arena, "nightjar level 2\n%s", text)), &messages);
    assert_string_equal(messages, "");
    return faults_of(arena, level, 0);
}

#define assert_fault_2(text, message) assert_contains(checked_as_level_2(arena, (text)), (message))
#define assert_sound_2(text) assert_string_equal(checked_as_level_2(arena, (text)), "")
#define assert_fault(text, message) assert_contains(checked(arena, (text), 0), (message))
#define assert_sound(text) assert_string_equal(checked(arena, (text), 0), "")

TEST(loot_and_exits_must_be_reached) {
    assert_fault(ROW(".> .@ # .$"), "3:9: error: the loot at 3,0 cannot be reached");
    assert_fault(ROW(".> .@ # .$"), "no nearer than cell 1,0");
    assert_sound(ROW(".> .@ ~ .$"));
    assert_fault(ROW(".@ - .>"), "error: the exit at 2,0 cannot be reached");
    assert_sound(ROW(".@ = .>"));
}

TEST(a_spare_exit_or_key_out_of_reach_is_only_a_warning) {
    assert_fault(ROW(".> .@ # .>"), "warning: the exit at 3,0 cannot be reached");
    assert_fault(ROW(".> .@ # .a") "key k a", "warning: the key 'k' cannot be reached");
}

TEST(a_window_stops_the_player_and_a_low_wall_does_not) {
    assert_fault(FIELD "window (5 -2) (5 9)", "error: the exit at 11,2 cannot be reached");
    assert_sound(FIELD "wall low (5 -2) (5 9)");
}

TEST(a_door_or_window_needs_a_gap_in_its_wall) {
    assert_fault(FIELD "wall (5 -2) (5 9)\ndoor (5 1) (5 2)",
                 "10:1: warning: this door lies on the wall of line 9");
    assert_fault(FIELD "wall (5 1) (5 9)\nwindow (5.02 2) (5 3)", "which still blocks sight");
    assert_sound(FIELD "wall (5 -2) (5 1.1)\ndoor (5 1) (5 2)\nwall (5 1.9) (5 9)");
    assert_sound(FIELD "wall (5 1) (5 9)\nwindow (4 2) (6 2)");
    assert_sound(FIELD "wall low (5 1) (5 9)\nwindow (5 2) (5 3)");
}

TEST(a_key_must_open_something_and_lie_in_the_open) {
    assert_fault(FIELD "key k 1,1", "warning: the key 'k' opens no door");
    assert_fault(ROW(".@ .> &a") "key k a", "help: it is inside forest");
    assert_sound(FIELD "key k 1,1\ndoor (5 1) (5 2) locked k");
}

TEST(a_way_must_be_as_wide_as_the_player) {
    assert_fault(FIELD "window (5 -2) (5 2.1)\nwindow (5 2.48) (5 9)", "cannot be reached");
    assert_sound(FIELD "window (5 -2) (5 2.1)\nwindow (5 2.52) (5 9)");
    assert_fault(ROW(".@ . .>") "set player.radius 0.3", "must be 0.60 wide");
    assert_sound(ROW(".@ . .>") "set player.radius 0.28");
}

TEST(the_player_climbs_terraces_and_drops_from_ledges) {
    assert_fault(ROW(".@ .2 .2>"), "error: the exit at 2,0 cannot be reached");
    assert_sound(ROW(".@ .1 .2>"));
    assert_fault(ROW(".3@ . .>"), "error: the exit at 2,0 cannot be reached");
    assert_sound(ROW(".2@ . .>"));
}

#define DOORWAY "wall (5 -2) (5 1) (5.6 1)\nwall (5 9) (5 2) (5.6 2)\ndoor (5 1) (5 2)\n"

TEST(a_door_may_follow_another_too_closely_to_stand_between) {
    for (int hundredths = 5; hundredths <= 60; hundredths += 5) {
        const char *text =
            arena_printf(arena, FIELD DOORWAY "door (5.%02d 1) (5.%02d 2)", hundredths, hundredths);
        assert_sound(text);
        assert_fault(arena_printf(arena, "%s locked k\nkey k 9,2", text), "behind its own door");
    }
}

// A running body hops through a gap a little narrower than itself.
TEST(what_may_just_be_possible_is_not_called_impossible) {
    const char *said = checked(arena, FIELD "window (5 -2) (5 2.1)\nwindow (5 2.493) (5 9)", 0);
    assert_contains(said, "error: cannot tell whether the exit at 11,2 can be reached");
    assert_null(strstr(said, "cannot be reached"));
    assert_fault(FIELD DOORWAY "door (5.1 1) (5.1 2)\ndoor (5.2 1) (5.2 2)", "cannot tell");
}

TEST(a_drop_must_not_strand_the_player) {
    assert_fault(ROW(". .2 .2@ .2>"), "warning: a drop from 1,0 to 0,0 strands the player");
    assert_sound(ROW(".> .2 .2@ .2>"));
    assert_sound(ROW(".1 .2 .2@ .2>"));
    assert_sound(ROW(". .3 .3@ .3>"));
    assert_sound(ROW(". .2 # .2@ .2>"));
}

#define LEDGE(top) "map\n" top "\n.2 .2 .2 .2 .2 .2\n. . . . . .\n. . . . . .>\nend\n"
#define GATE "key k 4,0\nwall (4.2 -1) (4.2 1.3)\ndoor (4.2 1.3) (4.2 4) locked k\n"

TEST(nor_one_who_has_left_something_behind) {
    assert_fault(LEDGE(".2@ .2 .2 .2 .2 .2$"), "has not yet taken the loot at 5,0: it cannot");
    assert_fault(LEDGE(".2@ .2 .2 .2 .2 .2") GATE, "has not yet taken the key 'k': it cannot");
    // There is a way back up; the key opens nothing that a win needs; the loot cannot be missed.
    assert_sound("map\n.2@ .2 .2$\n.1 .2 .2\n. . .>\nend\n");
    assert_null(strstr(checked(arena, LEDGE(".2@ .2 .2 .2 .2 .2") "key k 4,0", 0), "strands"));
    assert_sound(ROW(".2@ .2 .2$ .2 .2 . .>"));
}

#define VAULT "door (5 1) (5 2) locked k\nkey k 1,1\nwall (5 -2) (5 1)\nwall (5 2) (5 2.5)\n"

TEST(a_hole_must_not_get_round_a_lock) {
    assert_fault(FIELD VAULT "wall (5 3) (5 9)", "warning: a hole of 0.50 at (5 2.75) is narrower");
    assert_sound(FIELD VAULT "wall (5 2.5) (5 9)");
    assert_sound(FIELD VAULT "wall (5 3.45) (5 9)");
    assert_sound(FIELD VAULT "wall (5 2.5) (5 9)\nwall (8 -2) (8 1)\nwall (8 1.5) (8 9)");
    assert_sound(FIELD "door (5 1) (5 2)\nwall (5 -2) (5 1)\nwall (5 2) (5 2.5)\nwall (5 3) (5 9)");
}

#define LANE ROW(".$ . . . . . . . . . .@ . . . . . . . . . .>")

TEST(a_par_must_be_within_reach_at_a_run) {
    assert_fault(LANE "par 5s", "5:5: warning: the par cannot be met");
    assert_sound(LANE "par 7.2s");
    assert_sound(LANE "par 5s\nset player.run 6");
    assert_fault(FIELD "door (9 -2) (9 9) locked k\nkey k 0,4\npar 2s", "the par cannot be met");
    assert_fault(ROW(".@ ~ ~ ~ ~ ~ ~ ~ ~ .>") "par 2.3s", "the par cannot be met");
    assert_sound(ROW(".@ . . . . . . . . .>") "par 2.3s");
}

static void assert_winnable_if_loot_is_first(Arena *arena, const char *text) {
    const char *said = checked(arena, text, 0);
    assert_null(strstr(said, "error"));
    assert_contains(said, "strands a player who has not yet taken the loot");
}

TEST(a_drop_is_one_way) {
    assert_fault(ROW(".$ .2 .2@ .2>"), "an exit cannot be reached from the loot at 0,0");
    assert_winnable_if_loot_is_first(arena, ROW(".> .2 .2@ .2$"));
    assert_fault(ROW(".> .$ .2 .2@ .2 .$ .>"), "cannot be reached on one run");
    assert_winnable_if_loot_is_first(arena, ROW(".> .$ .2 .2@ .1 .$ .>"));
    assert_fault(ROW(".a .2 .2@ .2 .2>") "door 3,0:ne 3,0:se locked k\nkey k a",
                 "an exit cannot be reached from the key 'k'");
    assert_sound(ROW(".1a .2 .2@ .2 .2>") "door 3,0:ne 3,0:se locked k\nkey k a");
    assert_fault(ROW(".> .a .2 .2@ .2 .2$") "door 4,0:ne 4,0:se locked k\nkey k a",
                 "error: the loot and an exit cannot be reached on one run");
}

#define LOCKED "door 2,0:ne 2,0:se locked k\n"

TEST(a_key_must_not_be_behind_its_own_door) {
    assert_fault(ROW(".@ . . . .>") LOCKED "key k 3,0",
                 "error: the key 'k' is behind its own door, so the exit at 4,0 cannot be reached");
    assert_fault(ROW(".> .@ . .") LOCKED "key k 3,0",
                 "warning: the key 'k' is behind its own door");
    assert_sound(ROW(".@ . . . .>") LOCKED "key k 2,0");
}

TEST(two_keys_must_not_lock_each_other_away) {
    assert_fault(ROW(". .@ . . .>") LOCKED "door 0,0:ne 0,0:se locked j\nkey k 0,0\nkey j 3,0",
                 "error: the key 'k' is behind a door whose key cannot be had without it");
    assert_sound(ROW(". .@ . . .>") LOCKED "door 0,0:ne 0,0:se locked j\nkey k 0,0\nkey j 2,0");
}

TEST(a_key_out_of_reach_is_blamed_for_what_it_locks) {
    assert_fault(
        ROW(". # .@ . .>") LOCKED "key k 0,0",
        "error: the key 'k' cannot be reached, so the exit at 4,0 cannot be reached either");
}

TEST(a_door_is_a_way_wherever_the_opening_lies_along_it) {
    assert_sound(ROW(".@ . . .>") "door (1.5 -1) (1.5 1.4)");
    assert_fault(FIELD "wall (5 -2) (5 9)\ndoor (5 1) (5 2)", "cannot be reached");
    assert_fault(FIELD "door 3,3 3,3", "warning: this door has no width");
}

TEST(a_narrow_double_door_needs_both_leaves) {
    assert_sound(ROW(".@ . . .>") "door (1.5 -1) (1.5 0)\ndoor (1.5 0) (1.5 1)");
    assert_fault(ROW(".@ . . .>") "door (1.5 -1) (1.5 0)\ndoor (1.5 0) (1.5 1) locked k\nkey k 2,0",
                 "is behind its own door");
}

TEST(a_door_may_open_on_a_drop) {
    assert_sound(ROW(".2@ .2 .2 . .>") LOCKED "key k 1,0");
    assert_fault(ROW(".2@ .2 .2 . .>") LOCKED "key k 3,0", "is behind its own door");
}

TEST(a_guard_must_start_in_the_open) {
    assert_fault(ROW(".@ .> . ^a") "guard Ada at a face e", "warning: Ada starts inside rock");
    assert_fault(ROW(".@ .> . Ta") "guard Ada at a face e", "Ada starts inside a tree");
    assert_sound(ROW(".@ .> . *a") "guard Ada at a face e");
    assert_fault(FIELD "wall 8,0 8,4\nguard Ada at 8,2 face e", "Ada starts inside a wall");
    assert_fault(FIELD "door 8,0 8,4\nguard Ada at 8,2 face e", "Ada starts inside a door");
    assert_sound(FIELD "wall 8,0 8,4\nguard Ada at (8.25 1.7) face e");
}

#define PACING "guard Ada pace 8,2 10,2\n"

TEST(a_guard_must_be_able_to_reach_each_stop) {
    assert_fault(FIELD PACING "wall low (9 -2) (9 9)", "warning: Ada cannot reach the stop 10,2");
    assert_sound(FIELD PACING "wall low (9 -2) (9 2.5)");
    assert_fault(FIELD PACING "door (9 -2) (9 9) locked k\nkey k 1,1", "guards have no keys");
    assert_sound(FIELD PACING "door (9 -2) (9 9)");
    assert_fault(ROW(".@ .> .a . #b") "guard Ada pace a b", "the stop is inside masonry");
    assert_fault(ROW(".2@ .2> .2a .2 .b") "guard Ada pace a b", "never vault or drop");
    assert_sound(ROW(".2@ .2> .2a .1 .b") "guard Ada pace a b");
}

// Ada's stops are close together, but on either side of a wall that all but cuts a large map in
// two.
static const char *long_way_among(Arena *arena, int guards) {
    enum { SIZE = 150 };
    Buffer text = {.arena = arena};
    buffer_printf(&text, "wall (85 -1) (85 127)\nguard Ada pace 83,1 87,1\nmap\n.@ .> ");
    for (int i = 2; i < SIZE * SIZE; i++) {
        buffer_printf(&text, ".%c", (i + 1) % SIZE ? ' ' : '\n');
    }
    buffer_printf(&text, "end\n");
    for (int i = 1; i < guards; i++) {
        buffer_printf(&text, "guard g%d at 99,99 face s\n", i);
    }
    return buffer_text(&text).chars;
}

TEST(a_way_must_be_within_a_guards_share_of_the_searching) {
    assert_sound(long_way_among(arena, 200));
    assert_fault(long_way_among(arena, LEVEL_GUARD_LIMIT),
                 "warning: Ada may not reach the stop 87,1");
}

TEST(the_start_must_be_out_of_sight_for_a_second) {
    assert_fault(FIELD "guard Ada at 6,2 face w",
                 "5:1: warning: the start is in plain view of Ada");
    assert_sound(FIELD "guard Ada at 7,2 face w");
    assert_sound(FIELD "guard Ada at 3,2 face e");
    assert_fault(FIELD "guard Ada at 3,2 face w\nwindow (2 1) (2 3)", "in plain view");
    assert_sound(FIELD "guard Ada at 3,2 face w\nwall (2 1) (2 3)");
    assert_fault(FIELD "guard Ada pace 7,2 1,2", "within the first second");
    assert_sound(FIELD "guard Ada pace 9,2 1,2");
}

// A fence with a gap of 0.5, which both must go through.
#define TWO_AT_A_GAP                                                                               \
    FIELD "wall (8 -2) (8 1.482)\nwall (8 1.982) (8 9)\n"                                          \
          "guard Ada pace 7,0 9,0\nguard Bo pace 7,0 9,0\nset guard.range 1\n"

TEST(each_guard_needs_room_for_its_own_body) {
    assert_sound_2(TWO_AT_A_GAP);
    assert_fault_2(TWO_AT_A_GAP "set guard.radius 0.28 for Bo", "Bo cannot reach the stop 9,0");
    assert_null(
        strstr(checked_as_level_2(arena, TWO_AT_A_GAP "set guard.radius 0.28 for Bo"), "Ada"));
    assert_null(
        strstr(checked_as_level_2(arena, TWO_AT_A_GAP "set guard.radius 0.28 for Ada"), "Bo"));
    assert_sound_2(FIELD "wall 8,0 8,4\nguard Ada at (8.12 1.7) face e");
    assert_fault_2(FIELD
                   "wall 8,0 8,4\nguard Ada at (8.12 1.7) face e\nset guard.radius 0.28 for Ada",
                   "Ada starts inside a wall");
}

TEST(the_start_is_held_to_each_guards_own_range_and_speed) {
    assert_fault_2(FIELD "guard Ada at 11,2 face w\nset guard.range 12 for Ada",
                   "plain view of Ada");
    assert_fault_2(FIELD
                   "guard Ada at 5,2 face w\nguard Bo at 6,2 face w\nset guard.range 4 for Ada",
                   "plain view of Bo");
    assert_sound_2(FIELD "guard Ada at 5,2 face w\nset guard.range 4 for Ada");
    assert_fault_2(FIELD "guard Ada pace 11,2 1,2\nset guard.patrol 6 for Ada",
                   "Ada, within the first second");
    assert_sound_2(FIELD "guard Ada pace 7,2 1,2\nset guard.patrol 0.2 for Ada");
}

TEST(a_lantern_that_lights_the_start_is_no_fault_unless_somebody_looks) {
    assert_sound_2(FIELD "guard Lu as lantern at 1,2 face e");
    assert_fault_2(FIELD "guard Lu as lantern at 1,2 face w", "plain view of Lu");
    assert_fault_2(FIELD "guard Lu as lantern at 1,2 face e\nguard Ada at 6,2 face w",
                   "plain view of Ada");
}

TEST(a_guard_who_would_clamber_in_a_chase_still_cannot_cross_a_low_wall_on_a_round) {
    assert_fault_2(FIELD PACING "wall low (9 -2) (9 9)", "Ada cannot reach the stop 10,2");
    assert_fault_2(FIELD PACING "wall low (9 -2) (9 9)", "never vault or drop on a round");
}

#define WALL "wall (5 0) (5 2)\n"

TEST(a_gap_too_thin_to_walk_through_leaks_sight) {
    assert_fault(FIELD WALL "wall (5 2.2) (5 3)", "warning: a gap of 0.20 at (5 2.1) is too thin");
    assert_fault(FIELD WALL "wall (5 2.01) (5 3)", "a gap of 0.01");
    assert_fault(FIELD WALL "wall (3 2.1) (7 2.1)", "a gap of 0.10");
    assert_fault(FIELD WALL "door (5 2.1) (5 3)", "a gap of 0.10");
    assert_sound(FIELD WALL "wall (5 2) (5 3)");
    assert_sound(FIELD WALL "wall (5 2.41) (5 3)");
    assert_sound(FIELD WALL "wall (4.9 1.9) (7 1.9)");
}

TEST(a_gap_is_no_fault_where_it_shows_nothing_new) {
    assert_sound(FIELD WALL "window (5 2.1) (5 3)");
    assert_sound(FIELD WALL "window (5 2) (5 2.2)\nwall (5 2.2) (5 3)");
    assert_sound(FIELD "wall low (5 0) (5 2)\nwall low (5 2.2) (5 3)");
    assert_sound(FIELD WALL "wall (5 2.2) (5 3)\nwall (5 1.5) (5.3 1.5) (5.3 2.7) (5 2.7)");
    assert_sound(FIELD "wall (5 0) (5 3) (5.2 3) (5.2 0) (5 0)");
}

#define ROCKS "map\n.@ . . . . .\n. . . . . .\n. # # # . .\n. . . . . .>\nend\n"

TEST(a_wall_may_run_beside_rocks_but_not_stop_short_of_them) {
    assert_fault(ROCKS "wall (2 0) (2 1)", "a gap of 0.15");
    assert_sound(ROCKS "wall (0.5 0.95) (3.5 0.95)");
}

TEST(a_check_that_is_cut_short_says_so_and_blames_nothing) {
    const char *text = FIELD PACING "wall low (9 -2) (9 2.5)";
    assert_contains(checked(arena, text, 1),
                    "error: this level is too intricate to finish checking its guards");
    for (int64_t work = 1; work < 5000; work += 500) {
        assert_null(strstr(checked(arena, text, work), "cannot"));
    }
}

#define HUT FIELD "room hut (2 0.7) (6 3.4)\ndoor (2 1.7)\n"

TEST(a_prop_must_not_block_a_doorway) {
    assert_fault_2(HUT "prop table (2.6 1.7) face w",
                   "11:1: warning: this table blocks the door of line 10");
    assert_fault_2(HUT "gap (6 1.7)\nprop haystack (6 1.7)",
                   "this haystack blocks the gap of line 11");
    assert_sound_2(HUT "prop table (3.2 1.7) face w");
    assert_sound_2(HUT "prop rug (2 1.7)\nprop barrel (2.45 2.5)");
    assert_sound_2(HUT "window (6 1.7)\nprop table (5.5 1.7) face w");
}

TEST(a_door_must_not_open_onto_a_wall) {
    assert_fault_2(
        HUT "room shed (6.5 0.7) (9 3.4)\ndoor (6 2)",
        "12:1: warning: this door opens onto the wall of line 11, which is 0.50 beyond it");
    assert_fault_2(HUT "wall (2 1.9) (5 1.9)", "the wall of line 11 runs into this door");
    assert_sound_2(HUT "wall (2 2.3) (5 2.3)");
    assert_sound_2(HUT "room shed (6.1 0.7) (9 3.4)\ndoor (6 2)");
    assert_sound_2(HUT "room shed (7 0.7) (9 3.4)\ndoor (6 2)");
}

TEST(things_and_guards_must_not_be_inside_props) {
    assert_fault_2(HUT "prop haystack hut\nloot a hut", "it is inside the haystack of line 11");
    assert_sound_2(HUT "prop well hut\nloot a hut\nlamp hut");
    assert_fault_2(HUT "prop pillar hut\nlamp hut", "this lamp is inside the pillar of line 11");
    assert_fault_2(HUT "prop well hut\nguard Ada at hut face e", "Ada starts inside the well");
    assert_fault_2(HUT "prop well hut\nexit hut", "it is inside the well");
    assert_sound_2(FIELD "key k 1,1\ndoor 3,1 3,2 locked k open");
    assert_fault_2(FIELD "prop table (0.3 1.3)\nprop table (0.3 2.2)",
                   "the start is in too narrow a space, beside the table");
    assert_fault_2(HUT "prop table (4 1.6)\nprop bench (4 2.4)\nguard Ada at hut face e",
                   "too narrow a space, beside the table of line 11");
}

TEST(props_can_bar_the_way_but_optional_loot_is_no_error) {
#define BARRED HUT "prop pew (4 1.4) face e\nprop pew (4 2.7) face e\n"
    assert_fault_2(BARRED "loot a (5.4 1.7)", "error: the loot 'a' cannot be reached");
    assert_fault_2(BARRED "loot a (5.4 1.7) optional", "warning: the loot 'a' cannot be reached");
    assert_sound_2(BARRED "loot a (4 1.7)");
}

TEST(openings_must_not_overlap_and_a_gap_must_cut) {
    assert_fault_2(HUT "window (2 2.4)", "11:1: warning: this window overlaps the door of line 10");
    assert_fault_2(HUT "door (2 1.7)", "this door overlaps the door of line 10");
    assert_sound_2(HUT "window (2 2.7) width 0.8");
    assert_fault_2(HUT "gap (8 1) (8 2)", "this gap lies along no wall");
}

SUITE(CASE(a_door_must_not_open_onto_a_wall), CASE(a_prop_must_not_block_a_doorway),
      CASE(things_and_guards_must_not_be_inside_props),
      CASE(props_can_bar_the_way_but_optional_loot_is_no_error),
      CASE(openings_must_not_overlap_and_a_gap_must_cut), CASE(loot_and_exits_must_be_reached),
      CASE(a_spare_exit_or_key_out_of_reach_is_only_a_warning),
      CASE(a_window_stops_the_player_and_a_low_wall_does_not),
      CASE(a_door_or_window_needs_a_gap_in_its_wall),
      CASE(a_key_must_open_something_and_lie_in_the_open),
      CASE(a_way_must_be_as_wide_as_the_player),
      CASE(the_player_climbs_terraces_and_drops_from_ledges), CASE(a_drop_is_one_way),
      CASE(a_door_may_follow_another_too_closely_to_stand_between),
      CASE(what_may_just_be_possible_is_not_called_impossible),
      CASE(a_drop_must_not_strand_the_player), CASE(nor_one_who_has_left_something_behind),
      CASE(a_hole_must_not_get_round_a_lock), CASE(a_par_must_be_within_reach_at_a_run),
      CASE(a_key_must_not_be_behind_its_own_door), CASE(two_keys_must_not_lock_each_other_away),
      CASE(a_key_out_of_reach_is_blamed_for_what_it_locks),
      CASE(a_door_is_a_way_wherever_the_opening_lies_along_it),
      CASE(a_narrow_double_door_needs_both_leaves), CASE(a_door_may_open_on_a_drop),
      CASE(a_guard_must_start_in_the_open), CASE(a_guard_must_be_able_to_reach_each_stop),
      CASE(a_way_must_be_within_a_guards_share_of_the_searching),
      CASE(the_start_must_be_out_of_sight_for_a_second),
      CASE(each_guard_needs_room_for_its_own_body),
      CASE(the_start_is_held_to_each_guards_own_range_and_speed),
      CASE(a_lantern_that_lights_the_start_is_no_fault_unless_somebody_looks),
      CASE(a_guard_who_would_clamber_in_a_chase_still_cannot_cross_a_low_wall_on_a_round),
      CASE(a_gap_too_thin_to_walk_through_leaks_sight),
      CASE(a_gap_is_no_fault_where_it_shows_nothing_new),
      CASE(a_wall_may_run_beside_rocks_but_not_stop_short_of_them),
      CASE(a_check_that_is_cut_short_says_so_and_blames_nothing))
