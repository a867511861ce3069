// The nodes of a chart on which a guard would see or hear the player.
//
// Guards come back to the same poses, so each purview is remembered, and serves poses close to it.
#pragma once

#include "game/audit/chart.h"
#include "game/solve/forecast.h"

// A wide berth allows for a player who does not keep exactly to a line.
typedef enum Berth { BERTH_CLOSE, BERTH_WIDE, BERTH_COUNT } Berth;

typedef enum Sense { SENSE_SIGHT, SENSE_HEARING } Sense;

// Each entry is a node, shifted up past a bit for each gait that would give the player away there.
typedef struct Purview {
    int first, count;
} Purview;

typedef struct Purviews Purviews;

// They live in `arena`.
Purviews *purviews_new(Arena *arena, Chart *chart, Spread *spread, Patience *patience);

// `state` gives the doors and lamps.
Purview purviews_find(Purviews *purviews, const State *state, Pose pose, Sense sense, Berth berth);

// They last until the next purview is found.
const uint32_t *purviews_entries(const Purviews *purviews, Purview purview);

// Forgets them all if they have grown large. No Purview from before it may be used.
void purviews_trim(Purviews *purviews);

// No purview reaches further than this from its guard.
Fixed purviews_reach(const Purviews *purviews);

// The bits of the gaits that a zone shows.
unsigned purview_gaits(Zone zone);
