// `extract` and `shrink`, judged by what their output does once it is read back as text.
#include "game/reduce/extract.h"
#include "game/reduce/shrink.h"
#include "tests/support.h"

#include <string.h>

// Enough to finish on these levels, and to stop early on a few.
enum { WORK = 3000000 };

// Ada paces a lit lane between two walls, each with a gap at (6 5.2) and (12 5.2).
static const char LANE[] = "wall (6 -1) (6 4.4)\nwall (6 6) (6 11)\nwall (12 -1) (12 4.4)\n"
                           "wall (12 6) (12 11)\nlamp 9,6 radius 4\nplace nook (5.5 4)\n"
                           "loot gold 14,6\nguard Ada pace 9,1 wait 3s face n  9,12 wait 3s face s";

static const char *on_field(Arena *arena, const char *statements, const char *steps) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar replay 1\nlevel begin\nnightjar level 2\nmap\n");
    for (int row = 0; row < 13; row++) {
        buffer_printf(&text, ". . . . . . . . . . . . . . . . . . . .\n");
    }
    buffer_printf(&text, "end\nstart 1,6\nexit 18,6\n%s\nlevel end\n%s\n", statements, steps);
    return buffer_text(&text).chars;
}

static Playback ready(Arena *arena, const char *text) {
    Report report = {0};
    Playback playback = playback_of(arena, text, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    playback.report = NULL;
    return playback;
}

// As far as its first failure.
static Playback played(Arena *arena, const char *text) {
    Playback playback = ready(arena, text);
    while (playback_tick(&playback)) {
    }
    return playback;
}

static const char *steps_of(Arena *arena, const Script *script, const Playback *from) {
    Buffer text = {.arena = arena};
    script_write(script, from->sim->stage->level, &text);
    return buffer_text(&text).chars;
}

static const char *with_level(Arena *arena, const Playback *from, const char *steps) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar replay 1\n");
    recording_write_level(from->sim->stage->level, &text);
    buffer_append(&text, text_of(steps));
    return buffer_text(&text).chars;
}

static const char *extracted(Arena *arena, const char *text, int64_t work) {
    const Playback from = ready(arena, text);
    const Extraction extraction =
        extract(arena, from.replay, from.sim->stage, &(Budget){.most_work = work});
    return steps_of(arena, &extraction.script, &from);
}

static const char *shrunk(Arena *arena, const char *text) {
    const Playback from = ready(arena, text);
    Script script = {0};
    assert_int_equal(shrink(arena, from.replay, from.sim->stage, &(Budget){0}, &script),
                     SHRINK_DONE);
    return steps_of(arena, &script, &from);
}

static int line_count(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '\n' && text[1] != '\n';
    }
    return count;
}

// The same run as a thumb on a stick would give it, with a new direction on every tick.
static const char *wobbly_recording(Arena *arena, const char *text) {
    Playback playback = ready(arena, text);
    Recorder *recorder = recorder_new(arena, sim_new(arena, playback.sim->stage));
    while (playback_tick(&playback)) {
        Command command = playback.command;
        command.degrees = (command.degrees + (playback.sim->state->tick % 2 ? 2 : 358)) % 360;
        recorder_step(recorder, command);
    }
    while (playback.sim->state->outcome == OUTCOME_WON &&
           recorder_recording(recorder).result.outcome == OUTCOME_PLAYING) {
        recorder_step(recorder, playback.command);
    }
    return recording_text(arena, recorder);
}

// Guards who are slow to see leave more of the run to be played.
static const char *random_recording(Arena *arena, uint32_t seed, bool is_slow) {
    const char *file = seed % 2 ? random_cast_file(arena, seed) : random_level_2_file(arena, seed);
    const char *slow = "set guard.notice.close 3s\nset guard.notice.far 6s";
    Sim *sim = sim_of_file(arena, arena_printf(arena, "%s%s", file, is_slow ? slow : ""));
    Recorder *recorder = recorder_new(arena, sim);
    random_play(recorder, &(Rng){seed}, 10 * TICKS_PER_SECOND);
    return recording_text(arena, recorder);
}

