#include "tests/support.h"

#include "game/analysis/exposure.h"

static const char *const ROW = "map\n. . . . .@ . . . . . . . . . .>\nend\n";

static double share_at(const Exposure *exposure, int col, Stance stance) {
    return (double)exposure_count(exposure, col + EXPOSURE_MARGIN, EXPOSURE_MARGIN, stance) /
           EXPOSURE_LOOKS;
}

static Exposure exposure_with(Arena *arena, const char *guards) {
    return exposure_measure(arena, sim_of(arena, arena_printf(arena, "%s%s", ROW, guards))->stage,
                            1, &(Budget){0});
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

SUITE(CASE(a_sentry_always_watches_its_cone_and_a_crouch_escapes_the_far_part),
      CASE(a_guard_who_turns_watches_each_side_for_its_share_of_the_time))
