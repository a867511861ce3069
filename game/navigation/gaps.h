// The narrow places between what a level builds and anything else that stops a body.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/stage.h"

// It runs from the end of one wall to the nearest point of another, and nothing else narrows it.
typedef struct Gap {
    Point middle;
    Point across;    // from one side to the other
    Text written;    // the statement of the built side
    bool in_line;    // with that side, as if it should have gone further
    bool at_its_end; // and not somewhere along that side
    bool is_by_prop; // on either side. Props are meant to stand close to things
    Layers layers;   // that both sides stop
} Gap;

typedef ARRAY(Gap) GapList;

// Those narrower than `widest`, among the walls that the filter chooses. A gap may come twice.
GapList gaps_find(Arena *arena, const Stage *stage, WallFilter filter, Fixed widest,
                  Budget *budget);
