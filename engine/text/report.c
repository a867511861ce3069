#include "engine/text/report.h"

#include "engine/base/fixed.h"
#include "engine/text/json.h"

#include <string.h>

enum { EXCERPT_BYTES_EACH_SIDE = 100 };

static const char *const SEVERITY_NAMES[] = {"error", "warning"};

void report_free(Report *report) {
    arena_free(&report->arena);
    *report = (Report){0};
}

bool report_is_full(const Report *report) {
    return report->diagnostics.count >= REPORT_LIMIT;
}

Text diagnostic_subject(const Diagnostic *diagnostic, const Source *source) {
    if (diagnostic->line == 0) {
        return text_prefix(source->text, 0);
    }
    Text rest = source_line(source, diagnostic->line);
    text_take_chars(&rest, diagnostic->column - 1);
    return text_take_chars(&rest, diagnostic->caret_length);
}

const Diagnostic *report_first_error(const Report *report) {
    int index = 0;
    while (index + 1 < report->diagnostics.count &&
           report->diagnostics.items[index].severity != SEVERITY_ERROR) {
        index++;
    }
    return &report->diagnostics.items[index];
}

// Counts a new diagnostic, and says whether there is room to keep it.
static bool admit(Report *report, Severity severity) {
    report->error_count += severity == SEVERITY_ERROR;
    report->warning_count += severity == SEVERITY_WARNING;
    report->latest = -1;
    return !report_is_full(report);
}

static bool comes_before(const Diagnostic *a, const Diagnostic *b) {
    return strcmp(a->path, b->path) == 0 &&
           (a->line != b->line ? a->line < b->line : a->column < b->column);
}

// Readers take several passes over a file, but people read from the top.
static void insert(Report *report, Diagnostic diagnostic, const char *format, va_list values)
    PRINTF_LIKE(3, 0);
static void insert(Report *report, Diagnostic diagnostic, const char *format, va_list values) {
    Buffer message = {.arena = &report->arena};
    buffer_vprintf(&message, format, values);
    diagnostic.message = buffer_text(&message).chars;
    diagnostic.path = text_copy(&report->arena, text_of(diagnostic.path));
    diagnostic.origin = report->origin ? text_copy(&report->arena, text_of(report->origin)) : NULL;
    ARRAY_PUSH(&report->arena, &report->diagnostics, diagnostic);
    Diagnostic *all = report->diagnostics.items;
    int index = report->diagnostics.count - 1;
    for (; index > 0 && comes_before(&diagnostic, &all[index - 1]); index--) {
        all[index] = all[index - 1];
    }
    all[index] = diagnostic;
    report->latest = index;
}

// An editor shows nothing where one of these is, so a line that looks right can be wrong.
static void name_hidden_character(Report *report, Text line) {
    while (line.length > 0) {
        const Codepoint next = text_take_char(&line);
        if (next != '\t' && unicode_is_control(next)) {
            Diagnostic *diagnostic = &report->diagnostics.items[report->latest];
            diagnostic->message =
                arena_printf(&report->arena, "%s (the line has a hidden control character, U+%04X)",
                             diagnostic->message, (unsigned)next);
            return;
        }
    }
}

// The line, or as much of it as is near the fault.
static Text excerpt_round(const Source *source, Text where) {
    const int offset = (int)(where.chars - source->text.chars);
    const int earliest =
        text_clip(source->text, int_max(offset - EXCERPT_BYTES_EACH_SIDE, 0)).length;
    int start = offset;
    while (start > earliest && source->text.chars[start - 1] != '\n') {
        start--;
    }
    Text near = text_clip(text_skip(source->text, start), offset - start + EXCERPT_BYTES_EACH_SIDE);
    return text_take_line(&near);
}

void report_add_list(Report *report, Severity severity, const Source *source, Text where,
                     const char *format, va_list values) {
    if (!admit(report, severity)) {
        return;
    }
    const Location location = source_locate(source, where);
    const Text excerpt = excerpt_round(source, where);
    const int caret = (int)(where.chars - excerpt.chars);
    const Diagnostic diagnostic = {
        .severity = severity,
        .path = source->path,
        .line = location.line,
        .column = location.column,
        .excerpt = text_copy(&report->arena, excerpt),
        .caret_start = text_char_count(text_prefix(excerpt, caret)),
        .caret_length = text_char_count(text_clip(where, excerpt.length - caret)),
    };
    insert(report, diagnostic, format, values);
    name_hidden_character(report, excerpt);
}

void report_add(Report *report, Severity severity, const Source *source, Text where,
                const char *format, ...) {
    va_list values;
    va_start(values, format);
    report_add_list(report, severity, source, where, format, values);
    va_end(values);
}

PRINTF_LIKE(4, 0)
static void add_for_file(Report *report, Severity severity, const char *path, const char *format,
                         va_list values) {
    if (admit(report, severity)) {
        insert(report, (Diagnostic){.severity = severity, .path = path}, format, values);
    }
}

