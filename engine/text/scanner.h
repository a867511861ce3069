// Walks a source one statement and one word at a time, for the line-based file formats.
//
// A `scan_` function that returns false has reported why. The reader then drops the rest of that
// statement and goes on, which gives one error for each fault. Copy a Scanner to look ahead.
#pragma once

#include "engine/base/fixed.h"
#include "engine/text/quantity.h"
#include "engine/text/report.h"

typedef struct Scanner {
    const Source *source;
    Report *report;
    Text unread;    // the lines after this one
    Text statement; // this line, without its comment or outer blanks
    Text rest;      // what is left of the statement
} Scanner;

// `span` is the slice of the source to read.
Scanner scanner_start(const Source *source, Text span, Report *report);

// Moves to the next line that holds anything. Returns false, with no error, at the end.
bool scanner_next_statement(Scanner *scanner);

// A comment starts at `//`, unless that is in an address such as https://example.org/a//b.
Text scanner_without_comment(Text line);

// A line up to its first `//`, even one in an address. It is all of a line that goes into the
// hashes that recordings and progress store, so it can never change.
Text scanner_hashed_part(Text line);

// Text from its first `#` that is a word by itself, which may be meant as a comment. Or empty text.
Text scanner_hash_note(Text text);

// The statement's comment if it looks like the rest of an address, as in `https: //example.org`.
// Or empty text.
Text scanner_split_address(const Scanner *scanner);

// Whether text starts as a comment of some other language does, or is a Markdown fence.
bool scanner_is_foreign(Text text);

bool scanner_at_end(const Scanner *scanner);

// The next word, or empty text at the end of the statement.
Text scanner_peek(const Scanner *scanner);
Text scanner_take(Scanner *scanner);

// Takes the next word if it is this one.
bool scanner_accept(Scanner *scanner, const char *keyword);

// Reports an error, and returns false for the caller to pass on.
bool scan_error(const Scanner *scanner, Text where, const char *format, ...) PRINTF_LIKE(3, 4);

// Reports "expected WHAT, found ...", or else that `found` is foreign, and returns false.
bool scan_expected(const Scanner *scanner, Text found, const char *what);

// Reports that something may be given only once, and returns false.
bool scan_repeated(const Scanner *scanner, Text again, Text first, const char *what);

// Checks the file's encoding, as far as the end of the span.
bool scan_encoding(const Scanner *scanner);

// Checks the encoding and reads the first statement, `nightjar KIND VERSION`.
// Returns the version, or 0.
int scan_header(Scanner *scanner, const char *kind, int newest_version);

// Whether a source starts as a file of this kind does. Ask this of a file that another file names,
// since the diagnostics would quote from it whatever it is.
bool scanner_has_header(const Source *source, const char *kind);

// A table whose rows each begin with a `const char *` keyword.
typedef struct Keywords {
    const void *rows;
    int count;
    size_t row_size;
} Keywords;

#define KEYWORDS(rows) ((Keywords){(rows), COUNT_OF(rows), sizeof((rows)[0])})

const char *keywords_at(Keywords keywords, int row);

// The row with this keyword, or -1.
int keywords_find(Keywords keywords, Text word);

// Offer keywords for the next word, as report_offer does. scanner_accept and scan_match see to that
// themselves, so these are for a reader that looks at the word in some other way.
void scanner_offer(const Scanner *scanner, const char *keyword);
void scanner_offer_all(const Scanner *scanner, Keywords keywords);

// Finds the row for a word; if there is none, reports it with the likeliest keyword.
bool scan_match(const Scanner *scanner, Text word, const char *what, Keywords keywords, int *row);

bool scan_keyword(Scanner *scanner, const char *what, Keywords keywords, int *row);
bool scan_whole(Scanner *scanner, const char *what, int64_t low, int64_t high, int64_t *value);
bool scan_percentage(Scanner *scanner, int64_t low, int64_t high, int64_t *value);
bool scan_end(const Scanner *scanner);

// Reports a word that should have been a decimal number, and returns false.
bool scan_not_a_number(const Scanner *scanner, Text word, const char *what);

// Reads `word` as a decimal number from `low` to `high`.
bool scan_decimal(const Scanner *scanner, Text word, const char *what, Fixed low, Fixed high,
                  Fixed *value);
