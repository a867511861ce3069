#include "game/replay/replay.h"

#include "game/level_text/guard_names.h"
#include "game/level_text/place.h"
#include "game/level_text/set_statement.h"

enum { LONGEST_PATH = 4096, MOST_STEPS = 8000000 };

typedef struct StepReader {
    Scanner scanner;
    const Level *level;
    int act_count;
} StepReader;

static bool read_embedded_level(Scanner *scanner, Replay *replay) {
    const Text opening = scanner->statement;
    const Text start = scanner->unread;
    while (scanner_next_statement(scanner)) {
        if (scanner_accept(scanner, "level") && scanner_accept(scanner, "end")) {
            replay->level_text = text_prefix(start, (int)(scanner->statement.chars - start.chars));
            return scan_end(scanner);
        }
    }
    return replay->integrity != INTEGRITY_CUT_OFF &&
           scan_error(scanner, opening, "this level has no 'level end'; the file may be cut off");
}

static bool read_level(Scanner *scanner, Replay *replay) {
    Scanner after = *scanner;
    if (scanner_accept(&after, "begin") &&
        (scanner_at_end(&after) || text_is(scanner_peek(&after), "#"))) {
        return scan_end(&after) && read_embedded_level(scanner, replay);
    }
    if (scanner->rest.length > LONGEST_PATH) {
        return scan_error(scanner, scanner->rest, "this path is past the limit of 4,096 bytes");
    }
    replay->level_path = text_unquote(scanner->rest);
    return replay->level_path.length > 0 ||
           scan_expected(scanner, replay->level_path, "the path of a level, or 'begin'");
}

static bool read_rules(Scanner *scanner, Replay *replay) {
    const Text word = scanner_peek(scanner);
    int64_t version = 0;
    if (!scan_whole(scanner, "a rules version", 1, INT32_MAX, &version)) {
        return false;
    }
    if (version > RULES_VERSION) {
        scan_error(scanner, word, "rules version %.*s is newer than this game, which plays by %d",
                   TEXT_ARG(word), RULES_VERSION);
        report_suggest(scanner->report, "open it with a newer Nightjar");
        return false;
    }
    replay->rules_version = (int)version;
    return scan_end(scanner);
}

static bool read_rewinds(Scanner *scanner, Replay *replay) {
    int64_t count = 0;
    const bool read =
        scan_whole(scanner, "a number of rewinds", 0, INT32_MAX, &count) && scan_end(scanner);
    replay->rewinds = read ? (int)count : 0;
    return read;
}

// `first` is where the statement's keyword has been met already, if it has.
static bool is_first_use(const Scanner *scanner, Text keyword, Text *first) {
    if (first->length > 0) {
        return scan_repeated(scanner, keyword, *first, "the statement");
    }
    *first = keyword;
    return true;
}

// The statements that set the run up, in any order. Leaves `body` at the first that is not one.
static bool read_preamble(Scanner *scanner, Replay *replay) {
    bool has_level = false;
    Text rules = {0};
    Text rewinds = {0};
    for (bool read = true; read;) {
        replay->body = scanner->unread;
        const bool more = scanner_next_statement(scanner);
        const Text keyword = scanner_peek(scanner);
        if (more && scanner_accept(scanner, "rules")) {
            read = is_first_use(scanner, keyword, &rules) && read_rules(scanner, replay);
        } else if (more && scanner_accept(scanner, "rewinds")) {
            read = is_first_use(scanner, keyword, &rewinds) && read_rewinds(scanner, replay);
        } else if (has_level) {
            return true;
        } else if (more && scanner_accept(scanner, "level")) {
            read = has_level = read_level(scanner, replay);
        } else if (replay->integrity == INTEGRITY_CUT_OFF) {
            return false;
        } else {
            scan_expected(scanner, more ? keyword : scanner->unread, "'level'");
            report_suggest(scanner->report, "%s",
                           more ? "name the level first: 'level PATH', or its text between "
                                  "'level begin' and 'level end'"
                                : "the file may be cut off");
            return false;
        }
    }
    return false;
}

Replay *replay_open(Arena *arena, const Source *source, Report *report) {
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    Text readable = {0};
    replay->source = source;
    replay->integrity = seal_check(source, report, &readable);
    Scanner scanner = scanner_start(source, readable, report);
    if (!scan_header(&scanner, "replay", REPLAY_FORMAT_VERSION)) {
        return NULL;
    }
    if (replay->integrity != INTEGRITY_TYPED) {
        scanner_next_statement(&scanner);
    }
    return read_preamble(&scanner, replay) ? replay : NULL;
}

