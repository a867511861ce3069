// A level or a replay, read as far as its errors allow, for the questions that an editor asks about
// a place in it. A place is a pointer into its source's text.
#pragma once

#include "game/language/mentions.h"
#include "game/language/snapshot.h"

typedef struct ParsedFile {
    const TextFile *file;
    Statements statements; // in order, with those of any level that it holds
    // The replay that it is, or that includes it if it has no level. NULL if it is a level.
    const Replay *run;
    const Level *level; // that it is, holds or is run on; or NULL. It may have errors
    Symbols symbols;    // of that level
} ParsedFile;

// It lives in the snapshot's arena.
const ParsedFile *parse_file(Snapshot *snapshot, const TextFile *file);

Language parsed_language(const ParsedFile *parsed, const Statement *statement);

// All that is known of the word at a place, or just before it.
typedef struct Token {
    const Statement *statement; // or NULL if there is no word
    Text text;
    WordRole role;   // that of a keyword, if the reader did not get so far
    Mention mention; // with an empty name if it is none
} Token;

Token parsed_token_at(Arena *arena, const ParsedFile *parsed, const char *at);

// Where a place, as it is written, lies in the level. Returns false if it is no place there.
bool parsed_locate(const ParsedFile *parsed, Text place, Point *position);
