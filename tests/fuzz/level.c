// Any file must give statements that can be trusted. A level that reads must keep its meaning
// through fmt and an upgrade, and give a recording that plays back.
#include "game/check/check.h"
#include "game/level_text/format.h"
#include "game/level_text/read.h"
#include "game/level_text/set_statement.h"
#include "game/level_text/upgrade.h"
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

static void describe_round(const Round *round, Buffer *out) {
    for (int i = 0; i < round->stops.count; i++) {
        const Stop *stop = &round->stops.items[i];
        describe_point(stop->position, out);
        buffer_printf(out, "stop %d %d %d\n", (int)round->patrol, stop->wait, stop->facing);
    }
}

static void describe_guard(const GuardSpec *spec, Buffer *out) {
    describe_name(spec->name, out);
    buffer_printf(out, "%s %d %d\n", GUARD_TYPES[spec->kind].keyword, spec->starts_asleep,
                  spec->delay);
    describe_round(&spec->round, out);
}

static void describe_heist(const Level *level, Buffer *out) {
    describe_words(level->after, out);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        buffer_printf(out, "%s %d\n", TOOL_TYPES[tool].keyword, level->tools[tool]);
    }
    buffer_printf(out, "challenges %x\n", (unsigned)challenges_offered(level));
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        buffer_printf(out, "when %d %d %d %d\n", (int)trigger->kind, trigger->subject,
                      (int)trigger->effect, trigger->target);
        describe_round(&trigger->round, out);
        describe_words(trigger->text, out);
    }
    for (int i = 0; i < level->talks.count; i++) {
        buffer_printf(out, "talk %d ", level->talks.items[i].guard);
        describe_words(level->talks.items[i].text, out);
    }
}

static void describe_rooms_and_props(const Level *level, Buffer *out) {
    for (int i = 0; i < level->rooms.list.count; i++) {
        const Room *room = &level->rooms.list.items[i];
        describe_point(room->middle, out);
        buffer_printf(out, "room %d %d\n", (int)room->floor, (int)room->roof);
    }
    for (int i = 0; i < level->props.list.count; i++) {
        const Prop *prop = &level->props.list.items[i];
        describe_point(prop->position, out);
        buffer_printf(out, "%s %d %d\n", prop->kind->name, prop->kind->width, prop->facing);
    }
}

static void describe_things(const Level *level, Buffer *out) {
    for (int i = 0; i < level->walls.count; i++) {
        describe_point(level->walls.items[i].a, out);
        describe_point(level->walls.items[i].b, out);
        buffer_printf(out, "wall %d %d\n", (int)level->walls.items[i].kind,
                      (int)level->walls.items[i].material);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            const Thing *thing = level_thing(level, kind, i);
            describe_point(thing->a, out);
            describe_point(thing->b, out);
            describe_name(thing->name, out);
            describe_words(thing->title, out);
            buffer_printf(out, "%s %d %d %d %d %d %d %d\n", THING_TYPES[kind].keyword, thing->key,
                          thing->radius, thing->style, thing->starts_set, thing->is_optional,
                          thing->is_barred, thing->carrier);
        }
    }
    for (int i = 0; i < level->hints.count; i++) {
        describe_point(level->hints.items[i].position, out);
        describe_words(level->hints.items[i].text, out);
    }
    for (int i = 0; i < level->guards.count; i++) {
        describe_guard(&level->guards.items[i], out);
    }
}

// All that a level means under some rules, but for the names of its places.
static Text contents_of(Arena *arena, const Level *level, int rules_version) {
    Rules rules = level->rules;
    rules.version = rules_version;
    const Map *map = &level->map;
    Buffer out = {.arena = arena};
    describe_words(level->name, &out);
    describe_words(level->brief, &out);
    buffer_append_printable(&out, level->ground);
    buffer_append_char(&out, '\n');
    buffer_printf(&out, "%u %d %d %d %d %dx%d\n", (unsigned)level->seed, (int)level->season,
                  (int)level->sky, (int)level->weather, level->par, map->cols, map->rows);
    set_write_all(level, &rules, &out);
    buffer_append(&out,
                  (Text){(const char *)map->tiles, map->cols * map->rows * (int)sizeof(Tile)});
    describe_point(level->start, &out);
    describe_rooms_and_props(level, &out);
    describe_things(level, &out);
    describe_heist(level, &out);
    return buffer_text(&out);
}

