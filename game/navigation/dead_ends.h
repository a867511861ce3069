// Orders of play after which a level cannot be won, for what its triggers have done to the doors.
#pragma once

#include "game/navigation/reachability.h"

typedef ARRAY(int) GoalOrder;

// Where a run stops: something that a win needs is out of reach, whatever else may yet open.
typedef struct DeadEnd {
    GoalOrder order;  // of the goals that lead there. Some that change nothing may be left out
    int fatal_count;  // how many of those it takes before the run is lost, or 0
    const bool *held; // by then
    int region;
    Point place;
    int lost;    // a goal that a win needs, or NO_GOAL for the exits
    int trigger; // whose `shut` is to blame, or NO_TRIGGER
    int bell;    // or else the goal whose cut rope is, or NO_GOAL
} DeadEnd;

static inline bool dead_end_has_culprit(const DeadEnd *end) {
    return end->trigger != NO_TRIGGER || end->bell != NO_GOAL;
}

// Sets `trigger` and `bell`, from `order`, `held` and `region`.
void dead_end_find_culprit(Reachability *reachability, DeadEnd *end);

// For a level that no order wins: the order that gets furthest. It lives in `arena`.
DeadEnd dead_end_at_best(Arena *arena, Reachability *reachability);

typedef struct DeadEnds {
    ARRAY(DeadEnd) list; // for each culprit, the one that is lost soonest
    bool is_cut_short;   // by MOST_ORDER_STEPS
} DeadEnds;

// For a level that can be won: the ways in which a player can lose that. They live in `arena`.
DeadEnds dead_ends_find(Arena *arena, Reachability *reachability);
