// The nodes of a navigation graph that each of a guard's senses covers.
//
// Guards come back to the same poses, so the answers are remembered. What they are, and when one
// will do for another, is all for game/sim/sense_probe.h to say.
#pragma once

#include "game/navigation/nav_graph.h"
#include "game/sim/sense_probe.h"

// A SenseReading as bits: one for each gait, the same again for a lit player, and one for a light.
enum { READING_LIT_GAITS = GAIT_COUNT, READING_IS_LIT = 2 * GAIT_COUNT, READING_BITS };

// Each is a node, shifted up past the bits of its reading.
typedef uint32_t SensedNode;

// A range of the cache's nodes.
typedef struct SensedNodes {
    int first, count;
} SensedNodes;

typedef struct SenseCache SenseCache;

// It lives in `arena`. It covers the nodes that have been worked out, which are all that the player
// can get to once the graph has been flooded.
SenseCache *sense_cache_new(Arena *arena, const NavGraph *nav, SenseProbe *probe, Budget *budget);

SensedNodes sense_cache_find(SenseCache *cache, SenseQuery query);

// They last until the next are found.
const SensedNode *sense_cache_nodes(const SenseCache *cache, SensedNodes nodes);

// Forgets them all if they have grown large, so no SensedNodes from before it may be used. It must
// be called between every few thousand finds.
void sense_cache_trim(SenseCache *cache);