// All that a level means, and nothing of how it was written.
static Text meaning_of(Arena *arena, const Level *level) {
    Buffer out = {.arena = arena};
    buffer_append(&out, contents_of(arena, level, level->rules.version));
    for (int i = 0; i < level->places.count; i++) {
        describe_point(level->places.items[i].position, &out);
        describe_name(level->places.items[i].name, &out);
    }
    return buffer_text(&out);
}

// Words follow each other with only blanks between, and leave nothing of a sound statement out.
static void check_words(const Statement *statement) {
    Text rest = statement->text;
    for (int i = 0; i < statement->word_count; i++) {
        const Text word = word_text(statement->words[i]);
        REQUIRE(word.chars == rest.chars && word.length > 0 && word.length <= rest.length);
        REQUIRE(statement_word_at(statement, word) == i);
        rest = text_trim(text_skip(rest, word.length));
    }
    REQUIRE(statement->is_faulty || rest.length == 0);
}

// Returns the level if it has no error.
static const Level *check_statements(const FuzzInput *input) {
    const Level *level =
        level_read_partly(input->arena, input->source, input->source->text, input->report);
    const bool has_error = input->report->error_count > 0;
    for (int i = 0; i < level->statements.count; i++) {
        const Statement *statement = &level->statements.items[i];
        REQUIRE(level_statement_at(level, statement->text) == statement);
        REQUIRE(has_error || !statement->is_faulty);
        check_words(statement);
    }
    if (has_error) {
        level_format(input->arena, level, input->bytes);
    }
    return has_error ? NULL : level;
}

// `as_played` is NULL if the level has an error, which an upgrade may yet mend.
static void check_upgrade(const FuzzInput *input, const Level *as_played) {
    Arena *arena = input->arena;
    Report report = {0};
    const Level *level = level_read_to_upgrade(arena, input->source, &report);
    REQUIRE(level || !as_played);
    if (level) {
        const Upgrade upgrade = level_upgrade(arena, level, input->bytes);
        const Source *source = fuzz_source(arena, upgrade.bytes);
        const Level *again = level_read(arena, source, source->text, &report);
        REQUIRE(again && again->version == LEVEL_FORMAT_VERSION);
        REQUIRE(again->places.count == level->places.count);
        // Only what it has warned of may differ.
        const Level *expected = as_played && upgrade.cutting.count == 0 ? as_played : level;
        REQUIRE(text_equal(contents_of(arena, again, RULES_VERSION),
                           contents_of(arena, expected, RULES_VERSION)));
    }
    report_free(&report);
}

static void check_formatting(const FuzzInput *input, const Level *level, Text meaning) {
    const Text formatted = level_format(input->arena, level, input->bytes);
    const Source *source = fuzz_source(input->arena, formatted);
    const Level *again = level_read(input->arena, source, source->text, input->report);
    REQUIRE(again);
    REQUIRE(text_equal(meaning_of(input->arena, again), meaning));
    REQUIRE(text_equal(level_format(input->arena, again, formatted), formatted));
}

static void check_recording(const FuzzInput *input, Sim *sim, Text written, Text meaning) {
    fuzz_require_printable(written);
    const Source *source = fuzz_source(input->arena, written);
    Replay *replay = replay_open(input->arena, source, input->report);
    REQUIRE(replay && replay->integrity == INTEGRITY_SEALED);
    const Level *level = level_read(input->arena, source, replay->level_text, input->report);
    REQUIRE(level && text_equal(meaning_of(input->arena, level), meaning));
    REQUIRE(replay_read_steps(input->arena, replay, level, input->report));
    sim_restart(sim);
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, input->report);
    while (playback_tick(&playback)) {
    }
    REQUIRE(input->report->error_count == 0);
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
    recording.result = recording_result(sim->state, 0);
    Buffer out = {.arena = arena};
    recording_write(&recording, &out);
    return buffer_text(&out);
}

void fuzz_check(const FuzzInput *input) {
    Arena *arena = input->arena;
    const Level *level = check_statements(input);
    check_upgrade(input, level);
    if (!level) {
        return;
    }
    const Text meaning = meaning_of(arena, level);
    check_formatting(input, level, meaning);

    const Stage *stage = stage_build(arena, level, &level->rules);
    Sim *sim = sim_new(arena, stage);
    Rng rng = {(uint32_t)input->bytes.length};
    check_recording(input, sim, play_and_record(arena, sim, &rng), meaning);
    Buffer trace = {.arena = arena};
    trace_write(stage, sim->state, &trace);
    fuzz_require_printable(buffer_text(&trace));
    // It takes several times as long as the rest.
    if (input->bytes.length % CHECK_ONE_IN == 0) {
        check_level(stage, &(Budget){.most_work = MOST_WORK}, input->report);
    }
}
