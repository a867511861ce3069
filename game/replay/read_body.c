// All that follows a replay's level: its `set` statements, its start and its steps, with those of
// the files that it includes.
#include "game/level_text/place.h"
#include "game/level_text/set_statement.h"
#include "game/replay/step_reader.h"

enum { MOST_STEPS = 8000000 };

// Where a setting was given.
typedef struct Setter {
    const Replay *file; // or NULL if it has not been
    Text statement;
    int32_t value;
} Setter;

typedef struct BodyReader {
    Arena *arena;
    Replay *replay;
    Report *report;
    const Level *level;
    ThingFinder things;
    SetReader sets;
    Setter *setters; // laid out as `sets.seen`
    Setter version, start;
    int files_read, act_count;
    bool is_past_limit;
} BodyReader;

static bool includes(const Replay *outer, const Replay *inner) {
    while (inner && inner != outer) {
        inner = inner->includer;
    }
    return inner != NULL;
}

static void suggest_other(const Scanner *scanner, const Setter *other, const char *advice) {
    if (!report_is_full(scanner->report)) {
        report_suggest(scanner->report, "the other is at %s:%d; %s", other->file->source->path,
                       source_locate(other->file->source, other->statement).line, advice);
    }
}

// A file's setting overrides that of a file which it includes. Returns whether the new one counts.
static bool settle(Setter *old, Setter given, const Scanner *scanner) {
    if (!old->file || includes(given.file, old->file)) {
        *old = given;
        return true;
    }
    if (!includes(old->file, given.file) && old->value != given.value) {
        scan_error(scanner, given.statement, "two included files disagree about this setting");
        suggest_other(scanner, old, "give it before them in the replay that includes both");
    }
    return false;
}

static void read_set(BodyReader *body, const Replay *file, Scanner *scanner) {
    Rules *rules = &body->replay->rules;
    const int count = rules->changes.count;
    // Only one file's own statements can repeat each other, so that is checked here.
    if (!scan_set(scanner, &body->sets)) {
        return;
    }
    const TuningChange change = rules->changes.items[count];
    const int slot = (change.guard - NO_GUARD) * TUNABLE_COUNT + change.tunable;
    const Setter given = {file, body->sets.seen[slot], change.value};
    Setter *old = &body->setters[slot];
    body->sets.seen[slot] = (Text){0};
    if (old->file == file) {
        scan_repeated(scanner, given.statement, old->statement, "the tuning number");
    } else if (scan_end(scanner) && !settle(old, given, scanner)) {
        rules->changes.count = count;
    }
}

static bool read_start(BodyReader *body, const Replay *file, StepReader *reader, Text keyword) {
    Replay *replay = body->replay;
    Scanner *scanner = &reader->scanner;
    if (body->start.file == file) {
        return scan_repeated(scanner, keyword, body->start.statement, "the statement");
    }
    if (body->start.file) {
        scan_error(scanner, keyword, "the player is given two starts");
        suggest_other(scanner, &body->start, "keep one");
        return false;
    }
    body->start = (Setter){file, scanner->statement, 0};
    replay->start_written = scanner->statement;
    if (replay->steps.count > 0) {
        return scan_error(scanner, keyword, "'start at' must come before every other step");
    }
    if (!step_read_start_keyword(reader)) {
        return false;
    }
    const Text place = scanner->rest;
    if (!scan_place_on_map(scanner, body->level, &replay->start) || !scan_end(scanner)) {
        return false;
    }
    const char *obstacle = level_obstacle_at(body->arena, body->level, replay->start);
    if (obstacle) {
        scan_error(scanner, place, "the start is inside %s", obstacle);
        report_suggest(scanner->report, "put it on open ground");
    }
    return !obstacle;
}

static void add_step(BodyReader *body, const Step *step, const Scanner *scanner) {
    Replay *replay = body->replay;
    ARRAY_PUSH(body->arena, &replay->steps, *step);
    replay->has_trails |= step->kind == STEP_CHECKPOINT && step->trail.length > 0;
    replay->names_seers |= step_has_expectation(step) && step->expectation.kind == EXPECT_SEEN_BY;
    replay->least_ticks += step->kind == STEP_HOLD ? step->ticks : 0;
    // No two acts share a tick.
    body->act_count += step->kind == STEP_ACT;
    const char *limit = replay->least_ticks > TICKS_LIMIT || body->act_count > TICKS_LIMIT
                            ? "24 hours"
                        : replay->steps.count > MOST_STEPS ? "8,000,000 steps"
                                                           : NULL;
    if (limit) {
        body->is_past_limit = true;
        scan_error(scanner, scanner->statement, "the replay is past the limit of %s", limit);
    }
}

// A recording's settings are a copy of its own level's, and may name guards that another lacks.
static bool ignores_settings(const BodyReader *body, const Replay *file) {
    const bool is_recorded =
        file->integrity != INTEGRITY_TYPED || (file->includer && file->has_checkpoints);
    return is_recorded && file->level_text.length > 0 && body->level->source != file->source;
}

static void read_file(BodyReader *body) {
    Replay *replay = body->replay;
    const int index = body->files_read++;
    const Replay *file = replay_file(replay, index);
    StepReader reader = {scanner_start(file->source, file->body, body->report), body->level,
                         .things = &body->things};
    Scanner *scanner = &reader.scanner;
    const bool is_copy = ignores_settings(body, file);
    const int steps_before = replay->steps.count;
    body->report->origin = file->origin;
    if (file->rules_version > 0 && !(is_copy && file->includer)) {
        settle(&body->version, (Setter){file, file->rules_written, file->rules_version}, scanner);
    }
    bool awaits_seal = file->integrity != INTEGRITY_TYPED;
    while (!body->is_past_limit && scanner_next_statement(scanner)) {
        Step step = {.kind = STEP_HOLD, .file = index, .statement = scanner->statement};
        const Text keyword = scanner_peek(scanner);
        if (awaits_seal && scanner_accept(scanner, "recording")) {
            awaits_seal = false;
        } else if (replay->steps.count == steps_before && scanner_accept(scanner, "set")) {
            if (!is_copy) {
                read_set(body, file, scanner);
            }
        } else if (scanner_accept(scanner, "start")) {
            read_start(body, file, &reader, keyword);
        } else if (scanner_accept(scanner, "include")) {
            read_file(body);
            body->report->origin = file->origin;
        } else if (step_read(&reader, &step)) {
            add_step(body, &step, scanner);
        }
    }
}

bool replay_read_steps(Arena *arena, Replay *replay, const Level *level, Report *report) {
    if (!replay->is_whole) {
        return false;
    }
    const int errors_before = report->error_count;
    replay->rules = rules_copy(arena, &level->rules);
    BodyReader body = {
        .arena = arena,
        .replay = replay,
        .report = report,
        .level = level,
        .things = {.arena = arena, .level = level},
        .sets = set_reader_start(arena, level, &replay->rules),
        .setters = ARENA_NEW(arena, Setter, (1 + level->guards.count) * TUNABLE_COUNT),
    };
    read_file(&body);
    replay->rules.version = body.version.file ? body.version.value : level->version;
    return report->error_count == errors_before;
}
