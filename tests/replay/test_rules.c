#include "tests/support.h"

#include "game/replay/recording_summary.h"

#define YARD                                                                                       \
    "map\n.@ . . # . .\n . . . # . .\n- - - - - .>\nend\nguard Ada pace 4,0 5,1\n"                 \
    "guard Bo at 5,0 face e\n"
#define CAST                                                                                       \
    YARD "guard Cy as lantern pace 5,0 4,1\nset guard.light 1\nset guard.range 5\n"                \
         "set guard.range 4 for Bo\n"

enum { ADA, BO, CY };

static const char *replay_text(Arena *arena, int version, const char *level, const char *rest) {
    return arena_printf(arena, "nightjar replay 1\nlevel begin\nnightjar level %d\n%slevel end\n%s",
                        version, level, rest);
}

static Playback playback_without_error(Arena *arena, const char *text) {
    Report *report = ARENA_NEW(arena, Report, 1);
    const Playback playback = playback_of(arena, text, report);
    assert_string_equal(report_to_string(arena, report), "");
    return playback;
}

static const Stage *stage_of(Arena *arena, int version, const char *level, const char *rest) {
    return playback_without_error(arena, replay_text(arena, version, level, rest)).sim->stage;
}

static TuningValues values_of(const Stage *stage, int guard) {
    return rules_guard_values(&stage->rules, stage->level->guards.items[guard].kind, guard);
}

static int32_t number_of(const Stage *stage, const char *name, int guard) {
    return values_of(stage, guard).of[tunable_named(name)];
}

