#include "engine/text/text.h"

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

bool text_holds(Text outer, Text inner) {
    const uintptr_t offset = (uintptr_t)inner.chars - (uintptr_t)outer.chars;
    return outer.chars && inner.length <= outer.length &&
           offset <= (uintptr_t)(outer.length - inner.length);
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

Text text_unquote(Text text) {
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        Text inside = text;
        if (text_strip_suffix(&inside, QUOTES[i][1]) && text_strip_prefix(&inside, QUOTES[i][0])) {
            return text_trim(inside);
        }
    }
    return text;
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

Text text_take_chars(Text *rest, int count) {
    const Text start = *rest;
    for (int i = 0; i < count && rest->length > 0; i++) {
        text_take_char(rest);
    }
    return text_prefix(start, start.length - rest->length);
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

Codepoint text_find_combining(Text text) {
    while (text.length > 0) {
        const Codepoint next = text_take_char(&text);
        if (unicode_is_combining(next)) {
            return next;
        }
    }
    return 0;
}

// A character, with those that combine with it.
static Text take_cluster(Text *rest) {
    const Text start = *rest;
    text_take_char(rest);
    for (Text after = *rest; after.length > 0 && unicode_is_combining(text_take_char(&after));) {
        *rest = after;
    }
    return text_prefix(start, start.length - rest->length);
}

bool text_differs_by_composition(Text left, Text right) {
    bool differs = false;
    while (left.length > 0 && right.length > 0) {
        const Text a = take_cluster(&left);
        const Text b = take_cluster(&right);
        if (text_compare(a, b) == 0) {
            continue;
        }
        const int extra = text_char_count(a) - text_char_count(b);
        if (extra == 0 || (unsigned char)(extra < 0 ? a : b).chars[0] < 0x80) {
            return false;
        }
        differs = true;
    }
    return differs && left.length == right.length;
}

int text_compare_bytes(Text left, Text right) {
    const int shared = left.length < right.length ? left.length : right.length;
    const int order = shared > 0 ? memcmp(left.chars, right.chars, (size_t)shared) : 0;
    return order != 0 ? order : COMPARE(left.length, right.length);
}

bool text_equal(Text left, Text right) {
    return left.length == right.length &&
           (left.length == 0 || memcmp(left.chars, right.chars, (size_t)left.length) == 0);
}

bool text_strip_prefix(Text *text, const char *prefix) {
    const Text start = text_of(prefix);
    if (!text_equal(text_clip(*text, start.length), start)) {
        return false;
    }
    *text = text_skip(*text, start.length);
    return true;
}

const char *text_copy(Arena *arena, Text text) {
    char *copy = ARENA_NEW(arena, char, text.length + 1);
    if (text.length > 0) {
        memcpy(copy, text.chars, (size_t)text.length);
    }
    return copy;
}
