// Every text in a level that a player may read.
#pragma once

#include "game/level/level.h"

// A hint shows within this distance of its place.
#define HINT_DISTANCE FIXED_MILLI(2200)

typedef enum ShownKind {
    SHOWN_TITLE,
    SHOWN_BRIEF,
    SHOWN_HINT,
    SHOWN_LINE, // of `talk`, `say` or `after`
    SHOWN_NAME,
} ShownKind;

typedef struct ShownText {
    ShownKind kind;
    Text written; // a slice of the source, or empty
} ShownText;

int shown_text_count(const Level *level);
ShownText shown_text(const Level *level, int index);
