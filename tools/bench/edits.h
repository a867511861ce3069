// Times the design view, from the save of a one-cell edit to the frame that shows it.
#pragma once

#include "game/screens/design/designer.h"

typedef enum Closeness { CLOSENESS_WHOLE, CLOSENESS_NEAR, CLOSENESS_COUNT } Closeness;

// Times are in seconds.
typedef struct EditFigures {
    const char *failure; // why the level could not be saved, or NULL
    double opening;      // the same level from nothing, in the same window
    double median[CLOSENESS_COUNT], worst[CLOSENESS_COUNT];
    double settling[CLOSENESS_COUNT]; // median, until the chunks further off are baked too
} EditFigures;

// `text` is the level's file.
EditFigures edits_measure(Window *window, ViewResources resources, Text text, int edits);
