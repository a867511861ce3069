// Shared by the files that make up the level reader. Nothing else includes it.
#pragma once

#include "game/level_text/set_statement.h"
#include "game/level_text/thing_finder.h"
#include "game/level_text/wall_cutter.h"

// What a level may have only so much of. Each kind of thing has its own limit as well.
typedef enum Total {
    TOTAL_STATEMENTS,
    TOTAL_SEGMENTS,
    TOTAL_WALL_LENGTH,    // of every segment, since long ones that cross defeat the index
    TOTAL_PASSAGE_LENGTH, // of low walls and doors, which are sampled all along for ways across
    TOTAL_GUARDS,
    TOTAL_STOPS,
    TOTAL_ROOMS,
    TOTAL_PROPS,
    TOTAL_PROP_KINDS,
    TOTAL_GOALS,    // `loot` and `exit` statements
    TOTAL_TRIGGERS, // these two, since ticks look through them
    TOTAL_TALKS,
    TOTAL_COUNT,
} Total;

// When a statement is read. Each pass may use what the earlier ones defined.
typedef enum Pass {
    PASS_MAP,
    PASS_PLACES, // and rooms
    PASS_START,  // these three, since `@`, `>` and `$` are places
    PASS_EXITS,
    PASS_LOOT,
    PASS_POINTS,
    PASS_REST,
    PASS_OPENINGS,
    PASS_EVENTS, // and talk
    PASS_TUNING,
    PASS_COUNT,
} Pass;

// The version that brought rooms, props, and openings that cut walls.
enum { PLACES_SINCE = 2 };

// The version that brought kinds of guard, the thief's tools and events.
enum { HEISTS_SINCE = 2 };

// A thing on a guard's belt, until the guards have been read.
typedef struct NamedCarrier {
    ThingKind kind;
    int index;
    Text guard;
    int statement;
} NamedCarrier;

typedef struct Reader Reader;

typedef struct StatementType {
    const char *keyword;
    bool (*read)(Reader *reader); // from after the keyword; NULL for `map`, `place` and `room`
    Pass pass;
    int since; // the first version of the format that has it
    bool once;
    ThingKind thing; // if it puts one in the level
    Tool tool;       // if it grants one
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
    ARRAY(NamedCarrier) carried;
    ThingFinder things;
    SetReader sets;
    WallCutter cutter; // for the pass that reads openings
    bool has_faulty_walls;
    bool has_map;
    Text map_opening; // its first line, once its rows have been read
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
bool read_length(Reader *reader, const char *what, Fixed least, Fixed most, Fixed *length);
bool read_direction(Reader *reader, Bearing *bearing);

// Takes the rest of the statement, with one space between its words and no control character.
bool read_text(Reader *reader, const char *what, Text *text, Text *written);

// read_limits.c. Each reports going past a limit, and returns false if reading must stop.

bool reader_count(Reader *reader, Total total, int64_t amount);
bool reader_count_segment(Reader *reader, Point a, Point b, bool is_passage);
void reader_count_cut_walls(const Reader *reader);
bool reader_check_crowding(const Reader *reader);
bool reader_add_thing(Reader *reader, ThingKind kind, Thing thing);

// read_map.c

// Whether most of a line's words are well-formed cells.
bool reader_is_row(Text line);

// Whether a line starts as another language's comment does, and is no row that starts with masonry.
bool reader_is_foreign(Text line);

// Reads from the statement after the one in hand to the map's `end`. Only the first map is kept.
void read_map(Reader *reader, Text opening);

// For a level with no statement that does the work of this mark.
void reader_require_mark(const Reader *reader, char mark, const char *what);

// read_names.c

bool read_name(Reader *reader, WordRole role, const char *what, Text *name);

// Sorts items whose first member is their name, and reports names that are used twice.
void reader_sort_names(const Reader *reader, void *items, int count, size_t item_size,
                       const char *what);

// read_places.c

// Reads the `place` and `room` statements that have these indices.
void read_places(Reader *reader, const int *statements, int count);

// read_statements.c

// Fills in `types`.
void reader_list_types(Reader *reader);

// read_walls.c

bool read_wall(Reader *reader);

// Reads from after the room's name. `middle` is set if its outline is sound.
bool read_room(Reader *reader, Text name, NamedPlace *middle);

// read_openings.c

bool read_door(Reader *reader);
bool read_window(Reader *reader);
bool read_gap(Reader *reader);

// Once those are read: takes them out of the walls, and adds the windows.
void reader_cut_walls(Reader *reader);

// read_props.c

bool read_prop_kind(Reader *reader);
bool read_prop(Reader *reader);

// Once all is read: indexes the props, and stands things on the low ones.
void reader_settle_props(const Reader *reader);

// read_things.c

bool read_start(Reader *reader);
bool read_thing(Reader *reader);
Pass reader_pass_of_thing(ThingKind kind);

// Once the guards are sorted, and before the things are.
void reader_find_carriers(Reader *reader);

void reader_sort_things(const Reader *reader, ThingKind kind);

// read_guard.c

bool read_guard(Reader *reader);

// Reads from `at`, `loop` or `pace` to the end of the statement.
bool read_round(Reader *reader, Round *round);

// Once they are all read. Only then can the two below be used.
void reader_sort_guards(Reader *reader);

// Reports a name that no guard has, and gives NO_GUARD.
int reader_find_guard(const Reader *reader, Text name);
bool read_guard_meant(Reader *reader, int *guard);

// read_triggers.c

bool read_trigger(Reader *reader);
void reader_sort_triggers(const Reader *reader);
