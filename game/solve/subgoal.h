// A subgoal is a place that a timed search got to, and something to do there that changes what the
// guards will see or do. After it, the forecast has to be made again.
#pragma once

#include "game/solve/timed_search.h"

typedef enum SubgoalKind {
    SUBGOAL_TAKE, // loot, a key or the exit; or, with NO_GOAL, pass a `via`
    SUBGOAL_OPEN,
    SUBGOAL_DROP, // whoever hears it
    SUBGOAL_REST, // until the forecast is nearly over
    SUBGOAL_DOUSE,
    SUBGOAL_THROW,
    SUBGOAL_SHUT,
    SUBGOAL_DASH,  // in view or in earshot, in the hope that no meter fills
    SUBGOAL_WORK,  // a lever or a bell's rope
    SUBGOAL_ENTER, // a room that sets off a trigger
    SUBGOAL_POCKET,
    SUBGOAL_COSH,
    SUBGOAL_WHISTLE,
    SUBGOAL_SMOKE,
    SUBGOAL_HIDE,
    SUBGOAL_WADE, // to break the trail
    SUBGOAL_KIND_COUNT,
} SubgoalKind;

typedef struct SubgoalType {
    int seconds_of_doubt; // that it will help, and so added to its cost
    bool is_timed;        // it is done on its tick, and neither as soon nor as easily as can be
    bool is_sampled;      // no two are much the same
    Act act;              // that it ends with, if that is a tool's
} SubgoalType;

extern const SubgoalType SUBGOAL_TYPES[SUBGOAL_KIND_COUNT];

typedef struct Subgoal {
    SubgoalKind kind;
    int subject;      // the goal, thing, prop or guard; for a drop or water, roughly where it is
    int arrival;      // of the timed search's; or NO_ARRIVAL, to do it from the start
    Point place;      // close to the arrival's node, where it is done
    Ticks tick;       // at the soonest
    bool is_delayed;  // on purpose
    int32_t estimate; // by the heuristic, once it is done
    int32_t penalty;  // in ticks; it puts off subgoals that are less likely to help
    Point aim;        // of a throw or a drop
    WaypointList dash;
    ThingKind thing; // that is doused or worked
} Subgoal;

typedef ARRAY(Subgoal) SubgoalList;

// Lower is more promising.
int64_t subgoal_cost(const Subgoal *subgoal);
