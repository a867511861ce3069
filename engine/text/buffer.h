// Builds text in an arena. Start from `(Buffer){.arena = ...}`.
//
// Text that a user wrote goes through the append that suits where it is going, so that it cannot
// become markup or terminal control codes.
#pragma once

#include "engine/text/text.h"

#include <stdarg.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

typedef struct Buffer {
    Arena *arena;
    char *chars;
    int length;
    int capacity;
} Buffer;

// What has been built so far, with a NUL after it. Appending may move it.
Text buffer_text(const Buffer *buffer);

void buffer_clear(Buffer *buffer);
void buffer_append(Buffer *buffer, Text text);
void buffer_append_char(Buffer *buffer, Codepoint codepoint);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list values) PRINTF_LIKE(2, 0);

// One character for each character given: tabs become spaces, and other controls U+FFFD.
void buffer_append_printable(Buffer *buffer, Text text);

// In lower case, for the alphabets that unicode_fold knows.
void buffer_append_folded(Buffer *buffer, Text text);

// The ending of a regular noun.
static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}

// XML character data, fit for an attribute too.
void buffer_append_xml(Buffer *buffer, Text text);

// Formats a string into an arena.
const char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
