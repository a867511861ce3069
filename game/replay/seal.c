#include "game/replay/seal.h"

#include "engine/base/hash.h"
#include "game/replay/replay.h"

Seal seal_of(Text text) {
    Seal seal = {0};
    while (text.length > 0) {
        Text rest = text_trim(scanner_hashed_part(text_take_line(&text)));
        Text after_keyword = rest;
        const Text keyword = text_take_word(&after_keyword);
        if (text_is(keyword, "expect")) {
            continue;
        }
        const bool is_checkpoint = text_is(keyword, "checkpoint");
        uint32_t *hash = is_checkpoint ? &seal.checkpoints : &seal.run;
        for (rest = is_checkpoint ? after_keyword : rest; rest.length > 0;) {
            for (Text word = text_take_word(&rest); word.length > 0;) {
                *hash = hash_add(*hash, unicode_fold(text_take_char(&word)));
            }
            *hash = hash_add(*hash, rest.length == 0 ? '\n' : ' ');
        }
    }
    return seal;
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

// Compares a seal with the one that the scanner is at. Returns NULL if they agree.
static const char *damaged_part(Seal found, Scanner scanner) {
    Seal written = {0};
    if (!number_parse_hex(scanner_take(&scanner), &written.run) || written.run != found.run) {
        return "level, settings or steps";
    }
    const bool is_read = number_parse_hex(scanner.rest, &written.checkpoints);
    return is_read && (found.checkpoints == written.checkpoints || found.checkpoints == 0)
               ? NULL
               : "checkpoints";
}

Integrity seal_check(const Source *source, Report *report, Text *readable) {
    Scanner scanner = scanner_start(source, source->text, report);
    *readable = source->text;
    if (!opens_recording(&scanner)) {
        return INTEGRITY_TYPED;
    }
    const Text opening = scanner.statement;
    const Text inside = scanner.unread;
    bool closed = false;
    while (!closed && scanner.unread.length > 0) {
        closed = next_is(&scanner, "recording", "end");
    }
    const int line = source_locate(source, scanner.statement).line;
    if (!closed || (scanner.unread.length == 0 && scanner.rest.length < 2 * HEX_DIGITS + 1)) {
        *readable = whole_lines(source->text);
        scan_error(
            &scanner, opening,
            "this recording is cut off: it stops at line %d, short of its 'recording end' and seal",
            line);
        report_suggest(report,
                       "copy the file again; 'nightjar watch' shows any steps that are left");
        return INTEGRITY_CUT_OFF;
    }
    const char *part = damaged_part(
        seal_of(text_prefix(inside, (int)(scanner.statement.chars - inside.chars))), scanner);
    if (part) {
        scan_error(&scanner, opening,
                   "this recording is damaged: its %s do not match the seal at line %d", part,
                   line);
        report_suggest(report, "if you changed it on purpose, delete its two 'recording' lines");
    }
    return part ? INTEGRITY_DAMAGED : INTEGRITY_SEALED;
}
