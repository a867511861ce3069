#include "game/replay/seal.h"

#include "engine/base/hash.h"
#include "game/replay/replay.h"

const char *const WHOLENESS_NAMES[] = {"typed", "whole", "damaged", "cut-off"};

uint32_t seal_of(Text text) {
    uint32_t hash = 0;
    for (Scanner scanner = scanner_start(NULL, text, NULL); scanner_next_statement(&scanner);) {
        if (scanner_accept(&scanner, "expect") || scanner_accept(&scanner, "checkpoint")) {
            continue;
        }
        while (!scanner_at_end(&scanner)) {
            for (Text word = scanner_take(&scanner); word.length > 0;) {
                hash = hash_add(hash, unicode_fold(text_take_char(&word)));
            }
            hash = hash_add(hash, scanner_at_end(&scanner) ? '\n' : ' ');
        }
    }
    return hash;
}

static bool next_is(Scanner *scanner, const char *first, const char *second) {
    return scanner_next_statement(scanner) && scanner_accept(scanner, first) &&
           scanner_accept(scanner, second);
}

// A newer format may be sealed in another way, and is refused by its header.
static bool opens_recording(Scanner *scanner) {
    int64_t version = 0;
    return next_is(scanner, "nightjar", "replay") && number_parse_whole(scanner->rest, &version) &&
           version <= REPLAY_FORMAT_VERSION && next_is(scanner, "recording", "begin");
}

static Text whole_lines(Text text) {
    while (text.length > 0 && text.chars[text.length - 1] != '\n') {
        text.length--;
    }
    return text;
}

Wholeness seal_check(const Source *source, Report *report, Text *readable) {
    Scanner scanner = scanner_start(source, source->text, report);
    *readable = source->text;
    if (!opens_recording(&scanner)) {
        return WHOLENESS_TYPED;
    }
    const Text opening = scanner.statement;
    const Text inside = scanner.unread;
    bool closed = false;
    while (!closed && scanner.unread.length > 0) {
        closed = next_is(&scanner, "recording", "end");
    }
    uint32_t written = 0;
    const bool has_seal = closed && number_parse_hex(scanner.rest, &written);
    if (!closed || (!has_seal && scanner.unread.length == 0 && scanner.rest.length < HEX_DIGITS)) {
        *readable = whole_lines(source->text);
        scan_error(&scanner, opening,
                   "this recording is cut off: it stops at line %d, short of its "
                   "'recording end' and seal",
                   source_locate(source, scanner.statement).line);
        report_suggest(report, "copy the file again; 'nightjar watch' shows what is left of it");
        return WHOLENESS_CUT_OFF;
    }
    if (!has_seal ||
        written != seal_of(text_prefix(inside, (int)(scanner.statement.chars - inside.chars)))) {
        scan_error(&scanner, opening,
                   "this recording is damaged: its level, settings or steps do not "
                   "match the seal at line %d",
                   source_locate(source, scanner.statement).line);
        report_suggest(report, "if you changed it on purpose, delete its two 'recording' lines");
        return WHOLENESS_DAMAGED;
    }
    return WHOLENESS_SEALED;
}
