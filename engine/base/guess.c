#include "engine/base/guess.h"

#include "engine/base/fixed.h"

enum { LONGEST_GUESS = 32 }; // in bytes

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
