// Gives a symbol another name, in its level and in every replay that is run on that.
//
// It refuses whatever would change what any of those files means, or make one fail.
#pragma once

#include "game/language/parsed_file.h"

typedef struct Rename {
    const char *refusal; // why not; or NULL
    Spans spans;         // to replace with the new name. Those of one file are together
    const char *caveat;  // what is left for the user to do; or NULL
} Rename;

// Why a word can be given no other name at all, or NULL.
const char *rename_refusal(Arena *arena, const ParsedFile *parsed, const Token *token);

// It changes nothing itself.
Rename rename_plan(Snapshot *snapshot, const ParsedFile *parsed, const Token *token, Text name);
