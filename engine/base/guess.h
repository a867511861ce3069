// Finds the word that a mistyped one most likely meant.
#pragma once

#include "engine/base/text.h"

// Start from `typed` alone, and offer each candidate. `best` is then empty if none was close.
typedef struct Guess {
    Text typed;
    Text best;
    int edits;
} Guess;

void guess_offer(Guess *guess, Text candidate);
