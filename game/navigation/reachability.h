// What the player could surely get to if there were no guards, counting locks, one-way drops and
// the doors that triggers open and bar.
//
// A navigation graph's links join its nodes into regions, and its passages lead from one region to
// another. Only the regions that the start leads to, with every door open, are mapped.
#pragma once

#include "game/navigation/goal_effects.h"

enum { NO_REGION = 0 };

// Where triggers bar doors, a question is given up after this many steps in the orders of play.
enum { MOST_ORDER_STEPS = 200000 };

typedef struct Regions Regions;

typedef struct Reachability {
    NavGraph *nav;
    Goals goals;
    Budget *budget;
    int32_t *region_of; // for each node
    int start;          // the region, which is NO_REGION if the player cannot move at all
    Regions *regions;
    bool is_complete;  // with leaps and narrow gaps
    bool stays_unseen; // the caller's to set: no servant then sounds the alarm
} Reachability;

// It lives in `arena`. Once the budget is spent, no answer from it means anything.
Reachability *reachability_new(Arena *arena, const Stage *stage, Budget *budget);

// The same, but with no leaps or narrow gaps if the level can be won and everything in it reached
// without them. Finding those is most of the work.
Reachability *reachability_new_enough(Arena *arena, const Stage *stage, Budget *budget);

// Adds those, if they were left out.
void reachability_complete(Reachability *reachability);

// Adds those, and the awkward leaps too, before a level is blamed. Says whether any was new.
bool reachability_look_closer(Reachability *reachability);

// Takes every vault and drop out of the graph, for good.
void reachability_drop_leaps(Reachability *reachability);

// `held` is as in goal_effects.h. This adds all that can be reached from a region, each by a way of
// its own, using the keys that are held or found, as if no trigger shut a door. The goal `shunned`
// opens nothing; it may be NO_GOAL.
void reachability_explore(Reachability *reachability, int region, int shunned, bool *held);

// The same, but it picks nothing up.
void reachability_flood(Reachability *reachability, int region, const bool *held);

// Whether the latest exploring or flood got to a node; or to a goal, which holding it does not
// show.
bool reachability_reached(const Reachability *reachability, NodeId node);
bool reachability_got_to(const Reachability *reachability, int goal);

// Whether it got to a node within a distance of a point, and if asked with nothing between that
// would stop a hand.
bool reachability_came_near(const Reachability *reachability, Point point, Fixed distance,
                            bool by_hand);

// Explores from the start with a goal shunned, and says whether that falls short of a win.
bool reachability_needs(Reachability *reachability, int goal, bool *held);

typedef enum Answer { ANSWER_NO, ANSWER_YES, ANSWER_UNKNOWN } Answer;

// What one run is to do.
typedef struct Aim {
    int goal;    // to have, or NO_GOAL
    bool is_win; // and then take what a win still needs, and get to an exit
    int shunned; // a goal that opens nothing, or NO_GOAL
} Aim;

#define AIM_TO_WIN ((Aim){NO_GOAL, true, NO_GOAL})

// Whether one run can, in some order: from a region, or from the start.
Answer reachability_can_from(Reachability *reachability, int region, const bool *held, Aim aim);
Answer reachability_can(Reachability *reachability, Aim aim);

// It gives the benefit of any doubt.
static inline bool reachability_can_win(Reachability *reachability, int region, const bool *held) {
    return reachability_can_from(reachability, region, held, AIM_TO_WIN) != ANSWER_NO;
}

// Whether every run that has the goal `later`, or with NO_GOAL every win, has had this one. Unlike
// reachability_needs, it counts the doors that triggers shut.
bool reachability_must_have(Reachability *reachability, int goal, int later);
