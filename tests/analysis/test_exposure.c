#include "tests/support.h"

#include "game/analysis/exposure.h"

static const char *const ROW = "map\n. . . . .@ . . . . . . . . . .>\nend\n";

static double share_at(const Exposure *exposure, int col, Stance stance) {
    return (double)exposure_count(exposure, col + EXPOSURE_MARGIN, EXPOSURE_MARGIN, stance) /
           EXPOSURE_LOOKS;
}

static Exposure exposure_with(Arena *arena, const char *guards) {
    const char *messages = NULL;
    const Level *level = try_level(
        arena, text_of(arena_printf(arena, "nightjar level 2\n%s%s", ROW, guards)), &messages);
    assert_string_equal(messages, "");
    return exposure_measure(arena, stage_build(arena, level, &level->rules), 1, &(Budget){0});
}

TEST(a_sentry_always_watches_its_cone_and_a_crouch_escapes_the_far_part) {
    // Two who watch one spot count once, and neither notices the player, who stands in plain view.
    const Exposure exposure = exposure_with(arena, "guard A at 2,0 face e\nguard B at 3,0 face e");
    assert_near(share_at(&exposure, 5, STANCE_CROUCHED), 1, 0);
    assert_near(share_at(&exposure, 8, STANCE_STANDING), 1, 0);
    assert_near(share_at(&exposure, 8, STANCE_CROUCHED), 0, 0);
    assert_near(share_at(&exposure, 0, STANCE_STANDING), 0, 0);
    assert_near(share_at(&exposure, 12, STANCE_STANDING), 0, 0);
}

TEST(a_guard_who_turns_watches_each_side_for_its_share_of_the_time) {
    const Exposure exposure =
        exposure_with(arena, "guard A pace 7,0 wait 15s face e 7,0 wait 5s face w");
    assert_near(share_at(&exposure, 9, STANCE_STANDING), 0.72, 0.07);
    assert_near(share_at(&exposure, 5, STANCE_STANDING), 0.24, 0.07);
}

TEST(each_guard_watches_as_far_as_its_own_tuning_says) {
    const Exposure exposure = exposure_with(
        arena,
        "guard Dull at 4,0 face w\nguard Keen at 5,0 face e\n"
        "set guard.range 2.5 for Dull\nset guard.range 8.5 for Keen\nset guard.near 5.5 for Keen");
    assert_near(share_at(&exposure, 2, STANCE_CROUCHED), 1, 0);
    assert_near(share_at(&exposure, 1, STANCE_STANDING), 0, 0);
    assert_near(share_at(&exposure, 10, STANCE_CROUCHED), 1, 0);
    assert_near(share_at(&exposure, 11, STANCE_CROUCHED), 0, 0);
    assert_near(share_at(&exposure, 13, STANCE_STANDING), 1, 0);
    assert_near(share_at(&exposure, 14, STANCE_STANDING), 0, 0);
}

// B sees nothing, and is within 2.5 of cell 6 for about a third of its round.
#define BESIDE_A_SENTRY(kind)                                                                      \
    "guard A at 1,0 face e\nguard B as " kind                                                      \
    " pace 7,0 wait 8s 14,0 wait 10s\nset guard.range 0 for B"

TEST(a_lantern_exposes_a_crouch_in_another_guards_stripes_while_it_is_near) {
    const Exposure lit = exposure_with(arena, BESIDE_A_SENTRY("lantern"));
    assert_near(share_at(&lit, 6, STANCE_CROUCHED), 0.38, 0.07);
    // Light alone, outside any cone, exposes nobody.
    assert_near(share_at(&lit, 9, STANCE_STANDING), 0, 0.05);
    const Exposure dark = exposure_with(arena, BESIDE_A_SENTRY("watchman"));
    assert_near(share_at(&dark, 6, STANCE_CROUCHED), 0, 0);
}

static double presence_at(const Exposure *exposure, int col, Presence presence) {
    return (double)exposure_presence(exposure, hex_centre((Cell){col, 0}), presence) /
           EXPOSURE_LOOKS;
}

TEST(a_lanterns_light_is_marked_whether_or_not_anyone_looks) {
    const Exposure lit = exposure_with(arena, BESIDE_A_SENTRY("lantern") "\nlamp 0,0");
    assert_near(presence_at(&lit, 6, PRESENCE_LANTERN), 0.38, 0.07);
    assert_true(presence_at(&lit, 9, PRESENCE_LANTERN) > 0.3);
    assert_near(presence_at(&lit, 1, PRESENCE_LANTERN), 0, 0);
    assert_null(lit.presences[PRESENCE_SMELL]);
}

