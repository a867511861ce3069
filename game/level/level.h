// A level as its file describes it, with every place resolved. docs/formats.md has the grammar.
//
// A level lives in the arena it was read into. Its names and all that is `written` are slices of
// its source, from which level_statement_at leads to their statements. Lists that play depends on
// are sorted, so that the order of statements means nothing.
#pragma once

#include "engine/world/map.h"
#include "game/level/challenges.h"
#include "game/level/rooms.h"
#include "game/level/rules.h"
#include "game/level/statement.h"
#include "game/level/theme.h"
#include "game/level/things.h"
#include "game/level/tools.h"
#include "game/level/triggers.h"

enum {
    LEVEL_FORMAT_VERSION = 2,
    LEVEL_WALL_LIMIT = 200000,
    LEVEL_GUARD_LIMIT = 1000,
};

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
    WallMaterial material;
    Text written; // its statement
} LevelWall;

typedef ARRAY(LevelWall) LevelWalls;

typedef enum OpeningKind {
    OPENING_DOOR,
    OPENING_WINDOW,
    OPENING_GAP,
    OPENING_KIND_COUNT
} OpeningKind;

extern const char *const OPENING_NAMES[OPENING_KIND_COUNT];

// A door is among the things too, and a window among the walls.
typedef struct WallOpening {
    Point a, b;
    OpeningKind kind;
    WallMaterial material; // of the wall that it is in
    bool cuts;             // it took a piece out of a wall
    Text written;          // its statement
} WallOpening;

typedef struct Hint {
    Point position;
    Text text;
    Text written; // that text, in the source
} Hint;

typedef struct GuardSpec {
    Text name;
    GuardKind kind;
    Round round;
    bool starts_asleep;
    Ticks delay; // for which it is held at its first stop
} GuardSpec;

// A line that the player may overhear.
typedef struct Talk {
    int guard;
    Text text;
    Text written; // that text, in the source
} Talk;

typedef struct Level {
    const Source *source;  // the file that it is in
    Text text;             // all of it, from the header on
    int version;           // of the format
    Statements statements; // in the order of the file
    Text name, brief, after, ground;
    Text name_written, brief_written, after_written; // in the source
    uint32_t seed;
    Season season;
    Sky sky;
    Weather weather;
    int tools[TOOL_COUNT];                 // how many of each the player starts with
    Text challenges[CHALLENGE_KIND_COUNT]; // the statement of each, or empty text
    Ticks par;                             // 0 if there is none
    Text par_written;
    Rules rules; // of the same version
    Map map;
    const int *row_statements; // the index of the statement for each row of the map
    Point start;
    Text start_written;       // its statement, or its cell of the map
    ARRAY(NamedPlace) places; // by name
    LevelWalls walls;         // those of rooms too, as the openings leave them
    ARRAY(WallOpening) openings;
    Rooms rooms;
    Props props;
    // By name if their kind is named, and otherwise by `a`, from north to south.
    ThingList things[THING_KIND_COUNT];
    ARRAY(int) optional_loot; // indexes into those
    ARRAY(Hint) hints;
    ARRAY(GuardSpec) guards; // by name
    // By kind, subject, effect and target, and then in the order of the file.
    ARRAY(Trigger) triggers;
    ARRAY(Talk) talks; // in the order of the file, which is that of a conversation
} Level;

static inline const Thing *level_thing(const Level *level, ThingKind kind, int index) {
    return &level->things[kind].items[index];
}

// The index of the thing of this kind that is marked on a cell, or -1.
int level_thing_on(const Level *level, ThingKind kind, Cell cell);

// The terrain as it plays at a point, where a room's floor may lie over the map's.
static inline const TerrainType *level_terrain_at(const Level *level, Point point) {
    const TerrainType *terrain = map_terrain(&level->map, hex_at(point));
    const bool is_covered = (terrain->hides || terrain->wet || terrain->loud) &&
                            rooms_floor_at(&level->rooms, point) != FLOOR_NONE;
    return is_covered ? &TERRAIN_TYPES[TERRAIN_FLOOR] : terrain;
}

// Whether a point is in solid terrain, or in a low or tall prop.
static inline bool level_is_solid_at(const Level *level, Point point) {
    return map_terrain(&level->map, hex_at(point))->solid || props_at(&level->props, point);
}

// If nobody can stand at a point, what it is inside, such as "a tree". Otherwise NULL.
const char *level_obstacle_at(Arena *arena, const Level *level, Point point);

enum { ANY_TARGET = -1 };

// Whether any trigger has this effect on a target, which may be ANY_TARGET.
bool level_has_effect(const Level *level, EffectKind effect, int target);

// The statement in which a slice of the source starts, or NULL.
const Statement *level_statement_at(const Level *level, Text where);

// The index of its word in which a slice starts, or -1.
int statement_word_at(const Statement *statement, Text where);

static inline const Statement *level_row_statement(const Level *level, int row) {
    return &level->statements.items[level->row_statements[row]];
}

// The word of the map that describes a cell.
Text level_cell_word(const Level *level, Cell cell);

// Orders anything whose first member is its name.
int level_compare_names(const void *left, const void *right);
