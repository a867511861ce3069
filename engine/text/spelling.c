#include "engine/text/spelling.h"

#include "engine/base/fixed.h"

enum { LONGEST_WORD = 32 }; // in bytes

static int fold_chars(Text text, Codepoint chars[LONGEST_WORD]) {
    int count = 0;
    while (text.length > 0) {
        chars[count++] = unicode_fold(text_take_char(&text));
    }
    return count;
}

// Counts insertions, deletions, changes and swaps of neighbours.
static int edit_distance(Text left, Text right) {
    Codepoint a[LONGEST_WORD];
    Codepoint b[LONGEST_WORD];
    const int a_count = fold_chars(left, a);
    const int b_count = fold_chars(right, b);
    int edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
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

void spelling_offer(Spelling *spelling, Text candidate) {
    if (spelling->typed.length > LONGEST_WORD || candidate.length > LONGEST_WORD) {
        return;
    }
    const int edits = edit_distance(spelling->typed, candidate);
    const int longer = int_max(text_char_count(spelling->typed), text_char_count(candidate));
    const bool close = edits <= int_min((longer + 1) / 3, 2);
    if (close && (spelling->best.length == 0 || edits < spelling->edits)) {
        spelling->best = candidate;
        spelling->edits = edits;
    }
}
