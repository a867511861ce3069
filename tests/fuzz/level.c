// A level that reads must keep its meaning through fmt, and give a recording that plays back.
#include "game/check/check.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/level_text/set_statement.h"
#include "game/replay/playback.h"
#include "game/replay/trace.h"
#include "tests/fuzz/fuzz.h"
#include "tests/random.h"

enum { PLAYED_TICKS = 20, MOST_WORK = 200000, CHECK_ONE_IN = 4 };

static void describe_point(Point point, Buffer *out) {
    buffer_printf(out, "(%d %d)", point.x, point.y);
}

// Letter case means nothing in a name, but the words that a player reads must stay as they are.
static void describe_name(Text name, Buffer *out) {
    buffer_append_folded(out, name);
    buffer_append_char(out, '\n');
}

static void describe_words(Text words, Buffer *out) {
    fuzz_require_printable(words);
    buffer_append(out, words);
    buffer_append_char(out, '\n');
}

static void describe_round(const GuardSpec *spec, Buffer *out) {
    describe_name(spec->name, out);
    buffer_printf(out, "%s\n", GUARD_TYPES[spec->kind].keyword);
    for (int i = 0; i < spec->stops.count; i++) {
        const Stop *stop = &spec->stops.items[i];
        describe_point(stop->position, out);
        buffer_printf(out, "stop %d %d %d\n", (int)spec->patrol, stop->wait, stop->facing);
    }
}

static void describe_things(const Level *level, Buffer *out) {
    for (int i = 0; i < level->places.count; i++) {
        describe_point(level->places.items[i].position, out);
        describe_name(level->places.items[i].name, out);
    }
    for (int i = 0; i < level->walls.count; i++) {
        describe_point(level->walls.items[i].a, out);
        describe_point(level->walls.items[i].b, out);
        buffer_printf(out, "wall %d\n", (int)level->walls.items[i].kind);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            const Thing *thing = level_thing(level, kind, i);
            describe_point(thing->a, out);
            describe_point(thing->b, out);
            describe_name(thing->name, out);
            buffer_printf(out, "%s %d %d\n", THING_TYPES[kind].keyword, thing->key, thing->radius);
        }
    }
    for (int i = 0; i < level->hints.count; i++) {
        describe_point(level->hints.items[i].position, out);
        describe_words(level->hints.items[i].text, out);
    }
    for (int i = 0; i < level->guards.count; i++) {
        describe_round(&level->guards.items[i], out);
    }
}

// All that a level means, and nothing of how it was written.
static Text meaning_of(Arena *arena, const Level *level) {
    const Map *map = &level->map;
    Buffer out = {.arena = arena};
    describe_words(level->name, &out);
    describe_words(level->brief, &out);
    buffer_append_printable(&out, level->ground);
    buffer_append_char(&out, '\n');
    buffer_printf(&out, "%u %d %d %d %d %d %dx%d\n", (unsigned)level->seed, (int)level->season,
                  (int)level->sky, (int)level->weather, level->stones, level->par, map->cols,
                  map->rows);
    set_write_all(level, &level->rules, &out);
    buffer_append(&out,
                  (Text){(const char *)map->tiles, map->cols * map->rows * (int)sizeof(Tile)});
    describe_point(hex_centre(level->start), &out);
    describe_things(level, &out);
    return buffer_text(&out);
}

static void check_formatting(const Trial *trial, const Level *level, Text meaning) {
    const Text formatted = level_format(trial->arena, level, trial->bytes);
    const Source *source = fuzz_source(trial->arena, formatted);
    const Level *again = level_read(trial->arena, source, source->text, trial->report);
    REQUIRE(again);
    REQUIRE(text_equal(meaning_of(trial->arena, again), meaning));
    REQUIRE(text_equal(level_format(trial->arena, again, formatted), formatted));
}

static void check_recording(const Trial *trial, Sim *sim, Text written, Text meaning) {
    fuzz_require_printable(written);
    const Source *source = fuzz_source(trial->arena, written);
    Replay *replay = replay_open(trial->arena, source, trial->report);
    REQUIRE(replay && replay->integrity == INTEGRITY_SEALED);
    const Level *level = level_read(trial->arena, source, replay->level_text, trial->report);
    REQUIRE(level && text_equal(meaning_of(trial->arena, level), meaning));
    REQUIRE(replay_read_steps(trial->arena, replay, level, trial->report));
    sim_restart(sim);
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, trial->report);
    while (playback_tick(&playback)) {
    }
    REQUIRE(trial->report->error_count == 0);
}

// A Recorder would set aside room for a long run, which takes longer than all the rest.
static Text play_and_record(Arena *arena, Sim *sim, Rng *rng) {
    Recording recording = {.stage = sim->stage};
    StateHash hash = {0};
    Command command = {GAIT_RUN, true, rng_between(rng, 0, 359), ACT_USE, {0, 0}};
    while (sim->state->tick < PLAYED_TICKS && sim->state->outcome == OUTCOME_PLAYING) {
        sim_step(sim, command);
        hash = state_hash(sim->stage, sim->state);
        command_log_add(arena, &recording.command_log, command);
        markers_note(arena, &recording.markers, sim);
        ARRAY_PUSH(arena, &recording.trail, recording_digit(hash));
        random_command(rng, &command);
    }
    ARRAY_PUSH(arena, &recording.checkpoints, hash);
    recording.run_so_far = recording_result(sim->state, 0);
    Buffer out = {.arena = arena};
    recording_write(&recording, &out);
    return buffer_text(&out);
}

void fuzz_check(const Trial *trial) {
    Arena *arena = trial->arena;
    const Level *level = level_read(arena, trial->source, trial->source->text, trial->report);
    REQUIRE((level == NULL) == (trial->report->error_count > 0));
    if (!level) {
        return;
    }
    const Text meaning = meaning_of(arena, level);
    check_formatting(trial, level, meaning);

    const Stage *stage = stage_build(arena, level, &level->rules);
    Sim *sim = sim_new(arena, stage);
    Rng rng = {(uint32_t)trial->bytes.length};
    check_recording(trial, sim, play_and_record(arena, sim, &rng), meaning);
    Buffer trace = {.arena = arena};
    trace_write(stage, sim->state, &trace);
    fuzz_require_printable(buffer_text(&trace));
    // It takes several times as long as the rest.
    if (trial->bytes.length % CHECK_ONE_IN == 0) {
        check_level(stage, &(Budget){.most_work = MOST_WORK}, trial->report);
    }
}
