// What could be typed at a place in a level or a replay.
//
// It knows no grammar. It puts a nonsense word there, has the file read, and collects all that the
// reader would have taken instead.
#pragma once

#include "game/language/describe.h"

enum { MOST_COMPLETIONS = 1000 };

typedef enum CompletionKind {
    COMPLETION_KEYWORD,
    COMPLETION_NAME,
    COMPLETION_FILE,
    COMPLETION_FOLDER,
} CompletionKind;

typedef struct Completion {
    Text word;
    CompletionKind kind;
    const Symbol *symbol; // if it is a name
    Description description;
} Completion;

typedef struct Completions {
    Text typed; // the start of a word, up to the place, which each would replace
    ARRAY(Completion) list;
    bool is_partial; // there were too many, so these are some that start with what is typed
} Completions;

// They live in the snapshot's arena.
Completions completions_at(Snapshot *snapshot, const TextFile *file, const char *at);
