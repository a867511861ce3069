// Says what a word of a level or a replay is, for an editor to show beside it.
#pragma once

#include "game/language/parsed_file.h"

// Both parts are plain text, and either may be empty.
typedef struct Description {
    Text code;  // a statement, or the form of one
    Text prose; // a paragraph on each line
} Description;

static inline bool description_is_empty(Description description) {
    return description.code.length == 0 && description.prose.length == 0;
}

Description describe_token(Arena *arena, const ParsedFile *parsed, const Token *token);

Description describe_symbol(Arena *arena, const ParsedFile *parsed, const Symbol *symbol);

// A keyword, or a row of some table, as glossary_find takes it. `level` may be NULL.
Description describe_keyword(Arena *arena, const Level *level, Language language, Text statement,
                             Text word);

// Such as "tall grass, which hides a crouch".
const char *describe_terrain(Arena *arena, const TerrainType *terrain);
