#include "engine/text/scanner.h"

#include "engine/text/number.h"

#include <stdio.h>
#include <string.h>

Scanner scanner_start(const Source *source, Text span, Report *report) {
    const Text start = text_prefix(span, 0);
    return (Scanner){source, report, span, start, start};
}

Text scanner_hashed_part(Text line) {
    for (int i = 0; i + 1 < line.length; i++) {
        if (line.chars[i] == '/' && line.chars[i + 1] == '/') {
            return text_prefix(line, i);
        }
    }
    return line;
}

// A scheme is a letter, then letters, digits, `+`, `-` or `.` (RFC 3986, section 3.1).
static bool ends_in_scheme(Text text) {
    if (!text_strip_suffix(&text, ":")) {
        return false;
    }
    while (text.length > 0 &&
           text_find(text_of("0123456789+-."), text.chars[text.length - 1]) >= 0) {
        text.length--;
    }
    const Codepoint last = text.length > 0 ? (unsigned char)text.chars[text.length - 1] : 0;
    return last < 0x80 && unicode_is_letter(last);
}

Text scanner_without_comment(Text line) {
    for (Text rest = line;;) {
        const Text before = scanner_hashed_part(rest);
        rest = text_skip(rest, before.length);
        if (!ends_in_scheme(before) || text_take_word(&rest).length <= (int)strlen("//")) {
            return text_span(line, before);
        }
    }
}

Text scanner_hash_note(Text text) {
    Text note = text_trim(text);
    for (Text rest = note; note.length > 0 && !text_is(text_take_word(&rest), "#");) {
        note = rest;
    }
    return note;
}

Text scanner_split_address(const Scanner *scanner) {
    const Text statement = scanner->statement;
    const char *end = statement.chars + statement.length;
    Text after = {end, (int)(scanner->unread.chars - end)};
    after = text_trim(text_take_line(&after));
    const Text comment = text_take_word(&after);
    return ends_in_scheme(statement) && comment.length > (int)strlen("//") &&
                   text_find(comment, '.') >= 0
               ? comment
               : text_prefix(comment, 0);
}

typedef struct Foreign {
    const char *opening;
    bool is_fence;
} Foreign;

static const Foreign *foreign_at(Text text) {
    static const Foreign FOREIGN[] = {{"#", false},    {";", false},  {"--", false}, {"/*", false},
                                      {"<!--", false}, {"```", true}, {"~~~", true}};
    for (int i = 0; i < COUNT_OF(FOREIGN); i++) {
        if (text_strip_prefix(&text, FOREIGN[i].opening)) {
            // `#2` and `--2` are more likely slips in a value.
            return number_prefix(text).length > 0 ? NULL : &FOREIGN[i];
        }
    }
    return NULL;
}

bool scanner_is_foreign(Text text) {
    return foreign_at(text) != NULL;
}

bool scanner_next_statement(Scanner *scanner) {
    while (scanner->unread.length > 0) {
        const Text statement = text_trim(scanner_without_comment(text_take_line(&scanner->unread)));
        if (statement.length > 0) {
            scanner->statement = statement;
            scanner->rest = statement;
            return true;
        }
    }
    return false;
}

bool scanner_at_end(const Scanner *scanner) {
    return scanner->rest.length == 0;
}

Text scanner_peek(const Scanner *scanner) {
    Text rest = scanner->rest;
    return text_take_word(&rest);
}

Text scanner_take(Scanner *scanner) {
    return text_take_word(&scanner->rest);
}

void scanner_offer(const Scanner *scanner, const char *keyword) {
    if (report_wants_offers(scanner->report, scanner->rest)) {
        report_offer(scanner->report, scanner->rest, text_of(keyword));
    }
}

bool scanner_accept(Scanner *scanner, const char *keyword) {
    scanner_offer(scanner, keyword);
    const bool present = text_is(scanner_peek(scanner), keyword);
    if (present) {
        scanner_take(scanner);
    }
    return present;
}

bool scan_error(const Scanner *scanner, Text where, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_add_list(scanner->report, SEVERITY_ERROR, scanner->source, where, format, values);
    va_end(values);
    return false;
}

// Returns false, having reported it, if the text is foreign.
static bool scan_native(const Scanner *scanner, Text text) {
    const Foreign *foreign = foreign_at(text);
    if (!foreign) {
        return true;
    }
    if (foreign->is_fence) {
        scan_error(scanner, text, "this is a Markdown fence, which is no part of the file");
        report_suggest(scanner->report, "keep only the lines between the two fences");
    } else {
        scan_error(scanner, text, "a comment starts with //, not %s", foreign->opening);
        report_suggest(scanner->report, "write // in its place");
    }
    report_keep_advice(scanner->report);
    return false;
}

