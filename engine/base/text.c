#include "engine/base/text.h"

#include "engine/base/array.h"
#include "engine/base/fixed.h"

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

const char *text_copy(Arena *arena, Text text) {
    char *copy = ARENA_NEW(arena, char, text.length + 1);
    if (text.length > 0) {
        memcpy(copy, text.chars, (size_t)text.length);
    }
    return copy;
}

enum { LONGEST_GUESS = 32 };

static int fold_chars(Text text, Codepoint chars[LONGEST_GUESS]) {
    int count = 0;
    while (text.length > 0) {
        chars[count++] = unicode_fold(text_take_char(&text));
    }
    return count;
}

// Counts insertions, deletions, changes and swaps of neighbours.
static int edit_distance(Text left, Text right) {
    Codepoint a[LONGEST_GUESS];
    Codepoint b[LONGEST_GUESS];
    const int a_count = fold_chars(left, a);
    const int b_count = fold_chars(right, b);
    int edits[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = {{0}};
    for (int i = 0; i <= a_count; i++) {
        for (int j = 0; j <= b_count; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = int_min(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = int_min(best, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = int_min(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[a_count][b_count];
}

void guess_offer(Guess *guess, Text candidate) {
    if (guess->typed.length > LONGEST_GUESS || candidate.length > LONGEST_GUESS) {
        return;
    }
    const int edits = edit_distance(guess->typed, candidate);
    const int longer = int_max(text_char_count(guess->typed), text_char_count(candidate));
    const bool close = edits <= int_min((longer + 1) / 3, 2);
    if (close && (guess->best.length == 0 || edits < guess->edits)) {
        guess->best = candidate;
        guess->edits = edits;
    }
}

bool text_equal(Text left, Text right) {
    return left.length == right.length &&
           (left.length == 0 || memcmp(left.chars, right.chars, (size_t)left.length) == 0);
}
