// `include`: whose level, settings, start and checks count, and what is refused.
#include "engine/system/source_file.h"
#include "game/level_text/read.h"
#include "tests/support.h"

#include <string.h>

#define HEADER "nightjar replay 1\n"

// Its steps start on line 10.
#define LANE                                                                                       \
    HEADER "level begin\nnightjar level 2\nmap\n.@ . . . . . . . . .>\nend\n"                      \
           "guard Ada at 9,0 face e\nwhistle\nlevel end\n"

typedef struct Run {
    const char *messages;
    Playback playback;
} Run;

static const char *folder_of(Arena *arena) {
    return arena_printf(arena, "%s/include.scratch/", NIGHTJAR_SCRATCH_DIR);
}

static void put(Arena *arena, const char *name, const char *text) {
    write_file(arena_printf(arena, "%s%s", folder_of(arena), name), text);
}

// Runs `text` as the file main, beside the files a and b.
static Run run_with(Arena *arena, const char *text, const char *a, const char *b) {
    put(arena, "main", text);
    put(arena, "a", a);
    put(arena, "b", b);
    Report report = {0};
    Run run = {0};
    const Source *source =
        source_load(arena, arena_printf(arena, "%smain", folder_of(arena)), &report);
    Replay *replay = replay_open(arena, source, &report);
    const Replay *giver = replay ? replay->level_giver : NULL;
    const Level *level =
        giver ? level_read(arena, giver->source, giver->level_text, &report) : NULL;
    if (level && replay_read_steps(arena, replay, level, &report)) {
        run.playback =
            playback_start(replay, sim_new(arena, stage_build(arena, level, &replay->rules)),
                           CHECKPOINTS_COMPARE, &report);
        while (playback_tick(&run.playback)) {
        }
    }
    // Paths are given from the folder.
    Buffer messages = {.arena = arena};
    for (Text rest = text_of(report_to_string(arena, &report)); rest.length > 0;) {
        if (!text_strip_prefix(&rest, folder_of(arena))) {
            buffer_append_char(&messages, text_take_char(&rest));
        }
    }
    run.messages = buffer_text(&messages).chars;
    return run;
}

static const char *messages_of(Arena *arena, const char *text, const char *a, const char *b) {
    empty_folder(arena, "include");
    return run_with(arena, text, a, b).messages;
}

static const Sim *sim_after(Arena *arena, const char *text, const char *a, const char *b) {
    empty_folder(arena, "include");
    const Run run = run_with(arena, text, a, b);
    assert_string_equal(run.messages, "");
    return run.playback.sim;
}

TEST(included_steps_run_as_if_they_were_typed_there) {
    assert_same_state(
        sim_after(arena, LANE "include a\nwalk w 5t\nINCLUDE \"b\" // again",
                  HEADER "walk e 1s\ninclude b", HEADER "crouch e 9t\nwhistle"),
        sim_after(arena, LANE "walk e 1s\ncrouch e 9t\nwhistle\nwalk w 5t\ncrouch e 9t\nwhistle",
                  "", ""));
}

TEST(a_fault_names_its_own_file_and_each_that_led_there) {
    const char *text = LANE "include a\nexpect won";
    const char *messages = messages_of(arena, text, HEADER "\ninclude b", HEADER "expect seen");
    assert_contains(messages, "b:2:1: error: tick 0: expected seen, found unseen\n");
    assert_contains(messages, "\nnote: included from a:3, included from main:10\n");
    assert_contains(messages, "main:11:1: error: tick 0: expected won, found playing\n"
                              "expect won\n^~~~~~~~~~\nhelp");
    messages = messages_of(arena, LANE "include a\nwlak", HEADER "walk to x", "");
    assert_contains(messages, "a:2:9: error: no mark or place is called 'x'");
    assert_contains(messages, "note: included from main:10\n");
    assert_contains(messages, "wlak\n^~~~\nhelp");
    assert_contains(messages_of(arena, LANE "include a\nexpect won", HEADER "\ncosh", ""),
                    "the cosh on line 3 of a did nothing");
}

TEST(a_replay_with_no_level_takes_that_of_the_first_that_it_includes) {
    sim_after(arena, HEADER "include a\nexpect at 2,0", HEADER "include b", LANE "walk to 2,0");
    assert_contains(messages_of(arena, HEADER "include a", HEADER "use", ""),
                    "main:2:1: error: expected 'level'");
}

