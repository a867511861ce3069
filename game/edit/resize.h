// Growing or cropping a level's map, with everything moved exactly as the land is.
#pragma once

#include "game/edit/level_edit.h"

// Rows and columns to add. Negative numbers remove them.
typedef struct Resize {
    int top, bottom, left, right;
    Terrain fill; // of the new cells
} Resize;

// Why no level of this size can be resized so, or NULL.
const char *resize_refusal(Arena *arena, const Map *map, Resize resize);

// Returns false if it reported something that would be cut off.
bool resize_level(LevelEdit *edit, Resize resize, Report *report);

// A place's word in the resized level. One that goes by a name or a mark is left as it is.
Text resize_place(Arena *arena, const Level *level, Resize resize, Text word);

// Reports a place that is on the map and would not be, and returns false. The word is of `source`.
bool resize_keeps(const Level *level, Resize resize, const Source *source, Text word,
                  Report *report);
