// Text is a slice of UTF-8 that someone else owns. It need not end in a NUL.
#pragma once

#include "engine/base/arena.h"
#include "engine/text/unicode.h"

typedef struct Text {
    const char *chars;
    int length;
} Text;

enum { TEXT_ARG_BYTES = 60 };

// The arguments for "%.*s". Long text is clipped, so that a message stays a message.
#define TEXT_ARG(text) text_clip((text), TEXT_ARG_BYTES).length, (text).chars

Text text_of(const char *string);
Text text_prefix(Text text, int length);
Text text_skip(Text text, int length);

// From the start of `first` to the end of `last`, which are slices of the same text.
Text text_span(Text first, Text last);

// Whether a slice lies within another, or at its very end. They need not be of the same text.
bool text_holds(Text outer, Text inner);

// At most `length` bytes, without splitting a character.
Text text_clip(Text text, int length);

// Without the spaces and tabs at either end.
Text text_trim(Text text);

// Without the quotation marks round it, straight or curly, and the blanks inside those.
Text text_unquote(Text text);

// The offset of the first such byte, or -1.
int text_find(Text text, char byte);

// These remove the first character, word or line from `rest`, and return it.
Codepoint text_take_char(Text *rest);
Text text_take_word(Text *rest);
Text text_take_line(Text *rest);

// So many characters, or as many as there are.
Text text_take_chars(Text *rest, int count);

int text_char_count(Text text);

// These ignore letter case, as the file formats do.
int text_compare(Text left, Text right);
bool text_is(Text text, const char *word);
bool text_strip_suffix(Text *text, const char *suffix);

// Its first combining character, or 0.
Codepoint text_find_combining(Text text);

// Whether they differ only where one has a precomposed letter and the other combining characters.
// With no table of compositions, it does not tell one accent from another.
bool text_differs_by_composition(Text left, Text right);

// These three go byte for byte.
int text_compare_bytes(Text left, Text right);
bool text_equal(Text left, Text right);
bool text_strip_prefix(Text *text, const char *prefix);

// A NUL-terminated copy.
const char *text_copy(Arena *arena, Text text);
