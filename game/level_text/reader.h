// Shared by the files that make up the level reader, and by the formatter. Nothing else includes
// it.
#pragma once

#include "game/level_text/set_statement.h"

// What a level may have only so much of.
typedef enum Total {
    TOTAL_STATEMENTS,
    TOTAL_SEGMENTS,
    TOTAL_WALL_LENGTH,    // of every segment, since long ones that cross defeat the index
    TOTAL_PASSAGE_LENGTH, // of low walls and doors, which are sampled all along for ways across
    TOTAL_GUARDS,
    TOTAL_STOPS,
    TOTAL_KEYS,
    TOTAL_LAMPS,
    TOTAL_COUNT,
} Total;

typedef struct Reader {
    Arena *arena;
    Level *level;
    Scanner scanner;
    SetReader sets;
    bool has_map;
    int64_t totals[TOTAL_COUNT];
    bool is_past_limit; // so no more is read
} Reader;

// When a statement is read. Each pass may use what the earlier ones defined.
typedef enum Pass { PASS_MAP, PASS_PLACES, PASS_KEYS, PASS_REST, PASS_TUNING, PASS_COUNT } Pass;

typedef struct Statement {
    const char *keyword;
    bool (*read)(Reader *reader); // NULL for those that read.c handles itself
    Pass pass;
    bool once;
    int text_from; // the value at which its free text starts, counting from 1; or 0
    // What the formatter puts in lower case: from this word on, unless it is 0, any of `keywords`,
    // or every word if that is NULL.
    int keywords_from;
    const char *keywords;
} Statement;

extern const Statement STATEMENTS[];

// Its rows, to look a keyword up in.
Keywords statement_keywords(void);

// Adds to a total. It reports going past the limit, and returns false if reading must stop.
bool reader_count(Reader *reader, Total total, int64_t amount);

// Whether most of a line's words are well-formed cells.
bool reader_is_row(Text line);

// Whether a line starts as another language's comment does, and is no row that starts with masonry.
bool reader_is_foreign(Text line);

// Reads from the line after `opening` up to the map's `end`. Only the first map is kept.
void reader_read_map(Reader *reader, Text opening);

// Reads the name of a guard, key or place.
bool reader_scan_name(Scanner *scanner, const char *what, Text *name);

// Defines the places in these `place` statements, each given from its name on.
void reader_define_places(Reader *reader, const Text *definitions, int count);

// Sorts things whose first member is their name, and reports names that are used twice.
void reader_sort_names(const Reader *reader, void *items, int count, size_t item_size,
                       const char *what);
