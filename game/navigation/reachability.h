// What the player could surely get to if there were no guards, counting locks and one-way drops.
//
// A navigation graph's links join its nodes into regions, and its passages lead from one region to
// another. Only the regions that the start leads to, with every lock open, are mapped.
#pragma once

#include "game/navigation/goal_nodes.h"

enum { NO_REGION = 0 };

typedef struct Regions Regions;

typedef struct Reachability {
    NavGraph *nav;
    Goals goals;
    Budget *budget;
    int32_t *region_of; // for each node
    int start;          // the region, which is NO_REGION if the player cannot move at all
    Regions *regions;
    bool is_complete; // with leaps and narrow gaps
} Reachability;

// It lives in `arena`. Once the budget is spent, no answer from it means anything.
Reachability *reachability_new(Arena *arena, const Stage *stage, Budget *budget);

// The same, but with no leaps or narrow gaps if the level can be won and everything in it reached
// without them. Finding those is most of the work.
Reachability *reachability_new_enough(Arena *arena, const Stage *stage, Budget *budget);

// Adds those, if they were left out.
void reachability_complete(Reachability *reachability);

// `held` has a flag for each goal. This adds all that can be reached from a region, each by a way
// of its own, using the keys that are held or found. The key `barred` is never used; it may be
// NO_KEY.
void reachability_explore(Reachability *reachability, int region, int barred, bool *held);

// The same, but it picks nothing up.
void reachability_flood(Reachability *reachability, int region, const bool *held);

// Explores from the start with a key barred, and says whether that falls short of a win.
bool reachability_need_key(Reachability *reachability, int key, bool *held);

// Whether the latest exploring or flood got to a node.
bool reachability_reached(const Reachability *reachability, NodeId node);

// Whether one route from a region takes what a win still needs, and then gets to an exit.
bool reachability_can_win(Reachability *reachability, int region, const bool *held);
