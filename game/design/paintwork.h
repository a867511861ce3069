// A level's terrain and heights as the brushes have left them, and the strokes that can be undone.
#pragma once

#include "game/level/level.h"

typedef enum Work { WORK_TERRAIN, WORK_HEIGHT, WORK_RAISE, WORK_LOWER } Work;

typedef struct MapBrush {
    Work work;
    int value; // the terrain or the height to set
} MapBrush;

typedef struct Dab {
    Cell cell;
    Tile before, after;
    int stroke;
} Dab;

typedef ARRAY(Dab) DabList;

// A zeroed Paintwork is ready for paintwork_rebase.
typedef struct Paintwork {
    Arena arena;
    const Level *base; // as its file has it
    Map map;
    int unsaved; // cells that differ from the base's
    DabList dabs;
    int dabs_done; // the rest have been undone
    int stroke;
} Paintwork;

void paintwork_free(Paintwork *paintwork);

// What an edit to the file did to the unsaved paint, in cells.
typedef struct Disturbance {
    int lost;     // the edit changed the same thing, and won
    int doubtful; // kept at their column and row, in a part of the map that changed size
} Disturbance;

// Moves the paint onto another version of the level, which must outlive the next. If the map's size
// changes, the unsaved paint becomes the only stroke to undo.
Disturbance paintwork_rebase(Paintwork *paintwork, const Level *base);

// Dabs from now on are undone together, and change each cell once.
void paintwork_begin_stroke(Paintwork *paintwork);

typedef enum DabResult {
    DAB_MADE,
    DAB_NEEDLESS,
    DAB_REFUSED, // the start, an exit or loot would have nowhere to stand
} DabResult;

DabResult paintwork_dab(Paintwork *paintwork, Cell cell, MapBrush brush);

// These leave alone what the file has changed since. They return false if there is no such stroke.
bool paintwork_undo(Paintwork *paintwork);
bool paintwork_redo(Paintwork *paintwork);
