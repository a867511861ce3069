// The statements that set a run up. read_body.c reads the rest.
#include "game/replay/replay.h"

#include "game/replay/include.h"
#include "game/replay/step_reader.h"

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
    return scan_path(scanner, "the path of a level, or 'begin'", &replay->level_path);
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

typedef enum AtFault { AT_FAULT_STOP, AT_FAULT_GO_ON } AtFault;

// The statements that set the run up, in any order. Leaves `body` at the first that is not one.
static bool read_preamble(Scanner *scanner, Replay *replay, AtFault at_fault) {
    Text rewinds = {0};
    for (bool read = true; read || at_fault == AT_FAULT_GO_ON;) {
        replay->body = scanner->unread;
        const bool more = scanner_next_statement(scanner);
        const Text keyword = scanner_peek(scanner);
        if (more && scanner_accept(scanner, "rules")) {
            read = is_first_use(scanner, keyword, &replay->rules_written) &&
                   read_rules(scanner, replay);
        } else if (more && scanner_accept(scanner, "rewinds")) {
            read = is_first_use(scanner, keyword, &rewinds) && read_rewinds(scanner, replay);
        } else if (more && !replay_states_level(replay) && scanner_accept(scanner, "level")) {
            read = read_level(scanner, replay);
        } else {
            return true;
        }
    }
    return false;
}

static bool read_heading(Replay *replay, const Source *source, AtFault at_fault, Report *report) {
    Text readable = {0};
    replay->source = source;
    replay->body = text_skip(source->text, source->text.length);
    replay->integrity = seal_check(source, report, &readable);
    Scanner scanner = scanner_start(source, readable, report);
    if (!scan_header(&scanner, "replay", REPLAY_FORMAT_VERSION) && at_fault == AT_FAULT_STOP) {
        return false;
    }
    if (replay->integrity != INTEGRITY_TYPED) {
        scanner_next_statement(&scanner);
    }
    return read_preamble(&scanner, replay, at_fault);
}

Replay *replay_open_alone(Arena *arena, const Source *source, Report *report) {
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    return read_heading(replay, source, AT_FAULT_STOP, report) ? replay : NULL;
}

static void report_no_level(const Replay *replay, Report *report) {
    Scanner scanner = scanner_start(replay->source, replay->body, report);
    const bool more = scanner_next_statement(&scanner);
    scan_expected(&scanner, more ? scanner_peek(&scanner) : scanner.unread, "'level'");
    report_suggest(report, "%s",
                   more ? "name the level first: 'level PATH', or its text between "
                          "'level begin' and 'level end'"
                        : "the file may be cut off");
}

static void open_included(Arena *arena, Replay *replay, SourceLoader *loader, Report *report) {
    replay->is_whole = include_open_all(arena, replay, loader, report);
    int64_t rewinds = 0;
    for (int i = replay->included.count; i >= 0; i--) {
        const Replay *file = replay_file(replay, i);
        replay->level_giver = replay_states_level(file) ? file : replay->level_giver;
        rewinds += file->rewinds;
    }
    replay->rewinds = (int)(rewinds < INT32_MAX ? rewinds : INT32_MAX);
}

Replay *replay_open_with(Arena *arena, const Source *source, SourceLoader *loader, Report *report) {
    Replay *replay = replay_open_alone(arena, source, report);
    if (!replay) {
        return NULL;
    }
    open_included(arena, replay, loader, report);
    if (!replay->level_giver && replay->is_whole && replay->integrity != INTEGRITY_CUT_OFF) {
        report_no_level(replay, report);
    }
    return replay->level_giver ? replay : NULL;
}

Replay *replay_open(Arena *arena, const Source *source, Report *report) {
    return replay_open_with(arena, source, NULL, report);
}

Replay *replay_open_partly(Arena *arena, const Source *source, SourceLoader *loader,
                           Report *report) {
    Replay *replay = ARENA_NEW(arena, Replay, 1);
    read_heading(replay, source, AT_FAULT_GO_ON, report);
    open_included(arena, replay, loader, report);
    return replay;
}
