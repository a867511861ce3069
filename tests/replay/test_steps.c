// The steps for tools and waits, and what a replay can expect of a heist.
#include "tests/support.h"

#include <string.h>

// Ada sleeps far off, and Bo walks east along the last row. Steps start on line 21.
#define START                                                                                      \
    "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n.@ . . . . . . . . .>\n"               \
    " # # # # # # # # # #\n. . . . . . . . . .\nend\n"                                             \
    "guard Ada at 0,2 face w asleep\nguard Bo pace 2,2 9,2 wait 99s\nkey brass on Bo\n"            \
    "door (4 -0.5) (4 0.5) barred name gate\nlamp (6 -0.3) dark\nlever winch (0 -0.3)\n"           \
    "prop barrel (2 -0.42)\nwhistle\nsmoke 2\ncoshes 1\nwhen pulled winch then open gate\n"        \
    "level end\n"

static const char *messages_of(Arena *arena, const char *steps) {
    const char *messages = NULL;
    try_replay(arena, arena_printf(arena, START "%s", steps), &messages);
    return messages;
}

static const State *end_of(Arena *arena, const char *steps) {
    return trace_replay(arena, arena_printf(arena, START "%s", steps)).sim->state;
}

TEST(a_false_expectation_says_what_was_there_and_its_negation_holds) {
    static const char *const CASES[][2] = {
        {"door gate open", "expected door gate open, found shut and barred"},
        {"lamp 6,0 lit", "expected lamp (6.00 -0.30) lit, found dark"},
        {"lever winch pulled", "expected lever winch pulled, found up"},
        {"key brass", "expected key brass, found it on Bo's belt"},
        {"stones 1", "expected stones 1, found 0"},
        {"smoke 1", "expected smoke 1, found 2"},
        {"coshes 0", "expected coshes 0, found 1"},
        {"hidden", "expected hidden, found the player in the open at (0.00 0.00)"},
        {"guard Bo asleep", "expected guard Bo asleep, found calm and awake"},
        {"guard Ada searching", "expected guard Ada searching, found calm and asleep"},
        {"guard Bo at 9,2",
         "expected guard Bo at (9.00 1.73), found Bo at (2.00 1.73), in cell 2,2"},
        {"guard Ada facing 247deg", "expected guard Ada facing 247deg, found facing w"},
        {"not guard Ada facing 248deg", "expected not guard Ada facing 248deg, found facing w"},
        {"seen by Bo", "expected seen by Bo, found unseen"},
        {"alarm", "expected alarm, found that no bell has rung"},
        {"time under 0s", "expected time under 0.00 s, found 0.00 s"},
        {"challenge no-run", "expected challenge no-run, found no win"},
        {"not door 4,0 barred", "expected not door gate barred, found shut and barred"},
        {"not guard Ada asleep", "expected not guard Ada asleep, found calm and asleep"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(messages_of(arena, arena_printf(arena, "expect %s", CASES[i][0])),
                        arena_printf(arena, ":21:1: error: tick 0: %s", CASES[i][1]));
        assert_string_equal(messages_of(arena, arena_printf(arena, "expect not %s", CASES[i][0])),
                            "");
    }
}

TEST(a_wait_ends_on_the_first_tick_that_its_expectation_holds) {
    assert_int_equal(end_of(arena, "wait until not time under 7t")->tick, 7);
    assert_int_equal(end_of(arena, "wait until not time under 7t within 7t")->tick, 7);
    assert_int_equal(end_of(arena, "wait until playing")->tick, 0);
    assert_int_equal(end_of(arena, "use\nwait until playing\nexpect door gate open")->tick, 1);
    const State *state = end_of(arena, "crouch until guard Bo at 7,2");
    assert_int_equal(state->player.gait, GAIT_CROUCH);
    assert_near(real_of(state->guards[1].position.x), 6.5, 0.03);
}

TEST(a_wait_in_vain_fails_and_ends_the_replay) {
    const char *messages = messages_of(arena, "wait until hidden within 2s\nexpect won");
    assert_contains(messages, ":21:1: error: tick 120: expected hidden within 2.00 s, found the");
    assert_null(strstr(messages, "expected won"));
    assert_contains(messages_of(arena, "crouch until alarm"),
                    "tick 3600: expected alarm within 60");
}

TEST(a_wait_is_judged_as_an_expectation_once_the_run_has_ended) {
    // Each is false: after the end or cut short by it, and whatever accounts for that end.
    static const char *const CASES[][2] = {
        {"start at 4,2\nwait until alarm", "expected alarm, found that no bell has rung"},
        {"start at 4,2\nwait until won\nwait until caught", "expected won, found caught"},
        {"start at 4,2\ncrouch until alarm\nexpect caught", "and caught by Bo"},
        {"start at 4,2\nwait until caught\nwait until key brass", "expected key brass, found"},
        {"start at 7,0\nwalk to >\nexpect won\nwait until seen", "expected seen, found unseen"},
        {"start at 4,2\nwait until won\nwait until loot 2", "expected loot 2, found 0"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *messages = messages_of(arena, CASES[i][0]);
        assert_contains(messages, CASES[i][1]);
        assert_null(strstr(messages, "steps left"));
    }
    assert_string_equal(
        messages_of(arena, "start at 4,2\nwait until caught\nwait until seen by Bo"), "");
}

TEST(seen_by_counts_one_who_joins_a_chase_and_not_one_who_only_hears_of_it) {
    const char *messages = NULL;
    try_replay(arena,
               "nightjar replay 1\nlevel begin\nnightjar level 2\n"
               "map\n. . .@ . . . . . # . .>\nend\nset guard.chase 0\nguard Ada at 0,0 face e\n"
               "guard Bo at 6,0 face w\nguard Cy at 9,0 face e\nlevel end\n"
               "wait until seen\nexpect seen by Ada\nexpect not seen by Bo\n"
               "wait until seen by Bo within 3s\nexpect seen by Cy",
               &messages);
    assert_contains(messages, ":16:1: error:");
    assert_contains(messages, "expected seen by Cy, found seen by Ada, Bo");
    assert_null(strstr(strstr(messages, "error:") + 1, "error:"));
}

TEST(start_at_moves_the_player_and_earns_no_challenge) {
    assert_true(point_equal(end_of(arena, "start at 7,0")->player.position, point_at(7, 0)));
    assert_contains(messages_of(arena, "start at 7,0\nwalk to >\nexpect challenge no-run"),
                    "found a run with 'start at'");
    assert_string_equal(
        messages_of(arena,
                    "use\nwalk to (1 0.2)\nwalk to (3 0.2)\nwalk to >\nexpect challenge no-run"),
        "");
}

TEST(a_walk_from_a_hiding_place_fails_until_the_player_gets_out) {
    const char *hide = "start at (1.4 0)\nuse\nexpect hidden\n";
    assert_contains(messages_of(arena, arena_printf(arena, "%swalk to 0,0", hide)),
                    "help: the player is in a hiding place");
    assert_string_equal(messages_of(arena, arena_printf(arena, "%suse\nwalk to 0,0", hide)), "");
}

TEST(a_failure_says_why_a_tool_did_nothing) {
    assert_contains(messages_of(arena, "cosh\nexpect guard Bo asleep"),
                    "the cosh on line 21 did nothing: nobody was within reach");
    assert_contains(messages_of(arena, "throw 3,0\nexpect won"),
                    "the throw on line 21 did nothing: the player had none");
    const char *messages = NULL;
    try_replay(arena,
               "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n.@ . . .>\nend\nstones 1\n"
               "prop barrel (0.7 0)\nlevel end\nuse\nwait 1s\nthrow 2,0\nexpect stones 0",
               &messages);
    assert_contains(messages, "the throw on line 12 did nothing: the player was in a hiding place");
    assert_null(strstr(messages_of(arena, "cosh\nwhistle\nexpect won"), "did nothing"));
}

TEST(every_tool_is_written_as_the_step_that_plays_it) {
    const char *steps = "whistle\nwait 3t\nsmoke (1.5 0.25)\ncrouch 2t\ncosh\nwalk e 4t\n";
    const Traced run = trace_replay(arena, arena_printf(arena, START "%s", steps));
    assert_int_equal(run.sim->state->player.tools[TOOL_SMOKE], 1);
    assert_true(run.sim->state->player.whistle_ticks > 0);
    Buffer written = {.arena = arena};
    command_log_write(timeline_command_log(run.timeline), 1, 9, &written);
    assert_string_equal(written.chars, steps);
}

TEST(a_bad_step_is_refused_before_anything_runs) {
    static const char *const CASES[][2] = {
        {"wait 1t\nstart at 1,0", ":22:1: error: 'start at' must come before"},
        {"start at 1,0\nstart at 3,0", "'start' is given twice"},
        {"start 1,0", "write 'start at PLACE'"},
        {"start at 1,1", "the start is inside"},
        {"start at (40 0)", "off the map"},
        {"smoke", "expected a place"},
        {"cosh Bo", "unexpected 'Bo'"},
        {"cosh Bo", "write 'cosh' alone: it strikes the nearest guard"},
        {"use winch", "write 'use' alone"},
        {"whistle 3,0", "write 'whistle' alone"},
        {"wait for guard Bo at 1,0", "write 'wait until guard Bo at 1,0'"},
        {"crouch till hidden", "write 'crouch until hidden'"},
        {"wait not alarm", "write 'wait until not alarm'"},
        {"wait for 2s", "leave out 'for'"},
        {"wait until", "expected something to expect"},
        {"wait until Bo at 1,0", "write 'guard Bo ...'"},
        {"wait untill hidden", "did you mean 'until'?"},
        {"wait until hidden within", "expected a time"},
        {"expect door gat open", "did you mean 'gate'?"},
        {"expect door gate ajar", "shut, open, barred"},
        {"expect lamp 0,0 lit", "no lamp is within 1.5 hexes"},
        {"expect key iron", "such as 'brass'"},
        {"expect seen by Cy", "the level has Ada, Bo"},
        {"expect time 3s", "write 'time under 30s'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *messages = NULL;
        assert_null(try_replay(arena, arena_printf(arena, START "%s", CASES[i][0]), &messages));
        assert_contains(messages, CASES[i][1]);
    }
}

SUITE(CASE(a_false_expectation_says_what_was_there_and_its_negation_holds),
      CASE(a_wait_ends_on_the_first_tick_that_its_expectation_holds),
      CASE(a_wait_in_vain_fails_and_ends_the_replay),
      CASE(a_wait_is_judged_as_an_expectation_once_the_run_has_ended),
      CASE(seen_by_counts_one_who_joins_a_chase_and_not_one_who_only_hears_of_it),
      CASE(start_at_moves_the_player_and_earns_no_challenge),
      CASE(a_walk_from_a_hiding_place_fails_until_the_player_gets_out),
      CASE(a_failure_says_why_a_tool_did_nothing),
      CASE(every_tool_is_written_as_the_step_that_plays_it),
      CASE(a_bad_step_is_refused_before_anything_runs))
