// Each measure of the campaign, on small levels that pass it and that fail it.
#include "tests/support.h"

#include "engine/system/system.h"
#include "game/analysis/sprint.h"
#include "tests/campaign/campaign.h"

#include <string.h>

#define FOLDER NIGHTJAR_SCRATCH_DIR "/demands"

#define ROW(cells) "map\n" cells "\nend\n"
#define LANE ROW(".@ . . . . . . . .>")
#define WINS "expect won\nexpect unseen\n"
#define STROLL "walk to >\n" WINS
#define DASH "run to >\n" WINS
#define TALK "guard Bo at 8,0 face e\ntalk Bo One.\ntalk Bo Two.\ntalk Bo Three.\n"

// Ada stands off the lane, and looks across it for four seconds and then away for a while.
#define WATCHED_LANE(away)                                                                         \
    "map\n.@ . . . . . . . .>\n- - - - - - - - -\n- - - - .a - - - -\nend\n"                       \
    "set guard.notice.close 0.05s\nset guard.notice.far 0.05s\n"                                   \
    "set guard.range 2.5\nset guard.turn 3600\n"                                                   \
    "guard Ada loop a wait 4s face n  a wait " away " face s\n"

enum { CAMPAIGN_LENGTH = 20 };

static void write_replay(Arena *arena, const char *path, const char *level, const char *steps) {
    system_remove_file(path);
    if (steps) {
        write_file(path, arena_printf(arena, "nightjar replay 1\nlevel %s\n%s", level, steps));
    }
}

// The texts have no headers, and a replay that is NULL has no file.
static const char *write_mission(Arena *arena, const char *folder, const char *name,
                                 const char *level, const char *patient, const char *risky) {
    const char *path = arena_printf(arena, "%s/%s.level", folder, name);
    assert_null(system_make_folder(folder));
    assert_null(system_make_folder(arena_printf(arena, "%s/risky", folder)));
    write_file(path, arena_printf(arena, "nightjar level 2\n%s", level));
    write_replay(arena, arena_printf(arena, "%s/%s.replay", folder, name),
                 arena_printf(arena, "%s.level", name), patient);
    write_replay(arena, arena_printf(arena, "%s/risky/%s.replay", folder, name),
                 arena_printf(arena, "../%s.level", name), risky);
    return path;
}

static Verdict judge_as(Arena *arena, int number, Demand demand, const char *level,
                        const char *patient, const char *risky) {
    const char *path = write_mission(arena, FOLDER, "trial", level, patient, risky);
    const Mission mission = mission_load(arena, path, number, CAMPAIGN_LENGTH);
    assert_true(demand_applies(demand, &mission));
    return demand_judge(arena, demand, &mission);
}

// Every demand is made of the last level.
static Verdict judge_routes(Arena *arena, Demand demand, const char *level, const char *patient,
                            const char *risky) {
    return judge_as(arena, CAMPAIGN_LENGTH, demand, level, patient, risky);
}

static Verdict judge_route(Arena *arena, Demand demand, const char *level, const char *patient) {
    return judge_routes(arena, demand, level, patient, NULL);
}

static Verdict judge(Arena *arena, Demand demand, const char *level) {
    return judge_routes(arena, demand, level, NULL, NULL);
}

static void assert_passes(Verdict verdict) {
    if (!verdict.is_met) {
        fail_msg("it should pass, but: %s", verdict.figure);
    }
}

static void assert_fails(Verdict verdict, const char *reason) {
    assert_contains(verdict.figure, reason);
    assert_false(verdict.is_met);
}

// Of grass, with the start and the exit at the ends of its top row.
static const char *field(Arena *arena, int cols, int rows, int guards) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n.@");
    for (int i = 1; i < cols * rows; i++) {
        buffer_printf(&text, "%s.%s", i % cols == 0 ? "\n" : " ", i == cols - 1 ? ">" : "");
    }
    buffer_printf(&text, "\nend\n");
    for (int i = 0; i < guards; i++) {
        buffer_printf(&text, "guard g%d at %d,%d face s\n", i, i, rows - 1);
    }
    return buffer_text(&text).chars;
}

