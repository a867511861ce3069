// What came of a sighting, where that was more than a chase: a horn, a bell, a hiding place opened.
#pragma once

#include "game/replay/timeline.h"
#include "game/why/hideout.h"

// What the guard who saw the player did to call others.
typedef enum Summons {
    SUMMONS_NONE,
    SUMMONS_HORN,
    SUMMONS_BELL,
    SUMMONS_CUT_ROPE, // it tried a bell, and has fetched nobody since
    SUMMONS_FETCHED,  // it ran to a guard
    SUMMONS_COUNT,
} Summons;

extern const char *const SUMMONS_NAMES[SUMMONS_COUNT];

typedef struct Sequel {
    Summons summons;
    Ticks summons_tick;
    Point summons_place;
    int called_count;
    int first_called; // a guard, if any was
    Hideout hideout;  // that the player was then pulled out of, if it has a `found_tick`
} Sequel;

// It looks no further than the next sighting. `sim` is working memory.
Sequel sequel_replay(Timeline *timeline, Sim *sim, Marker sighting);