static bool read_move(StepReader *reader, Step *step, Gait gait) {
    Scanner *scanner = &reader->scanner;
    step->command = (Command){.gait = gait, .moving = true};
    if (scanner_accept(scanner, "to")) {
        step->kind = STEP_GO_TO;
        return scan_place(scanner, reader->level, &step->place);
    }
    Text rest = scanner->rest;
    const Text word = place_take_word(&rest);
    const bool is_place = text_find(word, ',') >= 0 || text_find(word, '(') == 0 ||
                          place_referred_to(reader->level, word) >= 0;
    if (is_place && !looks_like_direction(word)) {
        scan_expected(scanner, word, "a direction");
        report_suggest(scanner->report, "to head for a place, write '%s to ...'", GAIT_NAMES[gait]);
        return false;
    }
    return scan_direction(scanner, &step->command.degrees) && scan_time(scanner, &step->ticks);
}

static bool read_walk(StepReader *reader, Step *step) {
    return read_move(reader, step, GAIT_WALK);
}

static bool read_run(StepReader *reader, Step *step) {
    return read_move(reader, step, GAIT_RUN);
}

static bool read_wait(StepReader *reader, Step *step) {
    return scan_time(&reader->scanner, &step->ticks);
}

static bool read_crouch(StepReader *reader, Step *step) {
    if (text_is(scanner_peek(&reader->scanner), "to") ||
        looks_like_direction(reader->scanner.rest)) {
        return read_move(reader, step, GAIT_CROUCH);
    }
    step->command.gait = GAIT_CROUCH;
    return read_wait(reader, step);
}

static bool read_use(StepReader *reader, Step *step) {
    reader->act_count++;
    step->kind = STEP_USE;
    return true;
}

static bool read_throw(StepReader *reader, Step *step) {
    reader->act_count++;
    step->kind = STEP_THROW;
    return scan_place(&reader->scanner, reader->level, &step->place);
}

static bool read_expected_mood(StepReader *reader, Step *step) {
    Scanner *scanner = &reader->scanner;
    const Level *level = reader->level;
    const Text name = scanner_take(scanner);
    step->guard = ARRAY_FIND(&level->guards, &name, level_compare_names);
    if (step->guard < 0) {
        scan_expected(scanner, name, "the name of one of the level's guards");
        suggest_guard(scanner->report, level, name);
        return false;
    }
    int mood = 0;
    const bool read = scan_keyword(scanner, "a guard's state", KEYWORDS(MOOD_NAMES), &mood);
    step->mood = read ? (Mood)mood : MOOD_CALM;
    return read;
}

static bool read_expect(StepReader *reader, Step *step) {
    static const struct {
        const char *keyword;
        StepKind kind;
    } SUBJECTS[] = {
        {"won", STEP_EXPECT_OUTCOME},     {"caught", STEP_EXPECT_OUTCOME},
        {"playing", STEP_EXPECT_OUTCOME}, {"seen", STEP_EXPECT_SEEN},
        {"unseen", STEP_EXPECT_SEEN},     {"at", STEP_EXPECT_AT},
        {"loot", STEP_EXPECT_LOOT},       {"guard", STEP_EXPECT_MOOD},
    };
    Scanner *scanner = &reader->scanner;
    const Text word = scanner_take(scanner);
    int row = 0;
    if (!scan_match(scanner, word, "something to expect", KEYWORDS(SUBJECTS), &row)) {
        return false;
    }
    step->kind = SUBJECTS[row].kind;
    int64_t loot = 0;
    switch (step->kind) {
    case STEP_EXPECT_OUTCOME:
        step->outcome = (Outcome)keywords_find(KEYWORDS(OUTCOME_NAMES), word);
        return true;
    case STEP_EXPECT_SEEN:
        step->seen = text_is(word, "seen");
        return true;
    case STEP_EXPECT_AT:
        return scan_place(scanner, reader->level, &step->place);
    case STEP_EXPECT_LOOT:
        if (!scan_whole(scanner, "a number of pieces", 0, INT32_MAX, &loot)) {
            return false;
        }
        step->loot = (int)loot;
        return true;
    default:
        return read_expected_mood(reader, step);
    }
}