TEST(a_level_needs_its_words_and_no_fault) {
    assert_passes(judge(arena, DEMAND_WORDS, LANE TALK "name A\nbrief B\npar 5s\nafter C\n"));
    assert_fails(judge(arena, DEMAND_WORDS, LANE), "lacks: name brief par talk after");
    assert_passes(judge(arena, DEMAND_CHECK, LANE));
    assert_fails(judge(arena, DEMAND_CHECK, LANE "key iron 3,0\n"), "1 fault, from");
    assert_fails(judge(arena, DEMAND_CHECK, LANE "gaurd\n"), "trial.level:5");
}

static const char *with_rugs(Arena *arena, int count, const char *more) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s%s", field(arena, 40, 6, 0), more);
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "prop rug %d,1\n", i);
    }
    return buffer_text(&text).chars;
}

TEST(a_level_needs_thirty_props_and_one_in_each_room) {
    const Demand demand = DEMAND_FURNITURE;
    assert_passes(judge(arena, demand, with_rugs(arena, 30, "room a (2 0) (5 2)\n")));
    assert_fails(judge(arena, demand, with_rugs(arena, 29, "")), "29 props");
    assert_fails(judge(arena, demand, with_rugs(arena, 30, "room a (2 2) (5 4)\n")), "'a' is bare");
}

TEST(loot_needs_a_title_and_the_brief_must_name_its_kind) {
#define BRIEFED LANE "brief Take the chalice.\n"
    assert_passes(judge(
        arena, DEMAND_LOOT,
        BRIEFED "loot a 3,0 as chalice called it\nloot b 4,0 as purse optional called that\n"));
    assert_fails(judge(arena, DEMAND_LOOT, BRIEFED "loot a 3,0 as chalice\n"), "not called");
    assert_fails(judge(arena, DEMAND_LOOT, BRIEFED "loot a 3,0 called it\n"), "names no chest");
}

TEST(a_level_needs_optional_loot_and_challenges_that_replays_earn) {
#define OFFERS "challenge all-loot\nchallenge no-run\n"
    const char *level =
        arena_printf(arena, "%sloot a 0,2 optional\n" OFFERS, field(arena, 9, 3, 0));
    assert_passes(judge(arena, DEMAND_EXTRAS, level));
    assert_fails(judge(arena, DEMAND_EXTRAS, LANE OFFERS), "0 optional");
    assert_fails(judge(arena, DEMAND_EXTRAS, LANE "loot a 3,0 optional\n"), "0 challenges");

    const Demand demand = DEMAND_CHALLENGES;
    const char *third = FOLDER "/challenges/trial.all-loot.replay";
    assert_null(system_make_way_to(third));
    write_replay(arena, third, "../trial.level", NULL);
    assert_passes(judge_routes(arena, demand, level, STROLL, "run to 0,2\n" DASH));
    assert_fails(judge_routes(arena, demand, level, STROLL, DASH), "trial.all-loot.replay");
    write_replay(arena, third, "../trial.level", STROLL);
    assert_fails(judge_routes(arena, demand, level, STROLL, DASH), "1 of 2");
    write_replay(arena, third, "../trial.level", "wait 9s\nwalk to 0,2\n" STROLL);
    assert_passes(judge_routes(arena, demand, level, STROLL, DASH));
    assert_fails(judge_routes(arena, DEMAND_MOVING, level, STROLL, DASH), "9.00 s");
}

TEST(no_proof_may_keep_still_for_over_a_fifth_of_its_time) {
    assert_passes(judge_routes(arena, DEMAND_MOVING, LANE, "wait 0.8s\n" STROLL, DASH));
    assert_fails(judge_routes(arena, DEMAND_MOVING, LANE, "wait 0.9s\n" STROLL, DASH), "21%");
    assert_fails(judge_routes(arena, DEMAND_MOVING, LANE, STROLL, "wait 0.5s\n" DASH), "21%");
}