static int seer_of(const Playback *playback) {
    return playback->sim->state->times_seen > 0 ? playback->first_seen.guard : NO_GUARD;
}

static int captor_of(const Playback *playback) {
    const State *state = playback->sim->state;
    return state->outcome == OUTCOME_CAUGHT ? state->caught_by : NO_GUARD;
}

TEST(an_extract_of_random_play_has_its_outcome_however_little_work_is_allowed) {
    int lines_before = 0;
    int lines_after = 0;
    int outcomes[OUTCOME_COUNT] = {0};
    for (uint32_t seed = 1; seed <= 12; seed++) {
        const char *recording = random_recording(arena, seed, seed % 3 > 0);
        const Playback before = played(arena, recording);
        const char *steps = extracted(arena, recording, seed % 4 == 0 ? 20000 : WORK);
        const Playback after = played(arena, with_level(arena, &before, steps));
        assert_int_equal(after.failure.kind, FAILURE_NONE);
        assert_int_equal(after.sim->state->outcome, before.sim->state->outcome);
        assert_int_equal(after.sim->state->loot_taken, before.sim->state->loot_taken);
        assert_int_equal(seer_of(&after), seer_of(&before));
        assert_int_equal(captor_of(&after), captor_of(&before));
        outcomes[before.sim->state->outcome]++;
        lines_before += before.replay->steps.count;
        lines_after += line_count(steps);
    }
    assert_true(outcomes[OUTCOME_PLAYING] > 0 && outcomes[OUTCOME_CAUGHT] > 0);
    assert_true(lines_after * 2 < lines_before);
}

TEST(an_extract_waits_for_the_guard_and_so_survives_its_being_retimed) {
    const char *typed =
        "walk to nook\nwait 4s\nwalk to (5.7 5.2)\nwalk to $\nwalk to >\nexpect unseen";
    const char *recording = wobbly_recording(arena, on_field(arena, LANE, typed));
    assert_contains(recording, "expect unseen\nexpect won");
    assert_true(line_count(recording) > 400);
    const char *steps = extracted(arena, recording, WORK);
    assert_contains(steps, "walk to nook\nwait until guard Ada at ");
    assert_true(line_count(steps) <= 9);
    int typed_failures = 0;
    for (int delay = 1; delay < 20; delay += 2) {
        const char *level = arena_printf(arena, "%s delay %ds", LANE, delay);
        typed_failures += played(arena, on_field(arena, level, typed)).failure.kind != FAILURE_NONE;
        assert_int_equal(played(arena, on_field(arena, level, steps)).failure.kind, FAILURE_NONE);
    }
    assert_true(typed_failures > 0);
}

TEST(an_extract_keeps_what_was_done_and_what_was_expected_true_or_not) {
    const char *level = "wall (4 -1) (4 11)\ndoor (4 5.2) name gate\nplace yard 7,6";
    const char *text = on_field(arena, level,
                                "use\nwalk e 30t\nwalk e 40t\nuse\nwalk e 20t\nwalk 91deg 1s\n"
                                "expect door gate shut // it should swing to\nwalk e 14t\nwait 5s");
    assert_string_equal(extracted(arena, text, WORK),
                        "walk to (3.6 5.2)\nuse   // the door gate is open\nwalk to yard\n"
                        "expect door gate shut   // it should swing to\nwait 5s\n\n"
                        "expect at yard\nexpect loot 0\nexpect unseen\nexpect playing\n");
}

