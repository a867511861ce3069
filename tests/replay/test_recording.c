#include "tests/support.h"

#include <ctype.h>
#include <string.h>

#define YARD                                                                                       \
    "name Hof Ä\nmap\n.@ . . #  . .\n . . . # . .\n- - - - - .>\nend\nguard Ada pace 4,0 "        \
    "5,1\nstones 1\n"

static const char *short_recording(Arena *arena) {
    Recorder *recorder = recorder_new(arena, sim_of(arena, YARD));
    for (int tick = 1; tick <= 150; tick++) {
        recorder_step(recorder, (Command){GAIT_WALK, tick < 100, tick < 20 ? 90 : 225,
                                          tick == 70 ? ACT_THROW : ACT_NONE, point_at(1, 1)});
    }
    return recording_text(arena, recorder);
}

static const char *messages_of(Arena *arena, const char *text) {
    Arena scratch = {0};
    const char *messages = NULL;
    try_replay(&scratch, text, &messages);
    const char *kept = text_copy(arena, text_of(messages));
    arena_free(&scratch);
    return kept;
}

static const char *replaced(Arena *arena, const char *text, const char *old,
                            const char *replacement) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    return arena_printf(arena, "%.*s%s%s", (int)(at - text), text, replacement, at + strlen(old));
}

TEST(a_recording_plays_back_to_the_same_state) {
    for (uint32_t seed = 0; seed < 25; seed++) {
        Sim *sim = sim_of(arena, random_level_text(arena, seed));
        Recorder *recorder = recorder_new(arena, sim);
        random_play(recorder, &(Rng){seed}, 1000);
        assert_same_state(sim, trace_replay(arena, recording_text(arena, recorder)).sim);
    }
}

TEST(a_rewound_recording_is_the_final_timeline_and_says_so) {
    for (uint32_t seed = 0; seed < 12; seed++) {
        Sim *sim = sim_of(arena, random_level_text(arena, seed));
        Recorder *rewound = recorder_new(arena, sim);
        Rng rng = {seed};
        for (int i = 0; i < 3; i++) {
            random_play(rewound, &rng, 400);
            recorder_rewind(rewound, sim->state->tick - 1);
            recorder_rewind(rewound, i == 1 ? sim->state->tick / 60 * 60
                                            : rng_between(&rng, 0, sim->state->tick));
        }
        random_play(rewound, &rng, (Ticks)seed % 2 * 100);
        Recorder *straight = recorder_new(arena, sim_new(arena, sim->stage));
        for (Ticks tick = 1; tick <= sim->state->tick; tick++) {
            recorder_step(straight, command_log_command(
                                        timeline_command_log(recorder_timeline(rewound)), tick));
        }
        const char *text = recording_text(arena, rewound);
        const char *plain = replaced(arena, text, "rewinds 3\n", "");
        assert_memory_equal(plain, recording_text(arena, straight),
                            (size_t)(strstr(plain, "recording end") - plain));
        assert_same_state(sim, trace_replay(arena, text).sim);
    }
}

TEST(equal_input_is_merged_and_events_are_named) {
    const char *text = short_recording(arena);
    assert_contains(text, "\n\nwalk e 19t\nwalk sw 41t\ncheckpoint ");
    assert_contains(text,
                    "\nwalk sw 9t\nthrow (1 1)\nwalk sw 0.4s\n// 0:01.5, tick 93: a stone lands\n");
}

TEST(ten_minutes_of_busy_keys_stay_under_200_kilobytes) {
    Recorder *recorder = recorder_new(arena, sim_of(arena, YARD));
    Rng rng = {1};
    Command command = {0};
    for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
        if (tick % 7 == 0) {
            command = (Command){GAIT_CROUCH, true,
                                .degrees = (command.degrees + rng_between(&rng, 1, 7) * 45) % 360};
        }
        recorder_step(recorder, command);
    }
    assert_in_range(strlen(recording_text(arena, recorder)), 100000, 200000);
}