static bool read_trail(Scanner *scanner, Step *step) {
    step->trail = scanner_take(scanner);
    bool is_trail = step->trail.length <= MOST_TRAIL_DIGITS;
    for (int i = 0; i < step->trail.length && is_trail; i++) {
        is_trail = number_hex_digit(step->trail.chars[i]) >= 0;
    }
    return is_trail ||
           scan_expected(scanner, step->trail, "a hexadecimal digit for each of up to 256 ticks");
}

// The three hashes may be run together, as `trace` prints them.
static bool read_checkpoint(StepReader *reader, Step *step) {
    Scanner *scanner = &reader->scanner;
    const Text written = scanner->rest;
    step->kind = STEP_CHECKPOINT;
    Text word = {0};
    for (int part = 0; part < PART_COUNT; part++) {
        word = word.length > 0 ? word : scanner_take(scanner);
        const Text digits = part + 1 < PART_COUNT ? text_clip(word, HEX_DIGITS) : word;
        if (!number_parse_hex(digits, &step->hash.parts[part])) {
            return scan_expected(scanner, written, "three hashes of 8 hexadecimal digits");
        }
        word = text_skip(word, HEX_DIGITS);
    }
    return read_trail(scanner, step);
}

static const struct {
    const char *keyword;
    bool (*read)(StepReader *reader, Step *step);
} STEP_READERS[] = {
    {"walk", read_walk},     {"run", read_run},
    {"crouch", read_crouch}, {"wait", read_wait},
    {"use", read_use},       {"throw", read_throw},
    {"expect", read_expect}, {"checkpoint", read_checkpoint},
};

static bool read_step(StepReader *reader, Step *step) {
    Scanner *scanner = &reader->scanner;
    const Text word = scanner_take(scanner);
    if (text_is(word, "level") || text_is(word, "rules") || text_is(word, "rewinds") ||
        text_is(word, "set")) {
        return scan_error(scanner, word,
                          "'%.*s' is out of place: a replay has one level, then its "
                          "settings, then its steps",
                          TEXT_ARG(word));
    }
    if (text_is(word, "recording")) {
        scan_error(scanner, scanner->statement, "this line is not one of a recording's two ends");
        report_suggest(scanner->report,
                       "'recording begin' must follow the header, or both lines must go");
        return false;
    }
    int row = 0;
    return scan_match(scanner, word, "a statement", KEYWORDS(STEP_READERS), &row) &&
           STEP_READERS[row].read(reader, step) && scan_end(scanner);
}

static bool check_limits(const StepReader *reader, const Replay *replay) {
    const Scanner *scanner = &reader->scanner;
    // No two acts share a tick.
    if (replay->least_ticks > TICKS_LIMIT || reader->act_count > TICKS_LIMIT) {
        return scan_error(scanner, scanner->statement, "the replay is past the limit of 24 hours");
    }
    return replay->steps.count <= MOST_STEPS ||
           scan_error(scanner, scanner->statement,
                      "the replay is past the limit of 8,000,000 steps");
}

bool replay_read_steps(Arena *arena, Replay *replay, const Level *level, Report *report) {
    const int errors_before = report->error_count;
    StepReader reader = {.scanner = scanner_start(replay->source, replay->body, report),
                         .level = level};
    Scanner *scanner = &reader.scanner;
    replay->rules = rules_copy(arena, &level->rules);
    replay->rules.version = replay->rules_version > 0 ? replay->rules_version : level->version;
    const SetReader sets = set_reader_start(arena, level, &replay->rules);
    // A recording's are a copy of its own level's, and may name guards that another level lacks.
    const bool ignores_sets = replay->integrity != INTEGRITY_TYPED &&
                              replay->level_text.length > 0 && level->source != replay->source;
    bool awaits_seal = replay->integrity != INTEGRITY_TYPED;
    while (check_limits(&reader, replay) && scanner_next_statement(scanner)) {
        Step step = {.kind = STEP_HOLD, .statement = scanner->statement};
        if (awaits_seal && scanner_accept(scanner, "recording")) {
            awaits_seal = false;
        } else if (replay->steps.count == 0 && scanner_accept(scanner, "set")) {
            if (!ignores_sets && scan_set(scanner, &sets)) {
                scan_end(scanner);
            }
        } else if (read_step(&reader, &step)) {
            ARRAY_PUSH(arena, &replay->steps, step);
            replay->has_checkpoints |= step.kind == STEP_CHECKPOINT;
            replay->has_trails |= step.kind == STEP_CHECKPOINT && step.trail.length > 0;
            replay->least_ticks += step.kind == STEP_HOLD ? step.ticks : 0;
        }
    }
    return report->error_count == errors_before;
}