TEST(a_shrunk_run_of_random_play_fails_for_the_same_guard) {
    int count = 0;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        const char *check = seed % 2 ? "expect unseen" : "expect not caught";
        const char *text = arena_printf(arena, "%s%s", random_recording(arena, seed, false), check);
        const Playback before = played(arena, text);
        if (before.failure.kind == FAILURE_NONE) {
            continue;
        }
        count++;
        const char *steps = shrunk(arena, text);
        const Playback after = played(arena, with_level(arena, &before, steps));
        assert_int_equal(after.failure.kind, FAILURE_EXPECTATION);
        assert_string_equal(text_copy(arena, after.failure.step->statement), check);
        assert_int_equal((seed % 2 ? seer_of : captor_of)(&after),
                         (seed % 2 ? seer_of : captor_of)(&before));
        if (line_count(steps) > 8) {
            fail_msg("seed %u shrinks only to:\n%s", seed, steps);
        }
    }
    assert_true(count >= 5);
}

// Steps that go nowhere and are heard by nobody.
static const char *fidgets(Arena *arena, int count) {
    static const char *const STEPS[] = {"crouch n 7t", "use", "crouch s 7t", "crouch 3t",
                                        "expect playing"};
    Buffer text = {.arena = arena};
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "%s\n", STEPS[i % COUNT_OF(STEPS)]);
    }
    return buffer_text(&text).chars;
}

static const char *shrunk_among_fidgets(Arena *arena, const char *level, const char *cause,
                                        const char *check) {
    const char *noise = fidgets(arena, 150);
    return shrunk(arena, on_field(arena, level,
                                  arena_printf(arena, "%s%s\n%s%s", noise, cause, noise, check)));
}

TEST(three_hundred_steps_shrink_to_their_one_cause) {
    assert_string_equal(shrunk_among_fidgets(arena, "stones 1\nguard Ada at 9,1 face n",
                                             "throw 5,6 // oops", "expect stones 1"),
                        "throw 5,6   // oops\n\nexpect stones 1\n");
    const char *steps = shrunk_among_fidgets(
        arena, "guard Ada at 9,6 face w\nguard Bo at 2,1 face n", "walk to 7,6", "expect won");
    assert_true(line_count(steps) <= 3);
    const Playback after =
        played(arena, on_field(arena, "guard Ada at 9,6 face w\nguard Bo at 2,1 face n", steps));
    assert_int_equal(captor_of(&after), 0);
}

TEST(a_failure_that_needs_no_steps_keeps_how_far_the_player_got) {
    const char *level = "wall (4 -1) (4 11)\ndoor (4 5.2) locked brass name gate\nkey brass 9,9";
    assert_string_equal(
        shrunk_among_fidgets(arena, level, "walk to (3.5 5.2)", "expect door gate open"),
        "walk to (3.5 5.1)\nuse\n\nexpect door gate open\n");
    assert_string_equal(shrunk_among_fidgets(arena, "", "walk to 8,2", "expect won"),
                        "walk to 8,2\n\nexpect won\n");
}

TEST(a_guard_is_alerted_in_the_same_way_and_a_walk_blocked_at_the_same_place) {
    const char *level = "whistle\nguard Ada at 4,6 face e\nwall (8 -1) (8 3)";
    const char *steps =
        shrunk(arena, on_field(arena, level,
                               arena_printf(arena, "%swhistle\nwait 1s\nexpect guard Ada calm",
                                            fidgets(arena, 50))));
    assert_string_equal(steps, "whistle\n\nexpect guard Ada calm\n");
    steps = shrunk_among_fidgets(arena, level, "crouch to 1,1", "crouch to 12,1\nexpect won");
    assert_string_equal(steps, "crouch to 12,1\n");
}

SUITE(CASE(an_extract_of_random_play_has_its_outcome_however_little_work_is_allowed),
      CASE(an_extract_waits_for_the_guard_and_so_survives_its_being_retimed),
      CASE(an_extract_keeps_what_was_done_and_what_was_expected_true_or_not),
      CASE(a_shrunk_run_of_random_play_fails_for_the_same_guard),
      CASE(three_hundred_steps_shrink_to_their_one_cause),
      CASE(a_failure_that_needs_no_steps_keeps_how_far_the_player_got),
      CASE(a_guard_is_alerted_in_the_same_way_and_a_walk_blocked_at_the_same_place))
