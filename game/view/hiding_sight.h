// What a player in a hiding place sees among: every wall but that one prop's own.
#pragma once

#include "engine/sight/local_index.h"
#include "game/sim/stage.h"

// A zeroed one is ready. It keeps the walls round the last place, so only a new place allocates.
typedef struct HidingSight {
    Arena arena;
    const Prop *prop;
    Walls walls;       // as far as the player could see from there
    LocalIndex *index; // of those, or NULL
} HidingSight;

// `whole` is the index of the stage's own walls.
void hiding_sight_enter(HidingSight *sight, const Stage *stage, const LocalIndex *whole, int prop);

// As local_index_cast, for an eye at the way in.
void hiding_sight_cast(const HidingSight *sight, Fan *fan, FanQuery query, double spacing);

// Leaves it zeroed.
void hiding_sight_free(HidingSight *sight);