TEST(a_setting_of_the_including_file_wins_and_two_included_must_agree) {
    const char *slow = HEADER "rules 1\nset player.walk 1\nwait 1t";
    const char *fast = HEADER "set player.walk 3";
    const Stage *stage = sim_after(arena, LANE "wait 1t\ninclude a\ninclude a", slow, "")->stage;
    assert_int_equal(stage->tuning.player_walk, FIXED_ONE);
    assert_int_equal(stage->rules.version, 1);
    stage = sim_after(arena, LANE "rules 2\nset player.walk 2\ninclude a\ninclude b", slow, fast)
                ->stage;
    assert_int_equal(stage->tuning.player_walk, 2 * FIXED_ONE);
    assert_int_equal(stage->rules.version, 2);
    stage = sim_after(arena, LANE "include b\nset player.walk 2", "", fast)->stage;
    assert_int_equal(stage->tuning.player_walk, 2 * FIXED_ONE);
    const char *messages = messages_of(arena, LANE "include a\ninclude b", slow, fast);
    assert_contains(messages, "b:2:5: error: two included files disagree");
    assert_contains(messages, "the other is at a:3");
    assert_contains(messages_of(arena, LANE "include a\ninclude b", slow, HEADER "rules 2"),
                    "b:2:1: error: two included files disagree");
}

TEST(an_included_start_counts_only_before_every_step_and_every_other_start) {
    const char *start = HEADER "start at 3,0";
    sim_after(arena, LANE "include a\nexpect at 3,0", start, "");
    assert_contains(messages_of(arena, LANE "use\ninclude a", start, ""),
                    "a:2:1: error: 'start at' must come before every other step");
    assert_contains(messages_of(arena, LANE "start at 1,0\ninclude a", start, ""),
                    "a:2:1: error: the player is given two starts");
}

static const char *recording_of_a_walk(Arena *arena) {
    Sim *sim = sim_of(arena, "map\n.@ . . . . . . . . .>\nend\nset player.walk 1");
    Recorder *recorder = recorder_new(arena, sim);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        recorder_step(recorder, (Command){.moving = true, .degrees = 90});
    }
    return recording_text(arena, recorder);
}

TEST(a_recording_brings_its_tuning_only_with_its_level_and_must_be_whole) {
    const char *recording = recording_of_a_walk(arena);
    sim_after(arena, HEADER "include a\nexpect at 2,0", recording, "");
    const Sim *sim = sim_after(arena, LANE "include a\nexpect at (4.4 0)", recording, "");
    assert_int_equal(sim->stage->rules.version, 2);
    char *damaged = ARENA_NEW(arena, char, strlen(recording) + 1);
    memcpy(damaged, recording, strlen(recording) + 1);
    strstr(damaged, "walk e 1s")[strlen("walk ")] = 'w';
    assert_contains(messages_of(arena, LANE "include a", damaged, ""),
                    "a:2:1: error: this recording is damaged");
}

TEST(an_included_win_does_not_excuse_the_steps_after_it) {
    const char *proof = HEADER "set guard.range 0\nstart at 8,0\nwalk to >\nexpect not playing";
    sim_after(arena, LANE "include a\nexpect loot 0", proof, "");
    assert_contains(messages_of(arena, LANE "include a\nwalk to 1,0\nexpect loot 0", proof, ""),
                    "main:11:1: error: tick");
}

TEST(a_loop_is_shown_whole_however_it_is_spelt) {
    assert_contains(messages_of(arena, LANE "include a", HEADER "include b", HEADER "include ./a"),
                    "b:2:1: error: the includes form a loop: a -> b -> ./a");
    assert_contains(messages_of(arena, LANE "include main", "", ""), "loop: main -> main");
}

static const char *messages_of_chain(Arena *arena, int depth, bool doubles) {
    empty_folder(arena, "include");
    for (int i = 1; i <= depth; i++) {
        const char *next = arena_printf(arena, "include %d\n", i + 1);
        put(arena, arena_printf(arena, "%d", i),
            i == depth ? HEADER : arena_printf(arena, HEADER "%s%s", next, doubles ? next : ""));
    }
    return run_with(arena, LANE "include 1", "", "").messages;
}

TEST(depth_and_number_have_limits) {
    assert_string_equal(messages_of_chain(arena, 32, false), "");
    assert_contains(messages_of_chain(arena, 33, false), "past the limit of 32 includes, one");
    const char *messages = messages_of_chain(arena, 31, true);
    assert_contains(messages, "past the limit of 1,000 includes");
    assert_null(strstr(strstr(messages, "error") + 1, "error"));
}

SUITE(CASE(included_steps_run_as_if_they_were_typed_there),
      CASE(a_fault_names_its_own_file_and_each_that_led_there),
      CASE(a_replay_with_no_level_takes_that_of_the_first_that_it_includes),
      CASE(a_setting_of_the_including_file_wins_and_two_included_must_agree),
      CASE(an_included_start_counts_only_before_every_step_and_every_other_start),
      CASE(a_recording_brings_its_tuning_only_with_its_level_and_must_be_whole),
      CASE(an_included_win_does_not_excuse_the_steps_after_it),
      CASE(a_loop_is_shown_whole_however_it_is_spelt), CASE(depth_and_number_have_limits))
