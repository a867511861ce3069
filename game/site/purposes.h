// What a room or a piece of ground can be for, a row each: how it is furnished, and what a guard
// does there.
#pragma once

#include "engine/world/map.h"
#include "game/level/building_materials.h"
#include "game/level/guard_kinds.h"
#include "game/site/geometry.h"

typedef enum Purpose {
    PURPOSE_NONE, // ends a list
    // Rooms.
    ROOM_HALL,
    ROOM_KITCHEN,
    ROOM_PARLOUR,
    ROOM_BEDCHAMBER,
    ROOM_STUDY,
    ROOM_STRONGROOM,
    ROOM_CELLAR,
    ROOM_GALLERY,
    ROOM_LIBRARY,
    ROOM_DAIRY,
    ROOM_BARN,
    ROOM_GRANARY,
    ROOM_STABLE,
    ROOM_DOVECOTE,
    ROOM_GAZEBO,
    ROOM_COTTAGE,
    ROOM_TAPROOM,
    ROOM_SMITHY,
    ROOM_MILL,
    ROOM_CHURCH,
    ROOM_VESTRY,
    ROOM_CHAPTER,
    ROOM_REFECTORY,
    ROOM_DORMITORY,
    ROOM_CLOISTER,
    ROOM_GARTH,
    ROOM_BARRACKS,
    ROOM_ARMOURY,
    ROOM_TOWER,
    ROOM_WAREHOUSE,
    ROOM_NET_LOFT,
    ROOM_CUSTOMS,
    ROOM_BARGE,
    ROOM_TENT,
    ROOM_STORES,
    ROOM_PAVILION,
    // Yards, and the ground about them.
    GROUND_OUTSIDE,
    GROUND_PRECINCT,
    GROUND_FARMYARD,
    GROUND_STACKYARD,
    GROUND_CHURCHYARD,
    GROUND_MOTTE,
    GROUND_LINES,
    GROUND_GREEN,
    GROUND_MARKET,
    GROUND_COURT,
    GROUND_BAILEY,
    GROUND_HERBS,
    GROUND_QUAY,
    GROUND_LANE,
    GROUND_PARTERRE,
    GROUND_CAMPFIRE,
    // Plots.
    GROUND_KNOT,
    GROUND_ORCHARD,
    GROUND_GRAVEYARD,
    GROUND_GARDEN,
    GROUND_MEADOW,
    GROUND_PADDOCK,
    GROUND_BUTTS,
    GROUND_WOODYARD,
    PURPOSE_COUNT,
} Purpose;

static inline bool purpose_is_room(Purpose purpose) {
    return purpose < GROUND_OUTSIDE;
}

static inline bool purpose_is_plot(Purpose purpose) {
    return purpose >= GROUND_KNOT;
}

typedef enum Arrangement {
    ARRANGE_WALL,   // with its back to one
    ARRANGE_HEAD,   // in the middle of an end wall
    ARRANGE_MIDDLE, // end to end, down the middle
    ARRANGE_ROWS,   // with aisles between
    ARRANGE_LOOSE,  // anywhere that it is not in the way
} Arrangement;

typedef struct Furnishing {
    const char *prop; // or NULL for a lamp by itself
    Arrangement arrangement;
    int count;          // at the most
    const char *beside; // a prop at each end of it, or NULL
    const char *lamp;   // on or in it, or NULL
    bool is_table;      // on which loot or a key may lie
} Furnishing;

// What a guard does there.
typedef enum Routine {
    ROUTINE_NONE,
    ROUTINE_WORK, // goes between two pieces of furniture
    ROUTINE_SLEEP,
    ROUTINE_CIRCUIT, // walks round it
} Routine;

enum { MOST_FURNISHINGS = 12 };

typedef struct PurposeType {
    const char *name; // of the room in the level; the brief has spaces for its dashes
    Routine routine;
    Tenths width; // of a room, beside others in its building
    FloorMaterial floor;
    Terrain ground;                           // of a yard or a plot, if it is not grass
    Furnishing furnishings[MOST_FURNISHINGS]; // the most wanted first
    GuardKind worker;
    bool has_outer_door;
    bool is_private;   // nobody passes through it who need not
    bool has_low_wall; // on three sides of a plot
} PurposeType;

extern const PurposeType PURPOSES[PURPOSE_COUNT];
