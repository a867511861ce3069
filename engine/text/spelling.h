// Finds the word that a mistyped one most likely meant.
#pragma once

#include "engine/text/text.h"

// Start from `typed` alone, and offer each candidate. `best` is then empty if none was close.
typedef struct Spelling {
    Text typed;
    Text best;
    int edits;
} Spelling;

void spelling_offer(Spelling *spelling, Text candidate);
