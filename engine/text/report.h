// A report collects what is wrong with the input, each fault with its place, for the caller to
// show.
//
// A zeroed Report is empty and ready. It copies what it needs, so it may outlive the sources.
#pragma once

#include "engine/base/array.h"
#include "engine/text/buffer.h"
#include "engine/text/source.h"
#include "engine/text/spelling.h"

// Errors past this many are counted but not kept: such a file is not what it was taken for.
enum { REPORT_LIMIT = 1000 };

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct Diagnostic {
    Severity severity;
    const char *path;
    int line, column; // both 0 if it concerns the whole file
    const char *message;
    const char *suggestion; // or NULL
    const char *origin;     // how its file came to be read, such as "included from a:3"; or NULL
    const char *excerpt;    // the line, or the part of it near the fault
    int caret_start;        // in characters of the excerpt
    int caret_length;
} Diagnostic;

typedef struct Report {
    Arena arena;
    ARRAY(Diagnostic) diagnostics; // each file's are in line order
    int error_count;
    int warning_count;
    int latest;         // the index of the one added last, or -1 if that was not kept
    const char *origin; // for the diagnostics that are added while it is set

    // For completion in an editor. Set `cursor` to the start of a word in a source, and reading
    // that source collects the keywords and names that could have stood there.
    const char *cursor;
    ARRAY(Text) offers; // these are not copies
} Report;

void report_free(Report *report);

// The slice of its source that it points at. It is empty if it concerns the whole file.
Text diagnostic_subject(const Diagnostic *diagnostic, const Source *source);

// `where` is a slice of the source's text.
void report_add(Report *report, Severity severity, const Source *source, Text where,
                const char *format, ...) PRINTF_LIKE(5, 6);
void report_add_list(Report *report, Severity severity, const Source *source, Text where,
                     const char *format, va_list values) PRINTF_LIKE(5, 0);

// These concern the whole file.
void report_file_error(Report *report, const char *path, const char *format, ...) PRINTF_LIKE(3, 4);
void report_file_warning(Report *report, const char *path, const char *format, ...)
    PRINTF_LIKE(3, 4);

// Copies another report's diagnostic, as a warning.
void report_warn_of(Report *report, const Diagnostic *diagnostic);

// Adds advice to the latest diagnostic.
void report_suggest(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);

// Lets the latest diagnostic keep the advice that it has, where the cause is known for sure.
void report_keep_advice(Report *report);

// If the text has a combining accent, gives that as the likely cause, and says whether it did.
bool report_suggest_accent(Report *report, Text typed);

// Suggests the guess, if one was close, and says whether it did.
bool report_suggest_spelling(Report *report, const Spelling *spelling);

// The same, guessing among an ARRAY of things whose first member is their name as a Text.
#define REPORT_SUGGEST_NAME(report, typed, array)                                                  \
    report_suggest_name((report), (typed), (array)->items, (array)->count,                         \
                        sizeof((array)->items[0]))

bool report_suggest_name(Report *report, Text typed, const void *items, int count,
                         size_t item_size);

// Tells of a word that the reader would accept at `where`. Only those at the cursor are kept.
void report_offer(Report *report, Text where, Text word);

// The same for each of an ARRAY of things whose first member is their name as a Text.
#define REPORT_OFFER_NAMES(report, where, array)                                                   \
    report_offer_names((report), (where), (array)->items, (array)->count, sizeof((array)->items[0]))

void report_offer_names(Report *report, Text where, const void *items, int count, size_t item_size);

static inline bool report_wants_offers(const Report *report, Text where) {
    return report && report->cursor && report->cursor == where.chars;
}

bool report_is_full(const Report *report);

// The last warning stands in if no error was kept. The report must not be empty.
const Diagnostic *report_first_error(const Report *report);

// As a compiler would print it, safe for a terminal.
void report_write_text(const Report *report, Buffer *out);

// A JSON array with an object for each diagnostic.
void report_write_json(const Report *report, Buffer *out);
