// Times the design view, from the save of a one-cell edit, or a move of the pointer that drags a
// furnished room, to the frame that shows it.
#pragma once

#include "game/screens/design/designer.h"

typedef enum Closeness { CLOSENESS_WHOLE, CLOSENESS_NEAR, CLOSENESS_COUNT } Closeness;

// Times are in seconds.
typedef struct EditFigures {
    const char *failure; // why the level could not be saved, or NULL
    double opening;      // the same level from nothing, in the same window
    double median[CLOSENESS_COUNT], worst[CLOSENESS_COUNT];
    double settling[CLOSENESS_COUNT]; // median, until the chunks further off are baked too
    double drag_median[CLOSENESS_COUNT], drag_worst[CLOSENESS_COUNT];
} EditFigures;

// `text` is the level's file, and `mixed` the same level as a level 2, which can have a room.
EditFigures edits_measure(Window *window, ViewResources resources, Text text, Text mixed,
                          int edits);
