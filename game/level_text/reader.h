// Shared by the files that make up the level reader. Nothing else includes it.
#pragma once

#include "game/level_text/set_statement.h"

// What a level may have only so much of. Each kind of thing has its own limit as well.
typedef enum Total {
    TOTAL_STATEMENTS,
    TOTAL_SEGMENTS,
    TOTAL_WALL_LENGTH,    // of every segment, since long ones that cross defeat the index
    TOTAL_PASSAGE_LENGTH, // of low walls and doors, which are sampled all along for ways across
    TOTAL_GUARDS,
    TOTAL_STOPS,
    TOTAL_COUNT,
} Total;

// When a statement is read. Each pass may use what the earlier ones defined.
typedef enum Pass { PASS_MAP, PASS_PLACES, PASS_POINTS, PASS_REST, PASS_TUNING, PASS_COUNT } Pass;

typedef struct Reader Reader;

typedef struct StatementType {
    const char *keyword;
    bool (*read)(Reader *reader); // from after the keyword; NULL for `map` and `place`
    Pass pass;
    int since; // the first version of the format that has it
    bool once;
    ThingKind thing; // if it puts one in the level
} StatementType;

struct Reader {
    Arena *arena;
    Level *level;
    int newest_version; // whose statements are accepted: the level's own, except for an upgrade
    // Those of that version come first, and are the ones to suggest.
    ARRAY(StatementType) types;
    int accepted_type_count;

    int statement; // the index of the one in hand
    const StatementType *type;
    Scanner scanner;
    WordLog words;
    int *first_words; // for each statement, since the words move as they grow

    NameList faulty_guards;
    SetReader sets;
    bool has_map;
    int64_t totals[TOTAL_COUNT];
    bool is_past_limit; // so no more is read
};

// reader.c

// Puts the scanner at the start of a statement, with none of its words read.
void reader_open(Reader *reader, int statement);

// Opens the statement after the one in hand. Returns false if there is none.
bool reader_open_next(Reader *reader);

// Gives the statement in hand its words. It is faulty unless it `is_read` and nothing is left.
void reader_close(Reader *reader, bool is_read);

// The index in `types` of the one that has this keyword, or -1.
int reader_find_type(const Reader *reader, Text keyword);

// Returns false, having reported it, if `word` is newer than the reader accepts.
bool reader_allows(const Reader *reader, Text word, int since);

// Gives a role to what has just been scanned, and passes `is_read` on.
bool read_as(Reader *reader, WordRole role, bool is_read);

// These scan one word, and give it its role.
bool read_keyword(Reader *reader, const char *keyword); // only if it is next
bool read_choice(Reader *reader, const char *what, Keywords choices, int *row);
bool read_place(Reader *reader, Point *position);
bool read_place_on_map(Reader *reader, Point *position);

// read_limits.c. Each reports going past a limit, and returns false if reading must stop.

bool reader_count(Reader *reader, Total total, int64_t amount);
bool reader_add_thing(Reader *reader, ThingKind kind, Thing thing);

// read_map.c

// Whether most of a line's words are well-formed cells.
bool reader_is_row(Text line);

// Whether a line starts as another language's comment does, and is no row that starts with masonry.
bool reader_is_foreign(Text line);

// Reads from the statement after the one in hand to the map's `end`. Only the first map is kept.
void read_map(Reader *reader, Text opening);

// read_names.c

bool read_name(Reader *reader, WordRole role, const char *what, Text *name);

// Reads the `place` statements that have these indices.
void read_places(Reader *reader, const int *statements, int count);

// Sorts items whose first member is their name, and reports names that are used twice.
void reader_sort_names(const Reader *reader, void *items, int count, size_t item_size,
                       const char *what);

// read_statements.c

// Fills in `types`.
void reader_list_types(Reader *reader);

// Reads the two ends of a segment, and counts it.
bool read_segment(Reader *reader, Point *a, Point *b, bool is_passage);

// read_things.c

bool read_thing(Reader *reader);
Pass reader_pass_of_thing(ThingKind kind);
void reader_sort_things(const Reader *reader, ThingKind kind);

// read_guard.c

bool read_guard(Reader *reader);