void report_warn_of(Report *report, const Diagnostic *diagnostic) {
    if (!admit(report, SEVERITY_WARNING)) {
        return;
    }
    Diagnostic copy = *diagnostic;
    copy.severity = SEVERITY_WARNING;
    const char **strings[] = {&copy.path, &copy.message, &copy.suggestion, &copy.origin,
                              &copy.excerpt};
    for (int i = 0; i < COUNT_OF(strings); i++) {
        *strings[i] = *strings[i] ? text_copy(&report->arena, text_of(*strings[i])) : NULL;
    }
    report->latest = report->diagnostics.count;
    ARRAY_PUSH(&report->arena, &report->diagnostics, copy);
}

void report_file_error(Report *report, const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_for_file(report, SEVERITY_ERROR, path, format, values);
    va_end(values);
}

void report_file_warning(Report *report, const char *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_for_file(report, SEVERITY_WARNING, path, format, values);
    va_end(values);
}

void report_suggest(Report *report, const char *format, ...) {
    if (report->latest < 0) {
        return;
    }
    Buffer suggestion = {.arena = &report->arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&suggestion, format, values);
    va_end(values);
    report->diagnostics.items[report->latest].suggestion = buffer_text(&suggestion).chars;
}

void report_keep_advice(Report *report) {
    report->latest = -1;
}

bool report_suggest_accent(Report *report, Text typed) {
    const Codepoint accent = text_find_combining(typed);
    if (accent != 0) {
        report_suggest(report,
                       "'%.*s' is written with a combining accent, U+%04X, so it is not the same "
                       "as with one accented letter, though it looks it",
                       TEXT_ARG(typed), (unsigned)accent);
    }
    return accent != 0;
}

bool report_suggest_spelling(Report *report, const Spelling *spelling) {
    if (spelling->best.length > 0) {
        report_suggest(report, "did you mean '%.*s'?", TEXT_ARG(spelling->best));
    }
    return spelling->best.length > 0;
}

bool report_suggest_name(Report *report, Text typed, const void *items, int count,
                         size_t item_size) {
    // Every error would otherwise cost as much as reading all the names.
    enum { MOST_CANDIDATES = 2000 };
    Spelling spelling = {.typed = typed};
    for (int i = 0; i < int_min(count, MOST_CANDIDATES) && !report_is_full(report); i++) {
        const Text name = *(const Text *)((const char *)items + (size_t)i * item_size);
        if (text_differs_by_composition(typed, name)) {
            report_suggest(report,
                           "this and '%.*s' look alike, but one is written with a combining "
                           "accent; copy one over the other",
                           TEXT_ARG(name));
            return true;
        }
        spelling_offer(&spelling, name);
    }
    return report_suggest_spelling(report, &spelling);
}

void report_offer(Report *report, Text where, Text word) {
    if (report_wants_offers(report, where)) {
        ARRAY_PUSH(&report->arena, &report->offers, word);
    }
}

void report_offer_names(Report *report, Text where, const void *items, int count,
                        size_t item_size) {
    for (int i = 0; i < count && report_wants_offers(report, where); i++) {
        report_offer(report, where, *(const Text *)((const char *)items + (size_t)i * item_size));
    }
}

static void write_diagnostic(const Diagnostic *diagnostic, Buffer *out) {
    buffer_append_printable(out, text_of(diagnostic->path));
    if (diagnostic->line > 0) {
        buffer_printf(out, ":%d:%d", diagnostic->line, diagnostic->column);
    }
    buffer_printf(out, ": %s: ", SEVERITY_NAMES[diagnostic->severity]);
    buffer_append_printable(out, text_of(diagnostic->message));
    if (diagnostic->excerpt) {
        buffer_append_char(out, '\n');
        buffer_append_printable(out, text_of(diagnostic->excerpt));
        buffer_printf(out, "\n%*s^", diagnostic->caret_start, "");
        for (int i = 1; i < diagnostic->caret_length; i++) {
            buffer_append_char(out, '~');
        }
    }
    if (diagnostic->origin) {
        buffer_printf(out, "\nnote: ");
        buffer_append_printable(out, text_of(diagnostic->origin));
    }
    if (diagnostic->suggestion) {
        buffer_printf(out, "\nhelp: ");
        buffer_append_printable(out, text_of(diagnostic->suggestion));
    }
    buffer_append_char(out, '\n');
}

void report_write_text(const Report *report, Buffer *out) {
    for (int i = 0; i < report->diagnostics.count; i++) {
        write_diagnostic(&report->diagnostics.items[i], out);
    }
    const int dropped = report->error_count + report->warning_count - report->diagnostics.count;
    if (dropped > 0) {
        buffer_printf(out, "and %d more, past the limit of %d messages\n", dropped, REPORT_LIMIT);
    }
}

void report_write_json(const Report *report, Buffer *out) {
    Json json = {.out = out};
    json_array(&json, NULL);
    for (int i = 0; i < report->diagnostics.count; i++) {
        const Diagnostic *diagnostic = &report->diagnostics.items[i];
        json_object(&json, NULL);
        json_string(&json, "file", diagnostic->path);
        json_int(&json, "line", diagnostic->line);
        json_int(&json, "column", diagnostic->column);
        json_string(&json, "severity", SEVERITY_NAMES[diagnostic->severity]);
        json_string(&json, "message", diagnostic->message);
        if (diagnostic->origin) {
            json_string(&json, "origin", diagnostic->origin);
        }
        if (diagnostic->suggestion) {
            json_string(&json, "suggestion", diagnostic->suggestion);
        }
        json_end(&json);
    }
    json_end(&json);
}
