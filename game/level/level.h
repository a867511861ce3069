// A level as its file describes it, with every place resolved. docs/formats.md has the grammar.
//
// A level lives in the arena it was read into, and refers to its source.
// Lists that play depends on are sorted, so that the order of statements means nothing.
#pragma once

#include "engine/world/map.h"
#include "game/level/theme.h"
#include "game/level/tuning.h"

enum {
    LEVEL_FORMAT_VERSION = 1,
    LEVEL_WALL_LIMIT = 200000,
    LEVEL_GUARD_LIMIT = 1000,
    NO_KEY = -1,
    NO_FACING = -1,
};

typedef ARRAY(Cell) CellList;

typedef enum PlaceKind {
    PLACE_POINT,
    PLACE_CELL,   // has corners
    PLACE_BROKEN, // its definition had an error, so its uses need none
} PlaceKind;

typedef struct NamedPlace {
    Text name;
    PlaceKind kind;
    Point position;
} NamedPlace;

typedef enum WallKind { WALL_FULL, WALL_LOW, WALL_WINDOW } WallKind;

typedef struct LevelWall {
    Point a, b;
    WallKind kind;
    Text written; // its statement
} LevelWall;

typedef struct Door {
    Point a, b;
    int key;      // the key that unlocks it, or NO_KEY
    Text written; // its statement
} Door;

typedef struct Key {
    Text name;
    Point position;
} Key;

typedef struct Lamp {
    Point position;
    Fixed radius;
} Lamp;

typedef struct Hint {
    Point position;
    Text text;
    Text written; // that text, in the source
} Hint;

typedef struct Stop {
    Point position;
    Ticks wait;
    Bearing facing; // or NO_FACING
    Text written;   // its place
} Stop;

typedef enum PatrolKind { PATROL_SENTRY, PATROL_LOOP, PATROL_PACE } PatrolKind;

typedef struct GuardSpec {
    Text name;
    PatrolKind patrol;
    ARRAY(Stop) stops; // at least one
} GuardSpec;

typedef struct Level {
    const Source *source; // the file that it is in
    Text text;            // all of it, from the header on
    Text name, brief, ground;
    Text name_written, brief_written; // in the source
    uint32_t seed;
    Season season;
    Sky sky;
    Weather weather;
    int stones;
    Ticks par; // 0 if there is none
    Text par_written;
    Tuning tuning;
    Map map;
    const Text *rows; // of the map, as they are written
    Cell start;
    CellList exits, loot;     // in reading order
    ARRAY(NamedPlace) places; // by name
    ARRAY(LevelWall) walls;
    ARRAY(Door) doors;
    ARRAY(Key) keys; // by name
    ARRAY(Lamp) lamps;
    ARRAY(Hint) hints;
    ARRAY(GuardSpec) guards; // one for each guard, by name
} Level;

// The index of a cell in `exits` or `loot`, or -1.
int level_find_cell(const CellList *cells, Cell cell);

// The word of the map that describes a cell.
Text level_cell_word(const Level *level, Cell cell);

// Orders anything whose first member is its name.
int level_compare_names(const void *left, const void *right);