TEST(a_tester_may_add_expectations_and_comments_and_save_it_any_way) {
    const char *text = short_recording(arena);
    assert_string_equal(messages_of(arena, replaced(arena, text, "walk e 19t\n",
                                                    "walk e 19t // here\n\n  expect at 1,0\n")),
                        "");
    assert_string_equal(messages_of(arena, arena_printf(arena, "%sexpect guard Ada calm", text)),
                        "");
    const char *false_one = messages_of(arena, arena_printf(arena, "%sexpect won", text));
    assert_contains(false_one, "tick 150: expected won");
    assert_null(strstr(false_one, "recording"));
    Buffer shouted = {.arena = arena};
    for (const char *next = text; *next; next++) {
        const char upper = (char)toupper((unsigned char)*next);
        buffer_append(&shouted, *next == '\n' ? text_of(" \r\n") : (Text){&upper, 1});
    }
    assert_string_equal(messages_of(arena, buffer_text(&shouted).chars), "");
}

TEST(a_recording_cut_off_at_any_byte_says_so_and_only_so) {
    const char *text = short_recording(arena);
    const int opening = (int)strlen("nightjar replay 1\nrecording begin\n");
    for (int length = 0; length < (int)strlen(text) - 1; length++) {
        const char *messages = messages_of(arena, arena_printf(arena, "%.*s", length, text));
        assert_contains(messages, length < opening ? "error" : "this recording is cut off");
        const char *first = strstr(messages, "error:");
        if (length >= opening && strstr(first + 1, "error:")) {
            fail_msg("cut at %d:\n%s", length, messages);
        }
    }
}

TEST(no_changed_letter_or_lost_line_passes_unless_it_meant_nothing) {
    const char *text = short_recording(arena);
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        const int start = (int)(line - text);
        const int length = (int)(strchr(line, '\n') - line);
        if (length == 0 || line[0] == '/') {
            continue;
        }
        if (strncmp(line, "expect", 6) != 0) {
            assert_contains(
                messages_of(arena, arena_printf(arena, "%.*s%s", start, text, line + length)),
                "error");
        }
        for (int i = start; i < start + length; i++) {
            const char *damaged =
                arena_printf(arena, "%.*s%c%s", i, text, text[i] == '1' ? '2' : '1', text + i + 1);
            assert_contains(messages_of(arena, damaged), "error");
        }
    }
    // This one changes nothing in the run, so only the seal can tell.
    assert_contains(
        messages_of(arena, replaced(arena, text, "guard.search 15s", "guard.search 16s")),
        "this recording is damaged");
}

TEST(checkpoints_may_all_be_deleted_but_a_changed_one_is_damage) {
    const char *text = short_recording(arena);
    assert_contains(messages_of(arena, replaced(arena, text, "checkpoint ", "checkpoint 0")),
                    "its checkpoints do not match the seal");
    while (strstr(text, "\ncheckpoint")) {
        text = replaced(arena, text, "\ncheckpoint", "\n//");
    }
    assert_string_equal(messages_of(arena, text), "");
}

TEST(a_mismatch_names_the_two_ticks_and_the_part) {
    static const char *const CASES[][3] = {
        {"walk sw 9t\n", "walk sw 4t\nwalk s 5t\n",
         "last agreed at tick 64, first differed at tick 65"},
        {"walk e 19t\nwalk sw 41t", "walk e 20t\nwalk sw 40t",
         "last agreed at tick 19, first differed at tick 20"},
        {"walk sw 9t\n", "walk sw 5t\n", "last agreed at tick 60, first differed at tick 116"},
        {"set player.walk 2.2", "set player.walk 2", "the checkpoint differs in player (expected"},
        {"set guard.patrol 1.4", "set guard.patrol 1",
         "the checkpoint differs in guards (expected"},
        {"throw (1 1)", "throw (1 0)", "the checkpoint differs in world (expected"},
        {"throw (1 1)", "throw (1 0)", "last agreed at tick 69, first differed at tick 70"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(
            messages_of(arena, replaced(arena, short_recording(arena), CASES[i][0], CASES[i][1])),
            CASES[i][2]);
    }
}

SUITE(CASE(a_recording_plays_back_to_the_same_state),
      CASE(a_rewound_recording_is_the_final_timeline_and_says_so),
      CASE(equal_input_is_merged_and_events_are_named),
      CASE(ten_minutes_of_busy_keys_stay_under_200_kilobytes),
      CASE(a_tester_may_add_expectations_and_comments_and_save_it_any_way),
      CASE(a_recording_cut_off_at_any_byte_says_so_and_only_so),
      CASE(no_changed_letter_or_lost_line_passes_unless_it_meant_nothing),
      CASE(checkpoints_may_all_be_deleted_but_a_changed_one_is_damage),
      CASE(a_mismatch_names_the_two_ticks_and_the_part))