bool scan_expected(const Scanner *scanner, Text found, const char *what) {
    if (!scan_native(scanner, found)) {
        return false;
    }
    const int hash = text_find(found, '#');
    if (hash > 0 && !scan_native(scanner, text_skip(found, hash))) {
        return false;
    }
    if (found.length == 0) {
        return scan_error(scanner, found, "expected %s, found nothing", what);
    }
    return scan_error(scanner, found, "expected %s, found '%.*s'", what, TEXT_ARG(found));
}

bool scan_repeated(const Scanner *scanner, Text again, Text first, const char *what) {
    scan_error(scanner, again, "%s '%.*s' is given twice", what, TEXT_ARG(again));
    if (!report_is_full(scanner->report)) {
        const Location location = source_locate(scanner->source, first);
        report_suggest(scanner->report, "the other is on line %d, column %d", location.line,
                       location.column);
    }
    return false;
}

bool scan_encoding(const Scanner *scanner) {
    static const char *const CAUSES[] = {
        [SOURCE_NOT_UTF8] = "this is not valid UTF-8; the file may be in Latin-1 or Windows-1252",
        [SOURCE_NOT_UTF16] = "this is not valid UTF-16; the file may be cut short",
        [SOURCE_HAS_NUL] = "a NUL byte: this is not text, or is UTF-16 with no byte-order mark",
        [SOURCE_NO_CONVERTER] = "this system's iconv has no converter for the file's encoding",
    };
    const Source *source = scanner->source;
    const Text unread = scanner->unread;
    if (source->fault == SOURCE_OK ||
        source->text.chars + source->fault_offset >= unread.chars + unread.length) {
        return true;
    }
    const Text where = text_prefix(text_skip(source->text, source->fault_offset), 0);
    scan_error(scanner, where, "%s", CAUSES[source->fault]);
    report_suggest(scanner->report, "save the file as UTF-8");
    return false;
}

// The scanner is at the first statement, which is no header.
static void report_no_header(Scanner scanner, const char *kind, int newest_version) {
    const Text first = scanner.statement;
    bool is_below = false;
    while (!is_below && scanner_next_statement(&scanner)) {
        is_below = scanner_accept(&scanner, "nightjar") && scanner_accept(&scanner, kind);
    }
    if (!is_below) {
        scan_error(&scanner, first, "this is not a Nightjar %s: it has no %s header", kind, kind);
        report_suggest(scanner.report, "the first statement must be 'nightjar %s %d'", kind,
                       newest_version);
    } else if (scan_native(&scanner, first)) {
        scan_error(&scanner, first, "only comments may stand above the header, which is on line %d",
                   source_locate(scanner.source, scanner.statement).line);
        report_suggest(scanner.report, "move this below the header, or start it with //");
    }
}

int scan_header(Scanner *scanner, const char *kind, int newest_version) {
    if (!scan_encoding(scanner)) {
        return 0;
    }
    scanner_next_statement(scanner);
    const bool is_ours = scanner_accept(scanner, "nightjar");
    if (is_ours && !text_is(scanner_peek(scanner), kind) && !scanner_at_end(scanner)) {
        scan_error(scanner, scanner->statement, "this is a Nightjar %.*s, not a %s",
                   TEXT_ARG(scanner_peek(scanner)), kind);
        return 0;
    }
    if (!is_ours || !scanner_accept(scanner, kind)) {
        report_no_header(*scanner, kind, newest_version);
        return 0;
    }
    const Text word = scanner_take(scanner);
    int64_t version = 0;
    if (!number_parse_whole(word, &version) || version < 1) {
        scan_expected(scanner, word, "a format version such as 1");
        return 0;
    }
    if (version > newest_version) {
        scan_error(scanner, word, "%s format version %.*s is newer than this game, which reads %d",
                   kind, TEXT_ARG(word), newest_version);
        report_suggest(scanner->report, "open it with a newer Nightjar");
        return 0;
    }
    return scan_end(scanner) ? (int)version : 0;
}

bool scanner_has_header(const Source *source, const char *kind) {
    Scanner scanner = scanner_start(source, source->text, NULL);
    while (scanner_next_statement(&scanner) && scanner_is_foreign(scanner.statement)) {
    }
    return scanner_accept(&scanner, "nightjar") && scanner_accept(&scanner, kind);
}

