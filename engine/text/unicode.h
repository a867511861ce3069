// UTF-8, and the few facts about characters that the text formats need. No locale is consulted.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Codepoint;

enum { UNICODE_REPLACEMENT = 0xFFFD, UTF8_MAX_BYTES = 4 };

typedef struct Utf8Char {
    Codepoint codepoint; // UNICODE_REPLACEMENT where the bytes are not valid
    int length;          // at least 1
    bool valid;
} Utf8Char;

// Decodes the first character of `available` bytes, of which there must be at least one.
Utf8Char utf8_decode(const char *bytes, int available);

// Returns the number of bytes written.
int utf8_encode(Codepoint codepoint, char bytes[UTF8_MAX_BYTES]);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

Codepoint unicode_fold_past_ascii(Codepoint codepoint);

// Lower case, for the Latin, Greek and Cyrillic alphabets. It orders guards and goes into the
// hashes that recordings and progress store, so it can never change.
static inline Codepoint unicode_fold(Codepoint codepoint) {
    if (codepoint >= 0x80) {
        return unicode_fold_past_ascii(codepoint);
    }
    return codepoint >= 'A' && codepoint <= 'Z' ? codepoint - 'A' + 'a' : codepoint;
}

// Whether this is a letter of one of those alphabets.
bool unicode_is_letter(Codepoint codepoint);

// Spaces of any width, breaking or not. Tabs and line ends are not included.
bool unicode_is_space(Codepoint codepoint);

// The hyphen, and the minus sign and en dash that typesetting puts in its place.
static inline bool unicode_is_minus(Codepoint codepoint) {
    return codepoint == '-' || codepoint == 0x2212 || codepoint == 0x2013;
}

// Accents, kana voicing marks and Hangul jamo that join the character before them, and with it
// look the same as one precomposed character.
bool unicode_is_combining(Codepoint codepoint);

// Characters that could drive a terminal or reorder the text around them.
bool unicode_is_control(Codepoint codepoint);
