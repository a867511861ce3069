// Lays a level's file out in the one standard way.
//
// Comments keep their very bytes, and the file its encoding and its kind of line end. In a
// level that was read only in part, a faulty statement keeps its words and spacing.
#pragma once

#include "game/level/level.h"

// `bytes` are those of the level's file, which must hold nothing else.
Text level_format(Arena *arena, const Level *level, Text bytes);

// Writes a level's statements one by one, for a file that holds more than the level.
typedef struct LevelWriter {
    const Level *level;
    int column; // the width of each of the map's
    int next_statement, next_row;
} LevelWriter;

LevelWriter level_writer_start(const Level *level);
void level_write_next(LevelWriter *writer, Buffer *out);
