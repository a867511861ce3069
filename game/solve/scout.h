// Finds how soon the player can get to each node unnoticed, changing nothing on the way.
//
// This is safe-interval path planning: a node is searched once for each lull in its danger, so
// waiting costs the search nothing.
#pragma once

#include "game/solve/danger.h"
#include "game/solve/prospect.h"

enum { NO_ARRIVAL = -1 };

// The soonest way into one lull of one node.
typedef struct Arrival {
    NodeId node;
    Lull lull;
    Ticks departure, tick;
    Gait gait;
    const Passage *passage; // that it came by, or NULL
    int parent;             // NO_ARRIVAL if it came straight from the start
    int next;               // another at the same node
} Arrival;

typedef struct Scout {
    Arena *arena;
    Chart *chart;
    Danger *danger;
    Patience *patience;

    const State *start;
    const Prospect *prospect;
    bool may_run;

    NodeList barred; // where the chart has a way that could not be followed

    ARRAY(Arrival) arrivals;
    int32_t *latest; // for each node, one more than the index of an arrival there, or 0
    ARRAY(uint64_t) queue;
    Ticks goal_tick; // when it first got to a goal or to a shut door before one, or NEVER
    bool ran_out_of_room;
} Scout;

// It lives in `arena`.
Scout *scout_new(Arena *arena, Chart *chart, Danger *danger, Patience *patience);

// The danger must be set to a forecast from `start`. The results last until the next search.
void scout_search(Scout *scout, const State *start, const Prospect *prospect, bool may_run);

static inline int scout_first_at(const Scout *scout, NodeId node) {
    return scout->latest[node] - 1;
}

// The nearest of a passage's doors that is shut as the search starts, or NO_DOOR.
int scout_shut_door(const Scout *scout, const Passage *passage);

static inline bool scout_finds_shut(const Scout *scout, const Passage *passage) {
    return scout_shut_door(scout, passage) != NO_DOOR;
}

// A place on the way, and how the scout got there from the one before.
typedef struct Waypoint {
    Point place;
    NodeId node; // whose danger it shares
    Lull lull;
    Ticks departure, tick;
    Gait gait;
    bool by_leap;
} Waypoint;

typedef ARRAY(Waypoint) WaypointList;

// From the start to an arrival, which may be NO_ARRIVAL, and on to a place close by.
WaypointList scout_waypoints(Arena *arena, const Scout *scout, int arrival, Point place);

// How long a straight move takes, wading included.
Ticks scout_travel_ticks(const Stage *stage, Point from, Point to, Gait gait);
