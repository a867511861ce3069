// What each keyword and tuning number means, in a line. docs/formats.md has the whole story, and
// the readers decide where each may stand.
#pragma once

#include "game/level/tuning.h"

typedef enum Language { LANGUAGE_LEVEL, LANGUAGE_REPLAY } Language;

typedef struct Gloss {
    const char *usage; // which starts with the keyword
    const char *meaning;
    const char *within; // the only statement in which it means this, or NULL
} Gloss;

// For a word of a statement, or NULL. Give the statement's own first word as a slice of it, since
// the same keyword means something else further on.
const Gloss *glossary_find(Language language, Text statement, Text word);

// Of any statement or option. The rows of tables, such as the kinds of guard, are not keywords.
bool glossary_has_level_keyword(Text word);

// NULL for a number that the glossary lacks.
const char *glossary_tuning(const Tunable *tunable);
