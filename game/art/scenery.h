// The art as one level has it: in its season, and under its sky.
#pragma once

#include "game/art/art.h"

// A zeroed Scenery is ready to be dressed. It owns its arena.
typedef struct Scenery {
    Arena arena; // for the pictures that differ from the game's own
    Art art;
    Season season;
    Sky sky;
} Scenery;

// It only reads the art, and refers to those of its pictures that need no change.
void scenery_dress(Scenery *scenery, const Art *art, const Level *level, Report *report);

static inline bool scenery_suits(const Scenery *scenery, const Level *level) {
    return scenery->season == level->season && scenery->sky == level->sky;
}
