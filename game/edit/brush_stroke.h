// One stroke of a brush over a level's terrain and heights. It changes each cell once.
#pragma once

#include "game/level/level.h"

typedef enum BrushKind { BRUSH_TERRAIN, BRUSH_HEIGHT, BRUSH_RAISE, BRUSH_LOWER } BrushKind;

typedef struct MapBrush {
    BrushKind kind;
    int value; // the terrain or the height to set
} MapBrush;

typedef struct BrushStroke {
    const Level *level;
    Map map; // as it has been painted, for level_repaint
} BrushStroke;

BrushStroke brush_stroke_begin(Arena *arena, const Level *level);

typedef enum Dab {
    DAB_MADE,
    DAB_NEEDLESS,
    DAB_REFUSED, // the start or a marked thing would have nowhere to stand
} Dab;

Dab brush_stroke_paint(const BrushStroke *stroke, Cell cell, MapBrush brush);