TEST(a_late_level_needs_width_depth_and_guards) {
    assert_passes(judge(arena, DEMAND_SIZE, field(arena, 44, 30, 8)));
    assert_fails(judge(arena, DEMAND_SIZE, field(arena, 43, 30, 8)), "43x30");
    assert_fails(judge(arena, DEMAND_SIZE, field(arena, 44, 29, 8)), "44x29");
    assert_fails(judge(arena, DEMAND_SIZE, field(arena, 44, 30, 7)), "7 guards");
}

TEST(a_start_that_is_seen_late_in_the_minute_is_not_safe) {
    assert_passes(judge(arena, DEMAND_SAFE_START, LANE "guard Ada at 3,0 face e\n"));
    assert_fails(judge(arena, DEMAND_SAFE_START,
                       LANE "guard Ada loop 3,0 wait 55s face e  3,0 wait 1s face w\n"),
                 "Ada notices the player after 5");
}

TEST(a_replay_must_win_its_own_level_unseen_and_say_so) {
    const Demand win = DEMAND_PATIENT_WIN;
    assert_passes(judge_route(arena, win, LANE, STROLL));
    assert_fails(judge_route(arena, win, LANE, NULL), "trial.replay: cannot read this file");
    assert_fails(judge_route(arena, win, LANE, "walk to >\nexpect won\n"), "does not end in");
    assert_fails(judge_route(arena, win, LANE, "walk to >\nexpect unseen\n"), "does not end in");
    assert_fails(judge_route(arena, win, LANE, "expect unseen\nwalk to >\nexpect won\n"),
                 "does not end in");
    assert_fails(judge_route(arena, win, LANE, "walk to 4,0\n" WINS), "expected won");
    assert_fails(judge_route(arena, win, WATCHED_LANE("4s"), STROLL), "expected unseen");
    assert_fails(judge_route(arena, win, LANE, "set guard.range 0\n" STROLL), "tuning");
    assert_fails(judge_route(arena, DEMAND_RISKY_WIN, LANE, STROLL), "risky/trial.replay");

    const char *path = write_mission(arena, FOLDER, "trial", LANE, NULL, NULL);
    write_mission(arena, FOLDER, "twin", LANE, NULL, NULL);
    write_replay(arena, FOLDER "/trial.replay", "twin.level", STROLL);
    const Mission mission = mission_load(arena, path, 1, CAMPAIGN_LENGTH);
    assert_fails(demand_judge(arena, win, &mission), "does not name");
}

TEST(a_replay_must_be_one_that_a_plan_can_repeat) {
    const Demand win = DEMAND_PATIENT_WIN;
    const char *level = LANE "door 2,0:ne 2,0:se\nwall low 5,0:ne 5,0:se\nstones 1\n";
    assert_passes(judge_route(arena, win, level,
                              "throw 1,0\ncrouch 1s\nwalk to 2,0\nuse\nwait 0.2s\nwalk to 5,0\n"
                              "use\n" STROLL));
    assert_fails(judge_route(arena, win, level, "walk to 2,0\nuse\nwalk to 5,0\nuse\n" STROLL),
                 "plays differently");
    assert_fails(judge_route(arena, win, LANE, "walk e 5s\n" WINS), "moves to a place");
}

