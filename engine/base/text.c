#include "engine/base/text.h"

#include "engine/base/array.h"

#include <string.h>

Text text_of(const char *string) {
    return (Text){string, (int)strlen(string)};
}

Text text_prefix(Text text, int length) {
    return (Text){text.chars, length};
}

Text text_skip(Text text, int length) {
    return length == 0 ? text : (Text){text.chars + length, text.length - length};
}

Text text_span(Text first, Text last) {
    return (Text){first.chars, (int)(last.chars - first.chars) + last.length};
}

Text text_clip(Text text, int length) {
    if (text.length <= length) {
        return text;
    }
    while (length > 0 && utf8_is_continuation(text.chars[length])) {
        length--;
    }
    return text_prefix(text, length);
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static Text skip_blanks(Text text) {
    while (text.length > 0 && is_blank(text.chars[0])) {
        text = text_skip(text, 1);
    }
    return text;
}

Text text_trim(Text text) {
    while (text.length > 0 && is_blank(text.chars[text.length - 1])) {
        text.length--;
    }
    return skip_blanks(text);
}

int text_find(Text text, char byte) {
    const char *found = text.length > 0 ? memchr(text.chars, byte, (size_t)text.length) : NULL;
    return found ? (int)(found - text.chars) : -1;
}

Codepoint text_take_char(Text *rest) {
    const unsigned char lead = (unsigned char)rest->chars[0];
    if (lead < 0x80) {
        *rest = text_skip(*rest, 1);
        return lead;
    }
    const Utf8Char first = utf8_decode(rest->chars, rest->length);
    *rest = text_skip(*rest, first.length);
    return first.codepoint;
}

Text text_take_word(Text *rest) {
    const Text start = skip_blanks(*rest);
    int length = 0;
    while (length < start.length && !is_blank(start.chars[length])) {
        length++;
    }
    *rest = skip_blanks(text_skip(start, length));
    return text_prefix(start, length);
}

Text text_take_line(Text *rest) {
    const int end = text_find(*rest, '\n');
    const Text line = end < 0 ? *rest : text_prefix(*rest, end);
    *rest = text_skip(*rest, end < 0 ? rest->length : end + 1);
    return line;
}

int text_char_count(Text text) {
    int count = 0;
    for (int i = 0; i < text.length; i++) {
        count += !utf8_is_continuation(text.chars[i]);
    }
    return count;
}

int text_compare(Text left, Text right) {
    while (left.length > 0 && right.length > 0) {
        const Codepoint a = unicode_fold(text_take_char(&left));
        const Codepoint b = unicode_fold(text_take_char(&right));
        if (a != b) {
            return COMPARE(a, b);
        }
    }
    return COMPARE(left.length, right.length);
}

bool text_is(Text text, const char *word) {
    return text_compare(text, text_of(word)) == 0;
}

bool text_strip_suffix(Text *text, const char *suffix) {
    const int stem = text->length - (int)strlen(suffix);
    if (stem < 0 || !text_is(text_skip(*text, stem), suffix)) {
        return false;
    }
    text->length = stem;
    return true;
}

bool text_equal(Text left, Text right) {
    return left.length == right.length &&
           (left.length == 0 || memcmp(left.chars, right.chars, (size_t)left.length) == 0);
}

const char *text_copy(Arena *arena, Text text) {
    char *copy = ARENA_NEW(arena, char, text.length + 1);
    if (text.length > 0) {
        memcpy(copy, text.chars, (size_t)text.length);
    }
    return copy;
}
