// Cuts doors, windows and gaps out of a level's walls.
//
// Every opening is placed on the walls as they were written, and all are cut at the end, so their
// order means nothing.
#pragma once

#include "engine/base/budget.h"
#include "engine/world/walls.h"
#include "game/level/level.h"

// An opening with one place is put on a wall that is within this distance.
#define OPENING_SNAP FIXED_HALF

// A stretch of one wall that is to go.
typedef struct WallCut {
    int wall;
    Fixed from, to;                  // how far along it
    Point from_side, to_side;        // where the opening has those ends
    bool has_from_side, has_to_side; // false where it goes on round a bend
} WallCut;

typedef struct WallCutter {
    Arena arena;
    const LevelWalls *walls;
    Walls index; // in which a wall's `door` is its place among `walls`
    ARRAY(WallCut) cuts;
    Budget budget; // it runs out only where thousands of walls and openings lie on each other
} WallCutter;

// The walls must not change until it is finished. Unless it `may_cut`, it finds no wall.
WallCutter wall_cutter_start(const LevelWalls *walls, bool may_cut);

typedef enum Placing { PLACING_DONE, PLACING_NO_WALL, PLACING_TOO_WIDE } Placing;

// Centres an opening on the wall nearest to a point, or as near that as a corner allows, and fills
// in its ends and material. If it is too wide, `width` is left as the most that would fit.
Placing wall_cutter_place(WallCutter *cutter, Point point, Fixed *width, WallOpening *opening);

// Cuts any wall that the opening lies along, and fills in its material.
void wall_cutter_cut(WallCutter *cutter, WallOpening *opening);

// The nearest wall that is within a distance of a point, or NULL.
const LevelWall *wall_cutter_nearest(WallCutter *cutter, Point point, Fixed distance);

// Gives what is left of the walls, in `arena`, and frees the cutter.
LevelWalls wall_cutter_finish(WallCutter *cutter, Arena *arena);