TEST(slack_is_that_of_the_replay_and_not_of_the_level) {
    const char *level = WATCHED_LANE("4s");
    const char *easy = "wait 4s\n" STROLL;
    const char *tight = "wait 3.2s\n" STROLL;
    assert_passes(judge_routes(arena, DEMAND_PATIENT_FAIR, level, easy, tight));
    assert_passes(judge_routes(arena, DEMAND_RISKY_FAIR, level, tight, easy));
    assert_fails(judge_routes(arena, DEMAND_PATIENT_FAIR, level, tight, easy), "on line 4");
    assert_fails(judge_routes(arena, DEMAND_RISKY_FAIR, level, easy, tight), "early, and Ada");
    // Fair, but short of what a patient route needs.
    const char *between = "wait 3.42s\n" STROLL;
    assert_passes(judge_routes(arena, DEMAND_RISKY_FAIR, level, easy, between));
    assert_fails(judge_routes(arena, DEMAND_PATIENT_FAIR, level, between, easy), "0.3");
}

TEST(a_route_that_grazes_a_cone_has_too_little_margin) {
    const char *level = arena_printf(arena,
                                     "%sset guard.notice.far 0.05s\nset guard.notice.close "
                                     "0.05s\nguard Ada at (4 3) face n\nset guard.range ",
                                     field(arena, 9, 5, 0));
    assert_passes(
        judge_route(arena, DEMAND_PATIENT_FAIR, arena_printf(arena, "%s2.8\n", level), STROLL));
    assert_fails(
        judge_route(arena, DEMAND_PATIENT_FAIR, arena_printf(arena, "%s2.9\n", level), STROLL),
        "margin 0.");
}

TEST(a_long_wait_that_can_be_left_out_is_padding) {
    const Demand demand = DEMAND_NO_PADDING;
    assert_passes(judge_route(arena, demand, WATCHED_LANE("4s"), "wait 4s\n" STROLL));
    assert_passes(judge_route(arena, demand, LANE, "wait 119t\n" STROLL));
    assert_fails(judge_route(arena, demand, LANE, "wait 2s\n" STROLL), "2.00 s on line 3");
    assert_fails(judge_route(arena, demand, LANE, "wait 1s\ncrouch 1s\n" STROLL), "2.00 s");
    assert_fails(judge_route(arena, demand, LANE, "use\nwait 3s\n" STROLL), "on line 4");
    assert_fails(
        judge_route(arena, demand, WATCHED_LANE("4s"), "wait 4s\nwalk to 7,0\nwait 3s\n" STROLL),
        "3.00 s on line 5");
}

TEST(routes_differ_only_if_a_third_of_one_is_far_from_the_other) {
    const Demand demand = DEMAND_DIFFERENT_ROUTES;
    const char *level = field(arena, 12, 9, 0);
    const char *wide = "walk to 0,8\nwalk to 11,8\n" STROLL;
    assert_passes(judge_routes(arena, demand, level, wide, STROLL));
    assert_passes(judge_routes(arena, demand, level, STROLL, wide));
    assert_fails(judge_routes(arena, demand, level, "walk to 0,3\nwalk to 11,3\n" STROLL, STROLL),
                 "0.0% of the patient route and 0.0%");
    // It is distance that counts, and not the time spent far away.
    assert_fails(judge_routes(arena, demand, level, "walk to 5,4\nwait 30s\n" STROLL, STROLL),
                 "14.0%");
}

// The dash takes 2 s, which suggests 10.
TEST(par_comes_from_the_risky_route_and_the_patient_one_must_miss_it) {
    const char *slow = "wait 8s\n" STROLL;
    assert_passes(judge_routes(arena, DEMAND_PAR, LANE "par 10s\n", slow, DASH));
    assert_fails(judge_routes(arena, DEMAND_PAR, LANE "par 11s\n", slow, DASH), "must be 10.00 s");
    assert_fails(judge_routes(arena, DEMAND_PAR, LANE "par 10s\n", STROLL, DASH), "over it");
    assert_passes(judge_as(arena, 3, DEMAND_PAR, LANE "par 20s\n", slow, DASH));
    assert_fails(judge_as(arena, 3, DEMAND_PAR, LANE "par 25s\n", slow, DASH), "once to twice");
    assert_fails(judge_as(arena, 3, DEMAND_PAR, LANE "par 5s\n", STROLL, DASH), "once to twice");
    assert_fails(judge_as(arena, 3, DEMAND_PAR, LANE "par 10s\n", slow, DASH), "within it");
}

