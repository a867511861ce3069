// A level's terrain and heights as the brushes have left them, and the strokes that can be undone.
#pragma once

#include "game/level/level.h"

typedef enum BrushKind { BRUSH_TERRAIN, BRUSH_HEIGHT, BRUSH_RAISE, BRUSH_LOWER } BrushKind;

typedef struct MapBrush {
    BrushKind kind;
    int value; // the terrain or the height to set
} MapBrush;

typedef struct CellEdit {
    Cell cell;
    Tile before, after;
    int stroke;
} CellEdit;

typedef ARRAY(CellEdit) CellEditList;

// A zeroed MapEdits is ready for map_edits_rebase.
typedef struct MapEdits {
    Arena arena;
    const Level *base; // as its file has it
    Map map;
    int unsaved; // cells that differ from the base's
    CellEditList history;
    int history_done; // the rest have been undone
    int stroke;
} MapEdits;

void map_edits_free(MapEdits *edits);

// What an edit to the file did to the unsaved paint, in cells.
typedef struct PaintConflicts {
    int lost;     // the edit changed the same thing, and won
    int doubtful; // kept at their column and row, in a part of the map that changed size
} PaintConflicts;

// Moves the paint onto another version of the level, which must outlive the next. If the map's size
// changes, the unsaved paint becomes the only stroke to undo.
PaintConflicts map_edits_rebase(MapEdits *edits, const Level *base);

// Edits from now on are undone together, and change each cell once.
void map_edits_begin_stroke(MapEdits *edits);

typedef enum CellEditResult {
    CELL_EDIT_MADE,
    CELL_EDIT_NEEDLESS,
    CELL_EDIT_REFUSED, // the start or a marked thing would have nowhere to stand
} CellEditResult;

CellEditResult map_edits_paint(MapEdits *edits, Cell cell, MapBrush brush);

// These leave alone what the file has changed since. They return false if there is no such stroke.
bool map_edits_undo(MapEdits *edits);
bool map_edits_redo(MapEdits *edits);
