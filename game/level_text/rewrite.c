#include "game/level_text/rewrite.h"

#include <assert.h>

static const char *end_of(Word word) {
    return word.chars + word.length;
}

static Text between(const char *start, const char *end) {
    return (Text){start, (int)(end - start)};
}

static void insert(Patcher *patcher, const char *where, Text text) {
    patcher_replace(patcher, (Text){where, 0}, text);
}

static bool is_lined_up(Text row) {
    for (int i = 1; i < row.length; i++) {
        if (row.chars[i - 1] == ' ' && row.chars[i] == ' ') {
            return true;
        }
    }
    return false;
}

// `gap` follows cells that have grown by so many characters.
static void keep_columns(Patcher *patcher, Text row, Text gap, int growth) {
    int spaces = 0;
    while (spaces < gap.length && gap.chars[spaces] == ' ') {
        spaces++;
    }
    if (growth > 0 && spaces > 1) {
        patcher_replace(patcher, text_prefix(gap, int_min(growth, spaces - 1)), text_of(""));
    } else if (growth < 0 && spaces > 0 && is_lined_up(row)) {
        for (int i = growth; i < 0; i++) {
            insert(patcher, gap.chars, text_of(" "));
        }
    }
}

static void insert_words(Patcher *patcher, const Statement *statement, int before, Text text) {
    if (before == 0) {
        insert(patcher, statement->text.chars, text);
        insert(patcher, statement->text.chars, text_of(" "));
    } else {
        insert(patcher, end_of(statement->words[before - 1]), text_of(" "));
        insert(patcher, end_of(statement->words[before - 1]), text);
    }
}

void statement_rewrite(Patcher *patcher, const Statement *statement, int first, int count,
                       Text text) {
    const Word *words = statement->words;
    const int next = first + count;
    assert(first >= 0 && count >= 0 && next <= statement->word_count);
    assert((count > 0 || text.length > 0) && "there is nothing to rewrite");
    const char *end = next > 0 ? end_of(words[next - 1]) : statement->text.chars;
    const bool has_next = next < statement->word_count;
    const Text gap = between(end, has_next ? words[next].chars : end);
    if (count == 0) {
        insert_words(patcher, statement, first, text);
    } else if (text.length == 0) {
        patcher_replace(patcher,
                        first > 0 ? between(end_of(words[first - 1]), end)
                                  : between(words[0].chars, gap.chars + gap.length),
                        text);
    } else {
        const Text old = between(words[first].chars, end);
        patcher_replace(patcher, old, text);
        if (words[first].role == WORD_MAP_CELL) {
            keep_columns(patcher, statement->text, gap,
                         text_char_count(text) - text_char_count(old));
        }
    }
    // A word may follow a point's bracket with no blank, but not what is there now.
    if (has_next && gap.length == 0 && first > 0) {
        insert(patcher, end, text_of(" "));
    }
}