TEST(a_run_straight_through_must_be_caught_or_foiled_and_not_just_seen) {
    const Demand demand = DEMAND_NO_FREE_RUN;
    assert_passes(judge(arena, demand, LANE "guard Ada at 6,0 face w\n"));
    assert_passes(judge(arena, demand, LANE "guard Ada as servant at 6,0 face w\nloot a on Ada\n"));
    assert_fails(judge(arena, demand, WATCHED_LANE("4s")), "wins at 8,0 after 1.88 s, seen");
    assert_fails(judge(arena, demand, LANE), "unseen");
    assert_fails(judge(arena, demand, LANE "guard Ada at 4,0 face w\nwall 6,0:ne 6,0:se\n"),
                 "even with no guards");
}

static Sprint unguarded_sprint(Arena *arena, const char *level) {
    const Sprint sprint =
        sprint_shortest_way(
            arena, sim_of_file(arena, arena_printf(arena, "nightjar level 2\n%s", level))->stage,
            &(Budget){0})
            .unguarded;
    assert_int_equal(sprint.end, SPRINT_WON);
    return sprint;
}

static double hexes_run(Arena *arena, const char *level) {
    return real_of(unguarded_sprint(arena, level).distance);
}

// Loot is had from 0.4 hexes away and an exit from 0.5, which the lengths allow for.
TEST(the_shortest_way_is_straight_and_takes_things_in_the_best_order) {
    assert_near(hexes_run(arena, "map\n.@ . . . . .\n. . . . . .\n. . . . . .>\nend\n"),
                hypot(5, 1.732) - 0.5, 0.05);
    // The nearest loot first would be over a hex longer.
    assert_near(hexes_run(arena, ROW(".$ . . .@ .$ . . . .$ .>")), 2.6 + 8.2, 0.1);
    assert_near(hexes_run(arena, ROW(".> . .@ . . .$ . .>")), 4.6, 0.1);
    // Round the end of a wall.
    assert_near(
        hexes_run(arena, arena_printf(arena, "%swall (4 -1) (4 3)\n", field(arena, 9, 7, 0))),
        2 * hypot(4, 3.25) - 0.4, 0.3);
}

TEST(the_shortest_way_fetches_a_key_only_if_that_is_shorter) {
    const char *yard = arena_printf(arena,
                                    "%swall (4 -1) (4 -0.4)\nwall (4 0.6) (4 5)\n"
                                    "door (4 -0.4) (4 0.6) locked iron\n",
                                    field(arena, 9, 9, 0));
    const char *near = arena_printf(arena, "%skey iron 1,2\n", yard);
    const char *far = arena_printf(arena, "%skey iron 0,8\n", yard);
    assert_int_equal(unguarded_sprint(arena, near).doors_opened, 1);
    assert_int_equal(unguarded_sprint(arena, far).doors_opened, 0);
}

TEST(the_shortest_way_pulls_levers_and_keeps_clear_of_doors_that_events_bar) {
    const char *yard =
        arena_printf(arena, "%swall (4 -1) (4 5)\nloot a 6,0 optional\n", field(arena, 9, 9, 0));
    const char *winch =
        "door (4 0.2) barred name gate\nlever winch 1,2\nwhen pulled winch then open gate\n";
    const Sprint pulled = unguarded_sprint(arena, arena_printf(arena, "%s%s", yard, winch));
    assert_near(real_of(pulled.distance), 9, 1);
    const char *trap = "door (4 0.2) open name gate\nloot b 2,0\nwhen taken b then shut gate\n";
    assert_true(hexes_run(arena, arena_printf(arena, "%s%s", yard, trap)) > 12);
}

