// Converts between the protocol's positions and places in a file's text.
//
// A position counts UTF-16 code units along a line as it was typed. The readers see UTF-8, with one
// kind of line end and blank, and without the characters that have no width.
#pragma once

#include "engine/text/json.h"
#include "game/language/snapshot.h"

typedef struct Position {
    int line, character; // both from 0
} Position;

// The lines of text as it was typed, without their ends. There is at least one.
typedef ARRAY(Text) Lines;

Lines lines_of(Arena *arena, Text typed);

// A position past the end of its line, or of the text, stands for that end.
const char *lines_place(const Lines *lines, Position position);

Position lines_position(const Lines *lines, const char *place);

// The same two for a file's source.
typedef struct PositionMap {
    const TextFile *file;
    Lines lines;
} PositionMap;

PositionMap position_map_of(Arena *arena, const TextFile *file);
const char *source_place(const PositionMap *map, Position position);
Position source_position(const PositionMap *map, const char *place);

void json_range(Json *json, const char *key, Position start, Position end);

// Of a slice of the source.
void json_source_range(Json *json, const char *key, const PositionMap *map, Text slice);