TEST(a_replay_follows_its_level_unless_it_states_its_rules) {
    static const struct {
        const char *line;
        int level, rules;
    } CASES[] = {{"", 1, 1}, {"", 2, 2}, {"rules 2", 1, 2}, {"rules 1", 2, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Stage *stage = stage_of(arena, CASES[i].level, YARD, CASES[i].line);
        assert_int_equal(stage->rules.version, CASES[i].rules);
        assert_int_equal(number_of(stage, "guard.clamber", ADA) > 0, CASES[i].rules == 2);
    }
}

TEST(a_kind_overrides_a_set_for_all_and_a_set_for_one_overrides_both) {
    const Stage *stage = stage_of(arena, 2, CAST, "set guard.range 7\n");
    assert_int_equal(number_of(stage, "guard.range", ADA), 7 * FIXED_ONE);
    assert_int_equal(number_of(stage, "guard.range", BO), 4 * FIXED_ONE);
    assert_int_equal(number_of(stage, "guard.light", ADA), FIXED_ONE);
    assert_int_equal(number_of(stage, "guard.light", CY), FIXED_MILLI(2500));
    stage = stage_of(arena, 2, CAST, "set guard.range 3 for bo\nset guard.light 6 for Cy");
    assert_int_equal(number_of(stage, "guard.range", BO), 3 * FIXED_ONE);
    assert_int_equal(number_of(stage, "guard.light", CY), 6 * FIXED_ONE);
}

TEST(a_level_1_inside_a_replay_is_told_to_change_its_header) {
    const char *messages = NULL;
    assert_null(
        try_replay(arena, replay_text(arena, 1, YARD "set guard.light 2\n", ""), &messages));
    assert_contains(messages, "change the header to 'nightjar level 2'");
}

TEST(a_recording_keeps_the_rules_the_kinds_and_each_guards_tuning) {
    static const struct {
        int version;
        const char *level, *settings;
    } CASES[] = {
        {2, CAST, ""},
        {2, CAST, "set guard.range 5 for Bo\nset guard.light 1 for Cy\nset guard.patrol 3 for Ada"},
        {2, CAST, "rules 1\nset guard.range 4"},
        {1, YARD, "rules 2"},
        {1, YARD, "set guard.light 2\nset guard.clamber 1s for Bo"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Stage *stage = stage_of(arena, CASES[i].version, CASES[i].level, CASES[i].settings);
        Sim *sim = sim_new(arena, stage);
        Recorder *recorder = recorder_new(arena, sim);
        random_play(recorder, &(Rng){(uint32_t)i}, 200);
        const Sim *again = trace_replay(arena, recording_text(arena, recorder)).sim;
        assert_same_state(sim, again);
        assert_int_equal(again->stage->rules.version, stage->rules.version);
        for (int guard = 0; guard < stage->level->guards.count; guard++) {
            assert_memory_equal(values_of(stage, guard).of, values_of(again->stage, guard).of,
                                sizeof(TuningValues));
        }
    }
}

// Runs the recording, and records that.
static const char *recorded_again(Arena *arena, Playback *playback) {
    Recorder *recorder = recorder_new(arena, sim_new(arena, playback->sim->stage));
    while (playback_tick(playback)) {
        recorder_step(recorder, playback->command);
    }
    Recording recording = recorder_recording(recorder);
    recording.result.rewinds = playback->replay->rewinds;
    Buffer out = {.arena = arena};
    recording_write(&recording, &out);
    return buffer_text(&out).chars;
}

static const char *released_recording(Arena *arena, const char *name) {
    return read_file(
        arena,
        arena_printf(arena, NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0/recordings/%s.replay", name));
}

static const char *const RELEASED[] = {"doors", "jumble-1", "mill-1", "mill-won", "kings-ferry"};

// A recording indents its level, so this gives the level back as it was.
static const char *unindented(Arena *arena, Text text) {
    Buffer out = {.arena = arena};
    while (text.length > 0) {
        Text line = text_take_line(&text);
        text_strip_prefix(&line, "  ");
        buffer_printf(&out, "%.*s\n", line.length, line.chars);
    }
    return buffer_text(&out).chars;
}

TEST(a_rules_1_recording_is_byte_for_byte_what_the_first_release_wrote) {
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        const char *text = released_recording(arena, RELEASED[i]);
        Playback playback = playback_without_error(arena, unindented(arena, text_of(text)));
        assert_string_equal(recorded_again(arena, &playback), text);
    }
}

TEST(a_summary_tells_how_a_recording_went_and_whether_it_has_been_added_to) {
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        const char *text = released_recording(arena, RELEASED[i]);
        Playback playback = playback_without_error(arena, text);
        const RecordingSummary summary = recording_summarise(arena, playback.replay);
        while (playback_tick(&playback)) {
        }
        const State *state = playback.sim->state;
        assert_true(summary.outcome == state->outcome && summary.ticks == state->tick);
        assert_int_equal(summary.times_seen, state->times_seen);
        assert_int_equal(summary.expected_loot, state->loot_taken);
        assert_true(summary.has_action && !summary.has_notes);
        const char *noted = arena_printf(arena, "%s// mine\n", text);
        assert_true(
            recording_summarise(arena, playback_without_error(arena, noted).replay).has_notes);
    }
}

TEST(a_number_that_a_replay_sets_back_to_its_default_is_recorded) {
    Sim *sim = sim_new(arena, stage_of(arena, 2, CAST, "rules 1\nset guard.light 0\n"));
    assert_contains(recording_text(arena, recorder_new(arena, sim)), "\nset guard.light 0\n");
}

TEST(a_recording_is_read_for_a_level_that_lacks_one_of_its_guards) {
    Sim *sim = sim_new(arena, stage_of(arena, 2, CAST, ""));
    const char *text = recording_text(arena, recorder_new(arena, sim));
    assert_contains(text, " for Cy\n");
    const Source source = source_decode(arena, "test.replay", text_of(text));
    Report report = {0};
    replay_read_steps(arena, replay_open(arena, &source, &report), level_of(arena, YARD), &report);
    assert_string_equal(report_to_string(arena, &report), "");
}

SUITE(CASE(a_number_that_a_replay_sets_back_to_its_default_is_recorded),
      CASE(a_recording_is_read_for_a_level_that_lacks_one_of_its_guards),
      CASE(a_replay_follows_its_level_unless_it_states_its_rules),
      CASE(a_kind_overrides_a_set_for_all_and_a_set_for_one_overrides_both),
      CASE(a_level_1_inside_a_replay_is_told_to_change_its_header),
      CASE(a_recording_keeps_the_rules_the_kinds_and_each_guards_tuning),
      CASE(a_rules_1_recording_is_byte_for_byte_what_the_first_release_wrote),
      CASE(a_summary_tells_how_a_recording_went_and_whether_it_has_been_added_to))