TEST(a_hound_smells_a_crouch_behind_it_but_not_through_a_window_or_in_its_sleep) {
    const Exposure open = exposure_with(arena, "guard Rex as hound at 8,0 face e");
    assert_near(presence_at(&open, 7, PRESENCE_SMELL), 1, 0);
    assert_near(share_at(&open, 7, STANCE_CROUCHED), 1, 0);
    assert_near(share_at(&open, 6, STANCE_STANDING), 0, 0);
    const Exposure walled =
        exposure_with(arena, "guard Rex as hound at 8,0 face e\nwindow (7.5 -1) (7.5 1)");
    assert_near(presence_at(&walled, 7, PRESENCE_SMELL), 0, 0);
    const Exposure asleep = exposure_with(arena, "guard Rex as hound at 8,0 face e asleep");
    assert_near(share_at(&asleep, 7, STANCE_STANDING) + share_at(&asleep, 9, STANCE_STANDING), 0,
                0);
}

TEST(a_delay_holds_a_guard_at_its_first_stop) {
    const Exposure held = exposure_with(arena, "guard A pace 2,0 face w 14,0 wait 200s delay 63s");
    assert_near(share_at(&held, 1, STANCE_STANDING), 0.5, 0.03);
}

TEST(a_lookout_sees_far_but_not_under_its_cliff) {
    const Stage *stage =
        sim_of_file(arena, "nightjar level 2\nmap\n.3 . . . . . . . . . . . .@ .>\nend\n"
                           "guard A as lookout at 0,0 face e")
            ->stage;
    const Exposure exposure = exposure_measure(arena, stage, 1, &(Budget){0});
    assert_near(share_at(&exposure, 2, STANCE_STANDING), 0, 0);
    assert_near(share_at(&exposure, 10, STANCE_CROUCHED), 1, 0);
}

TEST(after_the_events_sleepers_are_awake_and_no_bell_has_rung) {
    const Stage *stage =
        sim_of_file(arena,
                    arena_printf(arena,
                                 "nightjar level 2\n%sguard A at 8,0 face e asleep\n"
                                 "loot gem 1,0\nbell 6,0 name b\nwhen taken gem then wake A\n"
                                 "when taken gem then ring b",
                                 ROW))
            ->stage;
    const Exposure first = exposure_measure(arena, stage, 1, &(Budget){0});
    const Exposure later = exposure_measure_after_events(arena, stage, 1, &(Budget){0});
    assert_near(share_at(&first, 10, STANCE_STANDING), 0, 0);
    assert_near(share_at(&later, 10, STANCE_STANDING), 1, 0.02);
    assert_near(share_at(&later, 6, STANCE_STANDING), 0, 0);
}

TEST(ground_under_a_prop_makes_a_cell_no_safer) {
    const Stage *stage =
        sim_of_file(
            arena, arena_printf(
                       arena, "nightjar level 2\n%sguard A at 6,0 face e\nprop stool (8.2 0)", ROW))
            ->stage;
    const Exposure exposure = exposure_measure(arena, stage, 4, &(Budget){0});
    assert_int_equal(exposure_of_cell(&exposure, stage->level, (Cell){8, 0}, STANCE_STANDING), 100);
}

SUITE(CASE(a_sentry_always_watches_its_cone_and_a_crouch_escapes_the_far_part),
      CASE(a_guard_who_turns_watches_each_side_for_its_share_of_the_time),
      CASE(each_guard_watches_as_far_as_its_own_tuning_says),
      CASE(a_lantern_exposes_a_crouch_in_another_guards_stripes_while_it_is_near),
      CASE(a_lanterns_light_is_marked_whether_or_not_anyone_looks),
      CASE(a_hound_smells_a_crouch_behind_it_but_not_through_a_window_or_in_its_sleep),
      CASE(a_delay_holds_a_guard_at_its_first_stop),
      CASE(a_lookout_sees_far_but_not_under_its_cliff),
      CASE(after_the_events_sleepers_are_awake_and_no_bell_has_rung),
      CASE(ground_under_a_prop_makes_a_cell_no_safer))
