// Collects the words of a file's statements, with their roles, as a reader scans them.
#pragma once

#include "engine/text/scanner.h"
#include "game/level/statement.h"

typedef struct WordLog {
    Arena *arena;
    ARRAY(Word) words;
    const char *next; // where the next word starts; set it for each statement
} WordLog;

// Adds all that the scanner has taken since the last word, if anything, as one word. It passes
// `is_read` on, so that it can wrap the call that scans the word. `log` may be NULL.
bool word_log_add(WordLog *log, const Scanner *scanner, WordRole role, bool is_read);
