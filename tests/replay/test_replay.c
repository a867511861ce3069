#include "tests/support.h"

#include <string.h>

// Steps start on line 10.
#define START                                                                                      \
    "nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n.@ . .$ . # . .>\nend\n"               \
    "guard Ada at 5,0 face e\nlevel end\n\n"

static const char *messages_of(Arena *arena, const char *steps) {
    const char *messages = NULL;
    try_replay(arena, arena_printf(arena, START "%s", steps), &messages);
    return messages;
}

TEST(a_false_expectation_names_its_line_its_tick_and_both_values) {
    static const char *const CASES[][2] = {
        {"expect won", "expected won, found playing"},
        {"expect seen", "expected seen, found unseen"},
        {"expect loot 1", "expected loot 1, found 0"},
        {"expect guard ada chasing", "expected guard Ada chasing, found calm"},
        {"expect at 1,0", "expected at (1.00 0.00), found the player at (0.00 0.00)"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(messages_of(arena, arena_printf(arena, "wait 1.5s\n%s", CASES[i][0])),
                        arena_printf(arena, "test.replay:11:1: error: tick 90: %s", CASES[i][1]));
    }
    assert_string_equal(
        messages_of(arena, "expect playing\nexpect unseen\nexpect loot 0\nexpect at (0.5 0)"), "");
}

TEST(a_blocked_walk_fails_and_ends_the_replay) {
    const char *messages = messages_of(arena, "walk to >\nexpect won");
    assert_contains(messages, "test.replay:10:1: error: tick");
    assert_contains(messages, "stopped making progress");
    assert_null(strstr(messages, "expected won"));
}

TEST(a_bad_step_is_refused_before_anything_runs) {
    static const char *const CASES[][2] = {
        {"wlak e 1s", "did you mean 'walk'?"},
        {"walk 3,0", "write 'walk to ...'"},
        {"walk e", ":10:7: error: expected a time"},
        {"crouch e", ":10:9: error: expected a time"},
        {"walk 400deg 1s", ":10:6: error: expected a direction"},
        {"wait -1s", "cannot be negative"},
        {"expect guard Adda calm", "did you mean 'Ada'?"},
        {"expect guard Ada angry", "calm, suspicious, searching, chasing"},
        {"checkpoint 1234", "three hashes"},
        {"wait 1s\nset player.walk 3", ":11:1: error: 'set' is out of place"},
        {"wait 86400s\nwait 1t", ":11:1: error: the replay is past the limit of 24 hours"},
        {"checkpoint 00000000 00000000 00000000 0g", "a hexadecimal digit for each"},
        {"recording end 00000000", "'recording begin' must follow the header"},
        {"rules 1\nrules 1", ":11:1: error: the statement 'rules' is given twice"},
        {"rewinds 1\nrewinds 2", ":11:1: error: the statement 'rewinds' is given twice"},
        {"rules 3", "rules version 3 is newer"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *messages = NULL;
        assert_null(try_replay(arena, arena_printf(arena, START "%s", CASES[i][0]), &messages));
        assert_contains(messages, CASES[i][1]);
    }
}

TEST(an_embedded_level_is_located_in_the_replay) {
    const char *messages = NULL;
    try_replay(arena,
               "nightjar replay 1\nlevel begin\n nightjar level 1\n map\n .@ ? .>\n end\nlevel end",
               &messages);
    assert_contains(messages, "test.replay:5:5: error: unknown terrain");
    try_replay(arena, "nightjar replay 1\nlevel begin\n nightjar level 1\n", &messages);
    assert_contains(messages, "test.replay:2:1: error: this level has no 'level end'");
}

TEST(an_act_shares_the_next_movements_tick_or_takes_its_own) {
    const char *messages = NULL;
    assert_int_equal(try_replay(arena, START "use\nwalk e 10t", &messages)->state->tick, 10);
    const State *state = try_replay(arena, START "crouch 5t\nuse\nuse", &messages)->state;
    assert_int_equal(state->tick, 7);
    assert_int_equal(state->player.gait, GAIT_CROUCH);
}

TEST(the_seal_stops_at_two_slashes_even_in_an_address) {
    assert_int_equal(seal_of(text_of("brief See https://a.org for more")).run,
                     seal_of(text_of("brief See https:")).run);
}

TEST(steps_are_read_as_people_type_them) {
    const char *messages = NULL;
    const Sim *clean = try_replay(
        arena, START "walk to 2,0\nwait 2s\ncrouch 270deg 30t\ncrouch 1s\nrun to (-0.25 0)",
        &messages);
    const Sim *typed = try_replay(
        arena,
        START "walk to 2, 0\nwait 2 s\ncrouch 270 deg 30 t\ncrouch 1 second\nrun to (−0.25 0)",
        &messages);
    assert_string_equal(messages, "");
    assert_same_state(clean, typed);
    assert_contains(messages_of(arena, "walk 2 , 0"), "write 'walk to ...'");
}

TEST(a_hash_comment_after_a_step_is_named_as_one) {
    static const char *const STEPS[] = {"use",
                                        "wait 1s",
                                        "crouch",
                                        "walk to 1,0",
                                        "rules 1",
                                        "expect won",
                                        "checkpoint 00000000 00000000 00000000"};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        assert_contains(messages_of(arena, arena_printf(arena, "%s # note", STEPS[i])),
                        "error: a comment starts with //, not #");
    }
}

SUITE(CASE(the_seal_stops_at_two_slashes_even_in_an_address),
      CASE(a_false_expectation_names_its_line_its_tick_and_both_values),
      CASE(a_blocked_walk_fails_and_ends_the_replay),
      CASE(a_bad_step_is_refused_before_anything_runs),
      CASE(an_embedded_level_is_located_in_the_replay),
      CASE(an_act_shares_the_next_movements_tick_or_takes_its_own),
      CASE(steps_are_read_as_people_type_them), CASE(a_hash_comment_after_a_step_is_named_as_one))
