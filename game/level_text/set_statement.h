// The `set` statement, as levels and replays both write it: `set NAME VALUE [for GUARD]`.
#pragma once

#include "game/level/level.h"

// Reads one file's `set` statements.
typedef struct SetReader {
    Arena *arena;
    const Level *level; // whose guards must have been read
    Rules *rules;       // which it adds to
    Text *seen;         // where each number has been set, for the level and then for each guard
} SetReader;

SetReader set_reader_start(Arena *arena, const Level *level, Rules *rules);

// Reads from NAME on.
bool scan_set(Scanner *scanner, const SetReader *reader);

// One statement, with its line end. `guard` is a name, or empty.
void set_write(const Tunable *tunable, int32_t value, Text guard, Buffer *out);

// A statement for every number that bears on a run, so that no later default can change it.
void set_write_all(const Level *level, const Rules *rules, Buffer *out);
