// Where a guard's rounds take it: its own round, and each that a trigger may send it on.
#pragma once

#include "game/sim/route_cache.h"

// Leaves a door open to every guard, or else barred.
void door_set_passable(const Stage *stage, State *state, int door, bool is_open);

// Clears a state, and sets the doors as they are when a trigger's event is the only one that has
// happened. With NO_TRIGGER they are as a run starts.
void doors_set_after(const Stage *stage, State *state, int trigger);

// Opens every door that a player or a trigger ever could.
void doors_open_all(const Stage *stage, State *state);

typedef struct Waypoint {
    Point place;
    int sent_by; // the trigger whose round it is on, or NO_TRIGGER
    bool is_stop;
} Waypoint;

typedef ARRAY(Waypoint) WaypointList;

// They are at most a hex apart. The first is where the guard starts, and a stop that it has no way
// to is left out.
WaypointList guard_walks_trace(Arena *arena, const Stage *stage, RouteCache *routes, int guard);

typedef enum DoorsAssumed { DOORS_AT_START, DOORS_ALL_OPEN } DoorsAssumed;

// Whether a guard has a way from where it starts to a place.
bool guard_walks_can_reach(const Stage *stage, RouteCache *routes, int guard, DoorsAssumed doors,
                           Point place);

// Whether a guard is a servant who may get to this bell.
static inline bool guard_may_ring(const Stage *stage, RouteCache *routes, int guard, int bell) {
    return stage_guard_type(stage, guard)->response == RESPONSE_FLEE &&
           guard_walks_can_reach(stage, routes, guard, DOORS_ALL_OPEN,
                                 stage->things[THING_BELL][bell].position);
}