const char *keywords_at(Keywords keywords, int row) {
    const char *keyword = NULL;
    memcpy(&keyword, (const char *)keywords.rows + (size_t)row * keywords.row_size, sizeof keyword);
    return keyword;
}

int keywords_find(Keywords keywords, Text word) {
    for (int row = 0; row < keywords.count; row++) {
        if (text_is(word, keywords_at(keywords, row))) {
            return row;
        }
    }
    return -1;
}

static void offer_keywords(Report *report, Text where, Keywords keywords) {
    for (int row = 0; row < keywords.count && report_wants_offers(report, where); row++) {
        report_offer(report, where, text_of(keywords_at(keywords, row)));
    }
}

void scanner_offer_all(const Scanner *scanner, Keywords keywords) {
    offer_keywords(scanner->report, scanner->rest, keywords);
}

static void suggest_keyword(Report *report, Keywords keywords, Text word) {
    Spelling spelling = {.typed = word};
    Buffer choices = {.arena = &report->arena};
    for (int row = 0; row < keywords.count; row++) {
        spelling_offer(&spelling, text_of(keywords_at(keywords, row)));
        buffer_printf(&choices, "%s%s", row > 0 ? ", " : "", keywords_at(keywords, row));
    }
    if (!report_suggest_spelling(report, &spelling)) {
        report_suggest(report, "use one of: %s", buffer_text(&choices).chars);
    }
}

bool scan_match(const Scanner *scanner, Text word, const char *what, Keywords keywords, int *row) {
    offer_keywords(scanner->report, word, keywords);
    *row = keywords_find(keywords, word);
    if (*row >= 0) {
        return true;
    }
    scan_expected(scanner, word, what);
    if (!report_is_full(scanner->report)) {
        suggest_keyword(scanner->report, keywords, word);
    }
    return false;
}

bool scan_keyword(Scanner *scanner, const char *what, Keywords keywords, int *row) {
    const Text word = scanner_take(scanner);
    return scan_match(scanner, word, what, keywords, row);
}

static bool scan_whole_word(const Scanner *scanner, Text word, const char *what, int64_t low,
                            int64_t high, int64_t *value) {
    if (!number_parse_whole(word, value)) {
        scan_expected(scanner, word, what);
    } else if (*value < low || *value > high) {
        scan_error(scanner, word, "%.*s is out of range for %s", TEXT_ARG(word), what);
    } else {
        return true;
    }
    report_suggest(scanner->report, "use a whole number from %lld to %lld", (long long)low,
                   (long long)high);
    return false;
}

bool scan_whole(Scanner *scanner, const char *what, int64_t low, int64_t high, int64_t *value) {
    return scan_whole_word(scanner, scanner_take(scanner), what, low, high, value);
}

bool scan_percentage(Scanner *scanner, int64_t low, int64_t high, int64_t *value) {
    const Text number = quantity_number(quantity_take(&scanner->rest).written, UNIT_PERCENT);
    return scan_whole_word(scanner, number, "a percentage", low, high, value);
}

bool scan_end(const Scanner *scanner) {
    if (scanner_at_end(scanner)) {
        return true;
    }
    if (!scan_native(scanner, scanner->rest)) {
        return false;
    }
    scan_error(scanner, scanner->rest, "unexpected '%.*s' at the end of the statement",
               TEXT_ARG(scanner->rest));
    report_suggest(scanner->report, "write one statement a line; a comment starts with //");
    return false;
}

bool scan_not_a_number(const Scanner *scanner, Text word, const char *what) {
    scan_expected(scanner, word, what);
    if (text_find(word, ',') >= 0) {
        report_suggest(scanner->report, "write decimals with a point, not a comma, as in 2.5");
    }
    return false;
}

bool scan_decimal(const Scanner *scanner, Text word, const char *what, Fixed low, Fixed high,
                  Fixed *value) {
    int64_t read = 0;
    if (!number_parse(word, FIXED_ONE, &read)) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "a number for %s", what);
        return scan_not_a_number(scanner, word, wanted);
    }
    if (read < low || read > high) {
        scan_error(scanner, word, "%.*s is out of range for %s", TEXT_ARG(word), what);
        report_suggest(scanner->report, "use a number from %s to %s",
                       number_format_exact(low).chars, number_format_exact(high).chars);
        return false;
    }
    *value = (Fixed)read;
    return true;
}
