// Shared by the files that make up the level reader. Nothing else includes it.
#pragma once

#include "game/level/level.h"

typedef struct Reader {
    Arena *arena;
    Level *level;
    Scanner scanner;
    TuningSeen tuning_seen;
    int segment_count;
} Reader;

// When a statement is read. Each pass may use what the earlier ones defined.
typedef enum Pass { PASS_MAP, PASS_PLACES, PASS_KEYS, PASS_REST } Pass;

typedef struct Statement {
    const char *keyword;
    bool (*read)(Reader *reader); // NULL for those that read.c handles itself
    Pass pass;
    bool once;
} Statement;

enum { STATEMENT_COUNT = 19 };

extern const Statement STATEMENTS[STATEMENT_COUNT];

// Whether most of a line's words are well-formed cells.
bool reader_is_row(Text line);

// Reads from the line after `opening` up to the map's `end`.
void reader_read_map(Reader *reader, Text opening);

// Reads the name of a guard, key or place.
bool reader_scan_name(Scanner *scanner, const char *what, Text *name);

// Defines the places in these `place` statements, each given from its name on.
void reader_define_places(Reader *reader, const Text *definitions, int count);

// Sorts things whose first member is their name, and reports names that are used twice.
void reader_sort_names(const Reader *reader, void *items, int count, size_t item_size,
                       const char *what);
