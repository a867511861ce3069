// A subgoal is a place that a timed search got to, and something to do there that changes what the
// guards will see or do. After it, the forecast has to be made again.
#pragma once

#include "game/solve/options.h"
#include "game/solve/timed_search.h"

typedef enum SubgoalKind {
    SUBGOAL_TAKE, // loot, a key or the exit
    SUBGOAL_OPEN,
    SUBGOAL_DROP, // whoever hears it
    SUBGOAL_REST, // until the forecast is nearly over
    SUBGOAL_DOUSE,
    SUBGOAL_THROW,
    SUBGOAL_SHUT,
    SUBGOAL_DASH, // in view or in earshot, in the hope that no meter fills
    SUBGOAL_KIND_COUNT,
} SubgoalKind;

typedef struct Subgoal {
    SubgoalKind kind;
    int subject;      // the goal, door, light or guard; for a drop, roughly where it is
    int arrival;      // of the timed search's; it may be NO_ARRIVAL for a dash
    Point place;      // close to the arrival's node, where it is done
    Ticks tick;       // at the soonest
    bool is_delayed;  // on purpose
    int32_t estimate; // by the heuristic, once it is done
    int32_t penalty;  // in ticks; it puts off subgoals that are less likely to help
    Point aim;        // of a throw or a drop
    WaypointList dash;
    ThingKind thing; // that is doused
} Subgoal;

typedef ARRAY(Subgoal) SubgoalList;

// How far a search will go beyond walking, waiting and opening doors.
typedef enum MoveSet { MOVE_SET_PLAIN, MOVE_SET_TOOLS, MOVE_SET_DASHES } MoveSet;

// A timed search that has just been made, and the subgoals that are being listed from it.
typedef struct Expansion {
    Arena *arena;
    const Reachability *reachability;
    const TimedSearch *search;
    const Forecast *forecast;
    Sim *sim; // working memory
    Rng *rng;
    SolveOptions options;
    SubgoalList subgoals;
} Expansion;

// Lower is more promising.
int64_t subgoal_cost(const Subgoal *subgoal);

// Keeps the better of two that are much the same.
void subgoals_offer(Expansion *expansion, Subgoal subgoal);

// Fills the list with the most promising.
void subgoals_list(Expansion *expansion, MoveSet move_set);

// The arrival that is furthest downhill, or NO_ARRIVAL.
int subgoals_furthest(const TimedSearch *search);
