// The solver against the kinds of guard, with the thief's tools, and across triggers.
#include "tests/solve/attempts.h"

#include "game/solve/polish.h"
#include "game/solve/summary.h"

#include <string.h>

// A fair route, and the state that it ends in.
typedef struct Heist {
    Attempt made;
    const char *summary;
    const State *end;
} Heist;

static Heist heist_of(Arena *arena, const char *text) {
    Heist heist = {.made = solved(arena, text)};
    const Solution *solution = &heist.made.solution;
    assert_true(solution_is_fair(solution));
    heist.summary = summary_of_plan(arena, &solution->plan);
    Sim *sim = sim_new(arena, heist.made.stage);
    const CommandList commands = solution_commands(arena, solution, heist.made.stage);
    for (int i = 0; i < commands.count; i++) {
        sim_step(sim, commands.items[i]);
    }
    heist.end = sim->state;
    assert_int_equal(plan_verbs(&solution->plan), heist.end->player.used);
    return heist;
}

static Heist heist(Arena *arena, const char *name) {
    return heist_of(arena, heist_text(arena, name));
}

static bool has_flag(const Heist *heist, FlagKind kind, int index) {
    return state_flag(heist->made.stage, heist->end, kind, index);
}

static VerbSet tools_of(const Heist *heist) {
    return heist->end->player.used & ~(1U << VERB_WALK | 1U << VERB_RUN | 1U << VERB_CROUCH);
}

// Whether any guard takes up a task while the steps are played.
static bool leads_to_task(Arena *arena, const char *level, const char *steps, Task task) {
    Report report = {0};
    Playback playback = playback_of(
        arena,
        arena_printf(arena, "nightjar replay 1\nlevel begin\n%s\nlevel end\n%s", level, steps),
        &report);
    assert_non_null(playback.sim);
    bool does = false;
    while (playback_tick(&playback)) {
        for (int i = 0; i < playback.sim->stage->level->guards.count; i++) {
            does |= playback.sim->state->guards[i].task == task;
        }
    }
    report_free(&report);
    return does;
}

static bool route_leads_to_task(Arena *arena, const Heist *heist, Task task) {
    return leads_to_task(arena, heist->made.text, steps_of(arena, &heist->made.solution), task);
}

TEST(it_uses_just_the_tool_that_a_level_calls_for_and_finds_nothing_without_it) {
    static const struct {
        const char *name;
        Verb verb;
        const char *words;
    } PUZZLES[] = {{"whistle", VERB_WHISTLE, "1 whistle"},
                   {"smoke", VERB_SMOKE, "1 smoke pot"},
                   {"cosh", VERB_COSH, "1 cosh blow"},
                   {"hide", VERB_HIDING, "1 hiding place"},
                   {"hound-stone", VERB_STONES, "1 stone"}};
    for (int i = 0; i < COUNT_OF(PUZZLES); i++) {
        const Heist done = heist(arena, PUZZLES[i].name);
        assert_int_equal(tools_of(&done), 1U << PUZZLES[i].verb);
        assert_contains(done.summary, PUZZLES[i].words);
        assert_true(plan_length(&done.made.solution.plan) < 30 * TICKS_PER_SECOND);
        const Attempt bare =
            attempt_without(arena, done.made.text, 1U << PUZZLES[i].verb, LITTLE_WORK);
        assert_int_equal(bare.solution.result, SOLVE_NONE_YET);
    }
}

TEST(it_leaves_a_lamp_alight_when_told_to) {
    const char *text = puzzle_text(arena, "lamp");
    const Attempt made = solved(arena, text);
    assert_true(plan_verbs(&made.solution.plan) >> VERB_LAMPS & 1);
    assert_int_equal(attempt_without(arena, text, 1U << VERB_LAMPS, LITTLE_WORK).solution.result,
                     SOLVE_NONE_YET);
}

TEST(it_takes_another_tool_when_one_is_forbidden) {
    const char *text = arena_printf(arena, "%sstones 1\n", heist_text(arena, "cosh"));
    static const Verb PAIRS[][2] = {{VERB_STONES, VERB_COSH}, {VERB_COSH, VERB_STONES}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        const Attempt made = solved_without(arena, text, 1U << PAIRS[i][0]);
        assert_false(plan_verbs(&made.solution.plan) >> PAIRS[i][0] & 1);
        assert_true(plan_verbs(&made.solution.plan) >> PAIRS[i][1] & 1);
    }
}