TEST(the_shortest_way_can_be_run_through_each_of_the_solvers_puzzles) {
    const Campaign puzzles = campaign_load(arena, NIGHTJAR_SOURCE_DIR "/tests/solve/levels");
    assert_true(puzzles.count > 0);
    for (int i = 0; i < puzzles.count; i++) {
        const Sprints sprints = sprint_shortest_way(arena, puzzles.items[i].stage, &(Budget){0});
        if (sprints.unguarded.end != SPRINT_WON || sprints.guarded.end == SPRINT_STUCK) {
            fail_msg("it sticks in %s", puzzles.items[i].name);
        }
    }
}

TEST(the_solver_must_find_a_route_and_a_fair_one) {
    assert_passes(judge(arena, DEMAND_SOLVABLE, WATCHED_LANE("4s")));
    assert_fails(judge(arena, DEMAND_SOLVABLE, WATCHED_LANE("1.1s")), "with slack 0.");
    assert_fails(judge(arena, DEMAND_SOLVABLE, ROW(".@ # .>")), "no route");
}

// Its first `special` levels are the first of these, and the rest are the lane.
typedef struct Sample {
    int levels, special;
    const char *level, *patient, *risky;
} Sample;

static Campaign campaign_of(Arena *arena, Sample sample) {
    const char *folder = arena_printf(arena, FOLDER "-%d", sample.levels);
    for (int i = 1; i <= sample.levels; i++) {
        const bool is_special = i <= sample.special;
        write_mission(arena, folder, arena_printf(arena, "%02d", i),
                      is_special ? sample.level : LANE, sample.patient,
                      is_special ? sample.risky : NULL);
    }
    return campaign_load(arena, folder);
}

TEST(a_campaign_needs_enough_levels_and_enough_play) {
    const Campaign enough = campaign_of(arena, (Sample){20, .patient = "wait 42s\n" STROLL});
    const Campaign brief = campaign_of(arena, (Sample){20, .patient = "wait 41s\n" STROLL});
    const Campaign few = campaign_of(arena, (Sample){19, .patient = "wait 60s\n" STROLL});
    assert_passes(campaign_judge_length(arena, &enough));
    assert_fails(campaign_judge_length(arena, &brief), "20 levels and 14:4");
    assert_fails(campaign_judge_length(arena, &few), "19 levels");
}

TEST(a_campaign_needs_enough_second_acts_of_each_kind_of_guard_and_of_each_tool) {
#define THEFT LANE "loot a 3,0\nlamp 5,0\n"
#define DOUSES "when taken a then douse 5,0\n"
#define SAYS "when taken a then say Dark.\n"
    Campaign campaign = campaign_of(arena, (Sample){12, 10, .level = THEFT DOUSES SAYS});
    assert_passes(campaign_judge_second_acts(arena, &campaign));
    campaign = campaign_of(arena, (Sample){12, 9, .level = THEFT DOUSES SAYS});
    assert_fails(campaign_judge_second_acts(arena, &campaign), "in 9 levels");
    campaign = campaign_of(arena, (Sample){12, 10, .level = THEFT SAYS});
    assert_fails(campaign_judge_second_acts(arena, &campaign), "in 0 levels");
    campaign = campaign_of(arena, (Sample){12, 10, .level = THEFT DOUSES});
    assert_fails(campaign_judge_second_acts(arena, &campaign), "in 0 levels");

    for (int short_by = 0; short_by <= 1; short_by++) {
        campaign = campaign_of(
            arena, (Sample){12, 4 - short_by, .level = LANE "guard Rex as hound at 8,0 face e\n"});
        assert_int_equal(campaign_judge_kind(arena, &campaign, GUARD_HOUND).is_met, !short_by);
        assert_fails(campaign_judge_kind(arena, &campaign, GUARD_LORD), "lord in 0");
        campaign = campaign_of(arena, (Sample){12, 2 - short_by, LANE "whistle\nsmoke 1\n",
                                               .risky = "whistle\nwait 0.2s\n" DASH});
        assert_int_equal(campaign_judge_tool(arena, &campaign, TOOL_WHISTLE).is_met, !short_by);
        assert_fails(campaign_judge_tool(arena, &campaign, TOOL_SMOKE), "smoke in 0");
    }
}

