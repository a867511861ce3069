// Finds how soon the player can get to each node unnoticed, changing nothing on the way.
//
// This is safe-interval path planning: a node is searched once for each safe interval in its
// danger, so waiting costs the search nothing.
#pragma once

#include "game/solve/danger_map.h"
#include "game/solve/heuristic.h"

enum { NO_ARRIVAL = -1 };

// The soonest way into one safe interval of one node.
typedef struct Arrival {
    NodeId node;
    SafeInterval interval;
    Ticks departure, tick;
    Gait gait;
    const Passage *passage; // that it came by, or NULL
    int parent;             // NO_ARRIVAL if it came straight from the start
    int next;               // another at the same node
} Arrival;

typedef struct TimedSearch {
    Arena *arena;
    NavGraph *nav;
    Danger *danger;
    Budget *budget;

    const State *start;
    const Heuristic *heuristic;
    GaitSet gaits; // at which the player may move

    Ticks latest_start; // a hidden player may bide until then; any other sets out at once

    NodeList barred; // where the graph has a way that could not be followed

    ARRAY(Arrival) arrivals;
    int32_t *latest; // for each node, one more than the index of an arrival there, or 0
    uint8_t *shores; // for each node, whether there is water near it, once that has been asked
    ARRAY(uint64_t) queue;
    Ticks goal_tick; // when it first got to a goal or to a shut door before one, or NEVER
    bool ran_out_of_room;
} TimedSearch;

// It lives in `arena`.
TimedSearch *timed_search_new(Arena *arena, NavGraph *nav, Danger *danger, Budget *budget);

// The danger must be set to a forecast from `start`. The results last until the next search.
void timed_search_run(TimedSearch *search, const State *start, const Heuristic *heuristic,
                      GaitSet gaits);

static inline bool timed_search_may_use(const TimedSearch *search, Gait gait) {
    return search->gaits >> gait & 1;
}

static inline int timed_search_first_at(const TimedSearch *search, NodeId node) {
    return search->latest[node] - 1;
}

// The nearest of a passage's doors that is shut as the search starts, or NO_DOOR.
int timed_search_shut_door(const TimedSearch *search, const Passage *passage);

static inline bool timed_search_finds_shut(const TimedSearch *search, const Passage *passage) {
    return timed_search_shut_door(search, passage) != NO_DOOR;
}

// A place on the way, and how the timed search got there from the one before.
typedef struct Waypoint {
    Point place;
    NodeId node; // whose danger it shares
    SafeInterval interval;
    Ticks departure, tick;
    Gait gait;
    bool by_leap; // or by coming out of hiding
} Waypoint;

typedef ARRAY(Waypoint) WaypointList;

// From the start to an arrival, which may be NO_ARRIVAL, and on to a place close by.
WaypointList timed_search_waypoints(Arena *arena, const TimedSearch *search, int arrival,
                                    Point place);

// How long a straight move takes, wading included.
Ticks timed_search_travel_ticks(const Stage *stage, Point from, Point to, Gait gait);