TEST(it_keeps_to_the_gaits_that_it_is_allowed) {
    const VerbSet gaits = 1U << VERB_WALK | 1U << VERB_RUN | 1U << VERB_CROUCH;
    static const Verb ONLY[] = {VERB_WALK, VERB_RUN, VERB_CROUCH};
    for (int i = 0; i < COUNT_OF(ONLY); i++) {
        const Attempt made =
            solved_without(arena, heist_text(arena, "delay"), gaits & ~(1U << ONLY[i]));
        assert_int_equal(plan_verbs(&made.solution.plan), 1U << ONLY[i]);
    }
    const Attempt upright =
        attempt_without(arena, puzzle_text(arena, "crouch"), 1U << VERB_CROUCH, LITTLE_WORK);
    assert_int_equal(upright.solution.result, SOLVE_NONE_YET);
}

TEST(with_no_vaults_it_goes_round_a_low_wall_or_says_that_it_cannot) {
    const char *text =
        "nightjar level 1\nmap\n.@ . . .>\n. . . .\n. . . .\n. . . .\n. . . .\n. . . .\nend\n"
        "wall low (1.5 -1) (1.5 3.5)\n";
    const Attempt over = solved(arena, text);
    const Attempt round = solved_without(arena, text, 1U << VERB_VAULTS);
    assert_int_equal(tally_of(arena, &over).uses[USE_VAULT], 1);
    assert_int_equal(tally_of(arena, &round).uses[USE_VAULT], 0);
    const Attempt walled =
        attempt_without(arena, puzzle_text(arena, "vault"), 1U << VERB_VAULTS, LITTLE_WORK);
    assert_int_equal(walled.solution.result, SOLVE_DOUBTFUL);
    assert_contains(walled.messages, "has a vault or a drop");
}

TEST(it_leaves_alone_the_tools_that_it_does_not_need) {
    static const char *const NAMES[] = {"lookout", "servant", "pocket-stop", "two-acts"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Heist done = heist_of(
            arena,
            arena_printf(arena, "%sstones 2\nwhistle\nsmoke 2\ncoshes 2\nprop barrel (2 3)\n",
                         heist_text(arena, NAMES[i])));
        assert_int_equal(tools_of(&done), 0);
    }
}

TEST(polishing_takes_out_a_whistle_and_a_spell_in_hiding_that_do_nothing) {
    Sim *sim = sim_of_file(
        arena, "nightjar level 2\nmap\n.@ . . .>\n. . . .\nend\nwhistle\nprop barrel (0.4 0.8)");
    Budget budget = {0};
    PlanStep steps[] = {{.act = ACT_USE, .ticks = 12},
                        {.act = ACT_WHISTLE, .ticks = 12},
                        {.act = ACT_USE, .ticks = 12},
                        {true, .place = point_at(3, 0)}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        assert_true(plan_run_step(&(Runner){sim, .budget = &budget}, &steps[i]));
    }
    const Plan plan = {steps, COUNT_OF(steps), COUNT_OF(steps)};
    Plan polished;
    assert_string_equal(summary_of_plan(arena, &plan), "1 leg, 1 hiding place, 1 whistle");
    assert_true(polish_tools(arena, (Runner){sim, .budget = &budget}, &plan, &polished));
    assert_string_equal(summary_of_plan(arena, &polished), "1 leg, 1 wait");
    assert_string_equal(summary_of_verbs(arena, plan_verbs(&polished)), "walk");
}

TEST(it_leaves_no_trail_where_a_hound_is_about_to_tread) {
    const Heist done = heist(arena, "hound-trail");
    assert_false(route_leads_to_task(arena, &done, TASK_TRACK));
    assert_true(leads_to_task(arena, done.made.text, "walk to (3 7)\nwalk to (8.5 5)\ncrouch 8s\n",
                              TASK_TRACK));
}

