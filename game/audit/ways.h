// What the player could surely get to if there were no guards, counting locks and one-way drops.
//
// A chart's links join its nodes into regions, and its passages lead from one region to another.
// Only the regions that the start leads to, with every lock open, are mapped.
#pragma once

#include "game/audit/goal.h"

enum { NO_REGION = 0 };

typedef struct Regions Regions;

typedef struct Ways {
    Chart *chart;
    Goals goals;
    Patience *patience;
    int32_t *region_of; // for each node
    int start;          // the region, which is NO_REGION if the player cannot move at all
    Regions *regions;
    bool is_complete; // with leaps and narrow gaps
} Ways;

// It lives in `arena`. Once patience is lost, no answer from it means anything.
Ways *ways_new(Arena *arena, const Stage *stage, Patience *patience);

// The same, but with no leaps or narrow gaps if the level can be won and everything in it reached
// without them. Finding those is most of the work.
Ways *ways_new_enough(Arena *arena, const Stage *stage, Patience *patience);

// Adds those, if they were left out.
void ways_complete(Ways *ways);

// `held` has a flag for each goal. This adds all that can be reached from a region, each by a way
// of its own, using the keys that are held or found. The key `barred` is never used; it may be
// NO_KEY.
void ways_explore(Ways *ways, int region, int barred, bool *held);

// The same, but it picks nothing up.
void ways_flood(Ways *ways, int region, const bool *held);

// Explores from the start with a key barred, and says whether that falls short of a win.
bool ways_need_key(Ways *ways, int key, bool *held);

// Whether the latest exploring or flood got to a node.
bool ways_reached(const Ways *ways, NodeId node);

// Whether one route from a region takes all the loot that is not held, and then gets to an exit.
bool ways_can_win(Ways *ways, int region, const bool *held);
