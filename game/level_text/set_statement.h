// The `set` statement, as levels and replays both write it: `set NAME VALUE [for GUARD]`.
#pragma once

#include "game/level_text/guard_names.h"
#include "game/level_text/word_log.h"

// Reads one file's `set` statements.
typedef struct SetReader {
    Arena *arena;
    const Level *level;     // whose guards must have been read
    Rules *rules;           // which it adds to
    Text *seen;             // where each number has been set, for the level and then for each guard
    int newest_version;     // of the level format, whose `set` statements are accepted
    WordLog *words;         // or NULL
    NameList faulty_guards; // sorted. Their own statements are errors, so a `for` need not be
} SetReader;

// It starts as a replay needs it, accepting every statement whatever the level's version.
SetReader set_reader_start(Arena *arena, const Level *level, Rules *rules);

// Reads from NAME on.
bool scan_set(Scanner *scanner, const SetReader *reader);

// A value as the statement writes it.
NumberText set_format_value(const Tunable *tunable, int32_t value);

// One statement, with its line end. `guard` is a name, or empty.
void set_write(const Tunable *tunable, int32_t value, Text guard, Buffer *out);

// A statement for every number that bears on a run, so that no later default can change it.
void set_write_all(const Level *level, const Rules *rules, Buffer *out);

// A statement for each number in which the rules differ from the level's own, under their version.
void set_write_changes(const Level *level, const Rules *rules, Buffer *out);