TEST(it_does_not_wait_where_a_hound_would_smell_the_pool) {
    const Heist done = heist(arena, "hound-pool");
    assert_false(route_leads_to_task(arena, &done, TASK_TRACK));
    assert_true(plan_length(&done.made.solution.plan) > 25 * TICKS_PER_SECOND);
    assert_true(
        leads_to_task(arena, done.made.text, "walk to (11.5 4.4)\ncrouch 15s\n", TASK_TRACK));
}

TEST(it_wades_to_shake_off_a_hound_that_it_cannot_avoid) {
    const Heist done = heist(arena, "hound-water");
    assert_true(route_leads_to_task(arena, &done, TASK_TRACK));
    const char *steps = steps_of(arena, &done.made.solution);
    const size_t size = strlen(done.made.text) + 1;
    char *dry = memcpy(ARENA_NEW(arena, char, size), done.made.text, size);
    for (char *cell; (cell = strchr(dry, '~'));) {
        *cell = '.';
    }
    assert_false(wins_unseen(arena, dry, steps));
}

TEST(it_waits_for_a_lookout_to_turn_and_for_a_delay_to_end) {
    const Heist watched = heist(arena, "lookout");
    assert_false(wins_unseen(arena, watched.made.text, "crouch to 15,10\n"));
    assert_false(tally_of(arena, &watched.made).glimpsed);
    const Heist delayed = heist(arena, "delay");
    assert_true(plan_length(&delayed.made.solution.plan) > 70 * TICKS_PER_SECOND);
}

TEST(it_robs_a_sleeper_without_waking_him) {
    const Heist done = heist(arena, "sleeper");
    assert_contains(done.summary, "1 door, 1 pocket");
    assert_false(route_leads_to_task(arena, &done, TASK_INVESTIGATE));
    assert_int_equal(done.end->guards[0].task, TASK_SLEEP);
    assert_true(leads_to_task(arena, done.made.text, "walk to (5 2.6)\n", TASK_INVESTIGATE));
}

TEST(it_picks_a_pocket_at_a_stop_in_passing_and_after_a_lure) {
    assert_contains(heist(arena, "pocket-stop").summary, "1 pocket");
    assert_contains(heist(arena, "pocket-lure").summary, "1 pocket, 1 stone");
    assert_contains(heist(arena, "pocket-in-the-way").summary, "1 door, 1 pocket");
    const Attempt passing = solved(arena, heist_text(arena, "pocket-passing"));
    assert_in_range(passing.solution.slack.ticks, FAIR_SLACK * 2 / 3, AMPLE_SLACK - 1);
    assert_contains(summary_of_tightest(arena, passing.stage->level, &passing.solution),
                    "the player misses Ada");
}

TEST(a_move_with_an_act_may_be_shifted_by_its_tolerance_and_not_by_a_tick_more) {
    static const char *const NAMES[] = {"pocket-passing", "hide", "whistle", "smoke"};
    int tight = 0;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Attempt made = solved(arena, heist_text(arena, NAMES[i]));
        const Slack *slack = &made.solution.slack;
        for (int j = 0; j < slack->moves.count * TIMING_COUNT; j++) {
            tight += check_tolerance(arena, &made, &slack->moves.items[j / TIMING_COUNT],
                                     (Timing)(j % TIMING_COUNT));
        }
    }
    assert_true(tight >= 3);
}

TEST(it_gets_up_close_to_a_door_where_use_would_hide_instead) {
    const Heist done = heist(arena, "haystack-by-door");
    assert_contains(done.summary, "1 door");
    assert_false(done.end->player.used >> VERB_RUN & 1);
}

TEST(it_pulls_a_lever_that_opens_the_way_or_makes_it_safe) {
    assert_contains(heist(arena, "lever").summary, "1 lever");
    assert_contains(heist(arena, "lever-lamp").summary, "1 lever");
    const Heist choice = heist(arena, "lever-choice");
    assert_contains(choice.summary, "1 lever");
    assert_int_equal(choice.end->guards[1].sent_by, NO_TRIGGER);
}

TEST(it_takes_things_in_an_order_that_does_not_trap_it) {
    const Heist order = heist(arena, "order");
    assert_false(
        wins_unseen(arena, order.made.text, "walk to (5 1.7)\nwalk to (16 1.7)\nwalk to 0,4\n"));
    assert_contains(heist(arena, "airlock").summary, "3 levers");
}

