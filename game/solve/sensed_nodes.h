// The nodes of a navigation graph on which a guard would see or hear the player.
//
// Guards come back to the same poses, so each set of sensed nodes is remembered, and serves poses
// close to it.
#pragma once

#include "game/navigation/nav_graph.h"
#include "game/solve/forecast.h"

// A wide margin allows for a player who does not keep exactly to a line.
typedef enum Margin { MARGIN_CLOSE, MARGIN_WIDE, MARGIN_COUNT } Margin;

typedef enum Sense { SENSE_SIGHT, SENSE_HEARING } Sense;

// Each entry is a node, shifted up past a bit for each gait that would give the player away there.
typedef struct SensedNodes {
    int first, count;
} SensedNodes;

typedef struct SensedCache SensedCache;

// They live in `arena`.
SensedCache *sensed_cache_new(Arena *arena, NavGraph *nav, DistanceField *field, Budget *budget);

// `state` gives the doors and lamps.
SensedNodes sensed_cache_find(SensedCache *sensed, State *state, int guard, Pose pose, Sense sense,
                              Margin margin);

// They last until the next set of sensed nodes is found.
const uint32_t *sensed_cache_entries(const SensedCache *sensed, SensedNodes sensed_nodes);

// Forgets them all if they have grown large. No SensedNodes from before it may be used.
void sensed_cache_trim(SensedCache *sensed);

// No set of sensed nodes reaches further than this from its guard.
Fixed sensed_cache_reach(const SensedCache *sensed);

// The bits of the gaits that a zone shows.
unsigned sensed_gaits(Zone zone);
