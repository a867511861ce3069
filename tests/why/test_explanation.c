#include "tests/support.h"

#include "game/why/explanation.h"
#include "tests/why/sightings.h"

#include <string.h>

#define LANE(cells) "map\n" cells "\n- - - - - - - - - - -\n- - - - - - - - - - .>\nend\n"

static Explanation explanation_of(Arena *arena, const char *level, const char *steps) {
    const Traced run = trace_replay(
        arena,
        arena_printf(arena, "nightjar replay 1\nlevel begin\nnightjar level 2\n%s\nlevel end\n%s",
                     level, steps));
    return explanation_make(arena, run.timeline, run.sim, sighting_of(run.timeline, 0));
}

TEST(each_way_of_being_seen_is_named_and_a_crouch_is_offered_only_where_it_works) {
    static const struct {
        const char *level, *reason, *label, *fact;
        bool crouch_saves;
    } CASES[] = {
        {LANE(". . . . . .@ . . . . ."), "striped", "Distance", "5.0 hexes", true},
        {LANE(". . .@ . . . . . . . ."), "so near", "Light", "In shadow", false},
        {LANE(". . . . . .@ . . . . .") "lamp 6,0", "lamplight", "Light", "cell 6,0", false},
        {LANE(". . *@ . . . . . . . ."), "tall grass", "Cover", "Tall grass", true},
        {LANE(". *@ . . . . . . . . ."), "too near the guard", "Cover", "too near the guard",
         false},
        {LANE(".1 . .@ . . . . . . . .") "wall low (1.5 -1) (1.5 1)", "higher ground", "Cover",
         "stood higher", false},
        {LANE(". . .@ . . . . . . . .") "wall low (1.5 -1) (1.5 1)", "low cover", "Cover",
         "low wall", true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Explanation explanation = explanation_of(
            arena, arena_printf(arena, "%s\nguard Ada at 0,0 face e", CASES[i].level), "wait 4s");
        assert_string_equal(explanation.title, "Seen by Ada");
        assert_contains(explanation.reason, CASES[i].reason);
        assert_contains(fact_of(&explanation, CASES[i].label), CASES[i].fact);
        assert_string_equal(fact_of(&explanation, "Alerted"), "(not given)");
        assert_int_equal(offers(&explanation, REMEDY_CROUCH) || offers(&explanation, REMEDY_HIDE),
                         CASES[i].crouch_saves);
    }
}

TEST(a_crouch_is_not_offered_when_it_only_puts_the_sighting_off) {
    const char *level = LANE(".@ . . . . . . . . . .") "guard Ada at 9,0 face w";
    const Explanation stopping_short = explanation_of(arena, level, "walk to 4,0\nwait 4s");
    const Explanation walking_on = explanation_of(arena, level, "walk to 8,0\nwait 4s");
    assert_true(offers(&stopping_short, REMEDY_CROUCH));
    assert_false(offers(&walking_on, REMEDY_CROUCH));
    assert_true(offers(&walking_on, REMEDY_STOP));
}

TEST(what_filled_most_of_the_meter_is_named_before_what_finished_it) {
    const Explanation explanation = explanation_of(
        arena, LANE(".@ . . . . . . . . . .") "guard Ada at 9,0 face w\nset guard.near 4.4",
        "walk to 8,0\nwait 4s");
    assert_string_equal(explanation.reason,
                        "Mostly you were upright in the striped part of the cone. "
                        "At the end you were so near that any stance shows.");
}

TEST(the_noise_that_turned_the_guard_is_named_and_quiet_is_offered) {
    const Explanation explanation = explanation_of(
        arena, LANE(".@ . . . . . . . . . .") "guard Ada at 7,0 face e", "run to 5,0\nwait 4s");
    assert_contains(fact_of(&explanation, "Alerted"), "Heard you running in cell 2,0");
    assert_true(explanation.lead_up.stimulus.tick < explanation.lead_up.first.tick);
    assert_true(offers(&explanation, REMEDY_WALK));
}

TEST(a_stone_that_draws_the_guard_past_the_player_is_named) {
    const Explanation explanation =
        explanation_of(arena, LANE(". . . .@ . . . . . . .") "guard Ada at 7,0 face e\nstones 1",
                       "throw 4,0\nwait 9s");
    assert_contains(fact_of(&explanation, "Alerted"),
                    "Heard your stone land in cell 4,0, at 0:00.4");
    assert_contains(explanation.advice.items[explanation.advice.count - 1], "with no stone thrown");
}

TEST(a_wait_is_offered_for_a_patrol_that_would_have_passed) {
    const char *level = "map\n# # # # .@ # # # # #\n # # # . . # # # # #\n. . . . . . . . . .\n # "
                        "# # # . # # # # #\n# # # # .> # # # # #\nend\n"
                        "guard Ada pace 1,2 9,2 wait 30s\nset guard.cone 20";
    const Explanation explanation = explanation_of(
        arena, level, "walk to 4,1\ncrouch to 4,2\ncrouch 1s\ncrouch to 4,3\nwalk to >");
    assert_true(offers(&explanation, REMEDY_PAUSE));
}

TEST(it_is_the_guard_who_saw_and_not_the_first_by_name) {
    const Explanation explanation = explanation_of(
        arena, LANE(". . . . . . .@ . . . .") "guard Ada at 0,0 face e\nguard Bo at 8,0 face w",
        "wait 4s");
    assert_string_equal(explanation.title, "Seen by Bo");
    assert_int_equal(explanation.lead_up.ticks_in_view, explanation.lead_up.last.tick);
}

TEST(keeping_still_is_not_offered_in_the_path_of_a_patrol) {
    const char *level =
        "map\n.@ . . . . . . . . . . . . . . . . . . . . . . .>\nend\nguard Ada pace 22,0 ";
    const Explanation reached =
        explanation_of(arena, arena_printf(arena, "%s0,0", level), "walk e 8s");
    const Explanation spared =
        explanation_of(arena, arena_printf(arena, "%s12,0", level), "walk e 8s");
    assert_int_equal(reached.remedies.count, 0);
    assert_true(spared.remedies.count > 0);
}

TEST(a_bump_is_told_as_one_with_no_cells_or_ticks) {
    static const struct {
        const char *guard, *steps, *reason;
    } CASES[] = {
        {"at 3,0 face e", "crouch e 6s", "You bumped into the guard, who felt you."},
        {"at 3,0 face e", "crouch to (2.65 0)\ncrouch 6s",
         "You bumped into the guard, who felt you and then saw you."},
        {"pace 4,0 0,0\nset guard.range 0\nset guard.patrol 0.5", "crouch 20s",
         "You were in the way of the guard, who bumped into you."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *level =
            arena_printf(arena, LANE(".@ . . . . . . . . . .") "guard Ada %s", CASES[i].guard);
        const Explanation explanation = explanation_of(arena, level, CASES[i].steps);
        assert_string_equal(explanation.reason, CASES[i].reason);
        for (int fact = 0; fact < explanation.facts.count; fact++) {
            assert_null(strstr(explanation.facts.items[fact].words, "cell"));
            assert_null(strstr(explanation.facts.items[fact].words, "tick"));
        }
    }
}

TEST(with_very_many_guards_the_search_gives_up_and_says_so) {
    Buffer level = {.arena = arena};
    buffer_printf(&level, "map\n. .@ # . .>\nend\nguard Ada at 0,0 face e\nset guard.notice.close "
                          "4s\nset guard.notice.far 4s\nset guard.cone 360\nset grass.near 9\n");
    const Explanation few = explanation_of(arena, buffer_text(&level).chars, "wait 5s");
    for (int i = 0; i < 400; i++) {
        buffer_printf(&level, "guard g%d at 3,0 face e\n", i);
    }
    const Explanation many = explanation_of(arena, buffer_text(&level).chars, "wait 5s");
    assert_true(!few.gave_up && many.gave_up);
    assert_contains(few.advice_heading, "No small change");
    assert_contains(many.advice_heading, "too much to simulate");
}

// From tick 0 and on a fresh simulation, so nothing of the search is taken on trust.
TEST(in_random_play_every_explanation_fits_the_state_and_every_remedy_saves) {
    int remedies = 0;
    for (uint32_t seed = 0; seed < 30; seed++) {
        Sim *sim = sim_of(arena, random_level_text(arena, seed));
        Recorder *recorder = recorder_new(arena, sim);
        random_play(recorder, &(Rng){seed}, 1500);
        Timeline *timeline = recorder_timeline(recorder);
        for (int number = sim->state->times_seen - 1; number >= 0; number--) {
            const Marker sighting = sighting_of(timeline, number);
            const Explanation explanation = explanation_make(arena, timeline, sim, sighting);
            const LeadUp *lead_up = &explanation.lead_up;
            assert_int_equal(lead_up->last.tick, sighting.tick);
            assert_in_range(lead_up->ticks_in_view, 1,
                            lead_up->last.tick + 1 - lead_up->first.tick);
            assert_int_equal(sim->state->guards[lead_up->guard].meter, FIXED_ONE);
            assert_true(point_equal(lead_up->last.target, sim->state->player.position));
            for (int i = 0; i < explanation.remedies.count; i++, remedies++) {
                const Remedy *remedy = &explanation.remedies.items[i];
                assert_true(remedy->wins ||
                            remedy_end(remedy) >= sighting.tick + 5 * TICKS_PER_SECOND);
                assert_remedy_saves(arena, sim->stage, timeline_command_log(timeline), remedy,
                                    number);
            }
        }
    }
    assert_true(remedies > 15);
}

TEST(a_lantern_is_named_with_its_bearer_and_a_guard_with_its_own_numbers) {
    const Explanation explanation = explanation_of(
        arena,
        LANE(
            ". . . . . . . .@ . . .") "guard Ada at 0,0 face e\nguard Bo as lantern at 9,0 face e\n"
                                      "set guard.range 8 for Ada",
        "crouch 3s\nexpect seen");
    assert_string_equal(explanation.title, "Seen by Ada");
    assert_contains(explanation.reason, "in a lantern's light");
    assert_string_equal(fact_of(&explanation, "Light"),
                        "Lit by the lantern that Bo carried, in cell 9,0");
    assert_string_equal(fact_of(&explanation, "Distance"), "7.0 hexes (near: 3.5, range: 8.0)");
}

TEST(a_guard_who_went_to_cut_off_the_exit_is_said_to_have) {
    const Traced run = trace_replay(
        arena, "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n.> . . . . . . . . . . .@ "
               ".\n. . . . . . . . . . . . .\nend\n"
               "window (10 -1) (10 0.6)\ndoor (10 0.6) (10 2) locked iron\nkey iron 11,0\n"
               "guard Ada at 8,0 face e\nlevel end\n"
               "wait 13s\nwalk to (10.5 0.9)\nuse\nwalk to 3,1\nexpect seen");
    const Explanation explanation =
        explanation_make(arena, run.timeline, run.sim, sighting_of(run.timeline, 1));
    assert_contains(fact_of(&explanation, "Alerted"), "went to cut off the exit in cell 0,0");
}

SUITE(CASE(a_lantern_is_named_with_its_bearer_and_a_guard_with_its_own_numbers),
      CASE(a_guard_who_went_to_cut_off_the_exit_is_said_to_have),
      CASE(what_filled_most_of_the_meter_is_named_before_what_finished_it),
      CASE(keeping_still_is_not_offered_in_the_path_of_a_patrol),
      CASE(a_bump_is_told_as_one_with_no_cells_or_ticks),
      CASE(with_very_many_guards_the_search_gives_up_and_says_so),
      CASE(each_way_of_being_seen_is_named_and_a_crouch_is_offered_only_where_it_works),
      CASE(a_crouch_is_not_offered_when_it_only_puts_the_sighting_off),
      CASE(the_noise_that_turned_the_guard_is_named_and_quiet_is_offered),
      CASE(a_stone_that_draws_the_guard_past_the_player_is_named),
      CASE(a_wait_is_offered_for_a_patrol_that_would_have_passed),
      CASE(it_is_the_guard_who_saw_and_not_the_first_by_name),
      CASE(in_random_play_every_explanation_fits_the_state_and_every_remedy_saves))