TEST(it_keeps_out_of_a_room_and_off_loot_that_would_bar_the_way) {
    static const char *const NAMES[] = {"trap-room", "trap-loot"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Heist done = heist(arena, NAMES[i]);
        assert_false(has_flag(&done, FLAG_TRIGGER_FIRED, 0));
    }
}

TEST(it_cuts_the_rope_of_a_bell_that_the_theft_would_ring) {
    static const char *const NAMES[] = {"rope", "rope-wise"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Heist done = heist(arena, NAMES[i]);
        assert_contains(done.summary, "1 bell rope");
        assert_int_equal(done.end->alarm_tick, 0);
    }
    const Heist needed = heist(arena, "rope-spared");
    assert_true(needed.end->alarm_tick > 0);
}

TEST(it_plans_again_once_a_trigger_has_moved_the_rounds) {
    static const char *const NAMES[] = {"two-acts", "tripwire"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Heist done = heist(arena, NAMES[i]);
        assert_int_not_equal(done.end->guards[0].sent_by, NO_TRIGGER);
        assert_false(tally_of(arena, &done.made).glimpsed);
    }
    assert_false(wins_unseen(arena, heist_text(arena, "tripwire"), "walk to (23.5 2.6)\n"));
}

TEST(it_does_not_count_on_being_seen_to_raise_the_alarm) {
    const Attempt made =
        attempt(arena,
                "nightjar level 2\nmap\n.@ . . . . . . .>\n. . . . . . . .\nend\n"
                "wall (5.5 -1) (5.5 2)\ndoor (5.5 0.4) barred name gate\nbell (1 0.9)\n"
                "guard Maud as servant at (4 0.4) face e\nwhen alarm then open gate\n",
                LITTLE_WORK);
    assert_int_equal(made.solution.result, SOLVE_DOUBTFUL);
    assert_contains(made.messages, "needs the alarm");
}

TEST(it_gets_past_a_mixed_cast_in_two_acts_and_the_same_way_twice) {
    const Heist first = heist(arena, "mixed-cast");
    assert_contains(first.summary, "1 lever, 1 pocket");
    assert_true(has_flag(&first, FLAG_DOOR_BARRED, 0));
    const Attempt second = solved(arena, first.made.text);
    assert_string_equal(steps_of(arena, &first.made.solution), steps_of(arena, &second.solution));
}

SUITE(CASE(it_uses_just_the_tool_that_a_level_calls_for_and_finds_nothing_without_it),
      CASE(it_leaves_a_lamp_alight_when_told_to), CASE(it_takes_another_tool_when_one_is_forbidden),
      CASE(it_keeps_to_the_gaits_that_it_is_allowed),
      CASE(with_no_vaults_it_goes_round_a_low_wall_or_says_that_it_cannot),
      CASE(it_leaves_alone_the_tools_that_it_does_not_need),
      CASE(polishing_takes_out_a_whistle_and_a_spell_in_hiding_that_do_nothing),
      CASE(it_leaves_no_trail_where_a_hound_is_about_to_tread),
      CASE(it_does_not_wait_where_a_hound_would_smell_the_pool),
      CASE(it_wades_to_shake_off_a_hound_that_it_cannot_avoid),
      CASE(it_waits_for_a_lookout_to_turn_and_for_a_delay_to_end),
      CASE(it_robs_a_sleeper_without_waking_him),
      CASE(it_picks_a_pocket_at_a_stop_in_passing_and_after_a_lure),
      CASE(a_move_with_an_act_may_be_shifted_by_its_tolerance_and_not_by_a_tick_more),
      CASE(it_gets_up_close_to_a_door_where_use_would_hide_instead),
      CASE(it_pulls_a_lever_that_opens_the_way_or_makes_it_safe),
      CASE(it_takes_things_in_an_order_that_does_not_trap_it),
      CASE(it_keeps_out_of_a_room_and_off_loot_that_would_bar_the_way),
      CASE(it_cuts_the_rope_of_a_bell_that_the_theft_would_ring),
      CASE(it_plans_again_once_a_trigger_has_moved_the_rounds),
      CASE(it_does_not_count_on_being_seen_to_raise_the_alarm),
      CASE(it_gets_past_a_mixed_cast_in_two_acts_and_the_same_way_twice))
