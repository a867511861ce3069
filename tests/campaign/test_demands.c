// Each measure of the campaign, on small levels that pass it and that fail it.
#include "tests/support.h"

#include "engine/system/system.h"
#include "tests/campaign/missions.h"
#include "tests/campaign/sprint.h"

#define FOLDER NIGHTJAR_SCRATCH_DIR "/demands"

#define ROW(cells) "map\n" cells "\nend\n"
#define LANE ROW(".@ . . . . . . . .>")
#define WINS "expect won\nexpect unseen\n"
#define STROLL "walk to >\n" WINS

// Ada stands off the lane, and looks across it for four seconds and then away for a while.
#define WATCHED_LANE(away)                                                                         \
    "map\n.@ . . . . . . . .>\n- - - - - - - - -\n- - - - .a - - - -\nend\n"                       \
    "set guard.notice.close 0.05s\nset guard.notice.far 0.05s\n"                                   \
    "set guard.range 2.5\nset guard.turn 3600\n"                                                   \
    "guard Ada loop a wait 4s face n  a wait " away " face s\n"

enum { CAMPAIGN_LENGTH = 13 };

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
    write_file(path, arena_printf(arena, "nightjar level 1\n%s", level));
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

TEST(a_level_needs_its_heading_and_no_fault) {
    assert_passes(judge(arena, DEMAND_HEADING, LANE "name A\nbrief B\npar 5s\n"));
    assert_fails(judge(arena, DEMAND_HEADING, LANE "brief B\npar 5s\n"), "lacks: name");
    assert_fails(judge(arena, DEMAND_HEADING, LANE "name A\npar 5s\n"), "lacks: brief");
    assert_fails(judge(arena, DEMAND_HEADING, LANE "name A\nbrief B\n"), "lacks: par");
    assert_passes(judge(arena, DEMAND_CHECK, LANE));
    assert_fails(judge(arena, DEMAND_CHECK, LANE "key iron 3,0\n"), "1 fault, from");
    assert_fails(judge(arena, DEMAND_CHECK, LANE "gaurd\n"), "trial.level:5");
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
    assert_passes(judge_routes(arena, DEMAND_PATIENT_SLACK, level, easy, tight));
    assert_passes(judge_routes(arena, DEMAND_RISKY_SLACK, level, tight, easy));
    assert_fails(judge_routes(arena, DEMAND_PATIENT_SLACK, level, tight, easy), "on line 4");
    assert_fails(judge_routes(arena, DEMAND_RISKY_SLACK, level, easy, tight), "early, and Ada");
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

TEST(par_must_lie_between_the_routes) {
    const char *level = LANE "par 3s\n";
    const char *dash = "run to >\n" WINS;
    assert_passes(judge_routes(arena, DEMAND_PAR, level, STROLL, dash));
    assert_fails(judge_routes(arena, DEMAND_PAR, level, dash, dash), "par 3.00 s");
    assert_fails(judge_routes(arena, DEMAND_PAR, level, STROLL, STROLL), "par 3.00 s");
    assert_passes(judge_as(arena, 3, DEMAND_PAR, level, dash, NULL));
    assert_fails(judge_as(arena, 3, DEMAND_PAR, level, STROLL, NULL), "par 3.00 s");
}

TEST(a_free_run_fails_and_so_does_one_that_sticks) {
    const Demand demand = DEMAND_NO_FREE_RUN;
    assert_passes(judge(arena, demand, WATCHED_LANE("4s")));
    assert_fails(judge(arena, demand, LANE), "wins unseen");
    assert_fails(judge(arena, demand, ROW(".a - - - - - - .@ . . .>") "guard Ada at a face w\n"),
                 "wins unseen");
    assert_fails(judge(arena, demand, WATCHED_LANE("4s") "wall 6,0:ne 6,0:se\n"),
                 "even with no guards");
}

static Sprint unguarded_sprint(Arena *arena, const char *level) {
    const Sprint sprint = sprint_shortest_way(arena, sim_of(arena, level)->stage).unguarded;
    assert_int_equal(sprint.end, SPRINT_WON_UNSEEN);
    return sprint;
}

static double hexes_run(Arena *arena, const char *level) {
    const Plan plan = unguarded_sprint(arena, level).plan;
    double hexes = 0;
    for (int i = 0; i < plan.count; i++) {
        const PlanStep *step = &plan.items[i];
        hexes += step->moving ? real_of(point_distance(step->from, step->place)) : 0;
    }
    return hexes;
}

static int doors_opened_in_sprint(Arena *arena, const char *level) {
    const Plan plan = unguarded_sprint(arena, level).plan;
    int uses = 0;
    for (int i = 0; i < plan.count; i++) {
        uses += use_sets(&plan.items[i].use, THING_DOOR, true);
    }
    return uses;
}

// Each thing is had from 0.4 hexes away, which the lengths allow for.
TEST(the_shortest_way_is_straight_and_takes_things_in_the_best_order) {
    assert_near(hexes_run(arena, "map\n.@ . . . . .\n. . . . . .\n. . . . . .>\nend\n"),
                hypot(5, 1.732) - 0.4, 0.05);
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
    assert_int_equal(doors_opened_in_sprint(arena, near), 1);
    assert_int_equal(doors_opened_in_sprint(arena, far), 0);
}

TEST(the_shortest_way_can_be_run_through_each_of_the_solvers_puzzles) {
    const MissionList puzzles = missions_load(arena, NIGHTJAR_SOURCE_DIR "/tests/solve/levels");
    assert_true(puzzles.count > 0);
    for (int i = 0; i < puzzles.count; i++) {
        const Sprints sprints = sprint_shortest_way(arena, puzzles.items[i].stage);
        if (sprints.unguarded.end != SPRINT_WON_UNSEEN || sprints.guarded.end == SPRINT_STUCK) {
            fail_msg("it sticks in %s", puzzles.items[i].name);
        }
    }
}

TEST(the_solver_must_find_a_route_and_a_fair_one) {
    assert_passes(judge(arena, DEMAND_SOLVABLE, WATCHED_LANE("4s")));
    assert_fails(judge(arena, DEMAND_SOLVABLE, WATCHED_LANE("1.1s")), "with slack 0.");
    assert_fails(judge(arena, DEMAND_SOLVABLE, ROW(".@ # .>")), "no route");
}

static MissionList campaign_of(Arena *arena, int levels, const char *steps) {
    const char *folder = arena_printf(arena, FOLDER "-%d", levels);
    for (int i = 1; i <= levels; i++) {
        write_mission(arena, folder, arena_printf(arena, "%02d", i), LANE, steps, NULL);
    }
    return missions_load(arena, folder);
}

TEST(a_campaign_needs_enough_levels_and_enough_play) {
    const MissionList enough = campaign_of(arena, 12, "wait 47s\n" STROLL);
    const MissionList brief = campaign_of(arena, 12, "wait 46s\n" STROLL);
    const MissionList few = campaign_of(arena, 11, "wait 60s\n" STROLL);
    assert_passes(missions_judge_length(arena, &enough));
    assert_fails(missions_judge_length(arena, &brief), "12 levels and 9:5");
    assert_fails(missions_judge_length(arena, &few), "11 levels");
}

static void assert_made_from(Arena *arena, const MissionList *missions, Demand demand,
                             const char *first) {
    const char *shortfalls = missions_shortfalls(arena, missions, demand);
    assert_memory_equal(shortfalls, first, 2);
    assert_contains(shortfalls, arena_printf(arena, "\n12: %s: ", demand_name(demand)));
}

TEST(each_demand_is_made_from_its_level_on_and_names_those_that_fail) {
    const MissionList bare = campaign_of(arena, 12, STROLL);
    assert_made_from(arena, &bare, DEMAND_HEADING, "01");
    assert_made_from(arena, &bare, DEMAND_NO_FREE_RUN, "02");
    assert_made_from(arena, &bare, DEMAND_RISKY_WIN, "04");
    assert_made_from(arena, &bare, DEMAND_SIZE, "09");
    assert_string_equal(missions_shortfalls(arena, &bare, DEMAND_CHECK), "");
}

SUITE(CASE(a_level_needs_its_heading_and_no_fault), CASE(a_late_level_needs_width_depth_and_guards),
      CASE(a_start_that_is_seen_late_in_the_minute_is_not_safe),
      CASE(a_replay_must_win_its_own_level_unseen_and_say_so),
      CASE(a_replay_must_be_one_that_a_plan_can_repeat),
      CASE(slack_is_that_of_the_replay_and_not_of_the_level),
      CASE(a_long_wait_that_can_be_left_out_is_padding),
      CASE(routes_differ_only_if_a_third_of_one_is_far_from_the_other),
      CASE(par_must_lie_between_the_routes), CASE(a_free_run_fails_and_so_does_one_that_sticks),
      CASE(the_shortest_way_is_straight_and_takes_things_in_the_best_order),
      CASE(the_shortest_way_fetches_a_key_only_if_that_is_shorter),
      CASE(the_shortest_way_can_be_run_through_each_of_the_solvers_puzzles),
      CASE(the_solver_must_find_a_route_and_a_fair_one),
      CASE(a_campaign_needs_enough_levels_and_enough_play),
      CASE(each_demand_is_made_from_its_level_on_and_names_those_that_fail))