TEST(creeping_may_win_a_third_of_a_campaign) {
    const char *needs_a_run = read_file(arena, NIGHTJAR_SOURCE_DIR "/tests/solve/levels/run.level");
    const char *level = strchr(strstr(needs_a_run, "nightjar level"), '\n');
    const Campaign hard = campaign_of(arena, (Sample){3, 2, .level = ROW(".@ # .>")});
    const Campaign easy = campaign_of(arena, (Sample){3, 1, .level = level});
    assert_passes(campaign_judge_creeping(arena, &hard));
    assert_fails(campaign_judge_creeping(arena, &easy), "wins 2 of 3, and may win a third: 02 03");
}

static void assert_made_from(Arena *arena, const Campaign *missions, Demand demand,
                             const char *first) {
    const char *shortfalls = campaign_shortfalls(arena, missions, demand);
    assert_memory_equal(shortfalls, first, 2);
    assert_contains(shortfalls, arena_printf(arena, "\n12: %s: ", demand_name(demand)));
}

TEST(each_demand_is_made_from_its_level_on_and_names_those_that_fail) {
    const Campaign bare = campaign_of(arena, (Sample){12, .patient = STROLL});
    assert_made_from(arena, &bare, DEMAND_WORDS, "01");
    assert_made_from(arena, &bare, DEMAND_NO_FREE_RUN, "02");
    assert_made_from(arena, &bare, DEMAND_EXTRAS, "02");
    assert_made_from(arena, &bare, DEMAND_DIFFERENT_ROUTES, "04");
    assert_made_from(arena, &bare, DEMAND_SIZE, "09");
    assert_string_equal(campaign_shortfalls(arena, &bare, DEMAND_CHECK), "");
}

SUITE(CASE(a_level_needs_its_words_and_no_fault),
      CASE(a_level_needs_thirty_props_and_one_in_each_room),
      CASE(loot_needs_a_title_and_the_brief_must_name_its_kind),
      CASE(a_level_needs_optional_loot_and_challenges_that_replays_earn),
      CASE(no_proof_may_keep_still_for_over_a_fifth_of_its_time),
      CASE(a_late_level_needs_width_depth_and_guards),
      CASE(a_start_that_is_seen_late_in_the_minute_is_not_safe),
      CASE(a_replay_must_win_its_own_level_unseen_and_say_so),
      CASE(a_replay_must_be_one_that_a_plan_can_repeat),
      CASE(slack_is_that_of_the_replay_and_not_of_the_level),
      CASE(a_route_that_grazes_a_cone_has_too_little_margin),
      CASE(a_long_wait_that_can_be_left_out_is_padding),
      CASE(routes_differ_only_if_a_third_of_one_is_far_from_the_other),
      CASE(par_comes_from_the_risky_route_and_the_patient_one_must_miss_it),
      CASE(a_run_straight_through_must_be_caught_or_foiled_and_not_just_seen),
      CASE(the_shortest_way_is_straight_and_takes_things_in_the_best_order),
      CASE(the_shortest_way_fetches_a_key_only_if_that_is_shorter),
      CASE(the_shortest_way_pulls_levers_and_keeps_clear_of_doors_that_events_bar),
      CASE(the_shortest_way_can_be_run_through_each_of_the_solvers_puzzles),
      CASE(the_solver_must_find_a_route_and_a_fair_one),
      CASE(a_campaign_needs_enough_levels_and_enough_play),
      CASE(a_campaign_needs_enough_second_acts_of_each_kind_of_guard_and_of_each_tool),
      CASE(creeping_may_win_a_third_of_a_campaign),
      CASE(each_demand_is_made_from_its_level_on_and_names_those_that_fail))
