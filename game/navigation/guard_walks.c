#include "game/navigation/guard_walks.h"

#include "game/sim/movement.h"
#include "game/sim/sim.h"

#include <string.h>

// A route gives only its first few turns, so a long one is asked for again from the last of them.
enum { MOST_PIECES = 32 };

void door_set_passable(const Stage *stage, State *state, int door, bool is_open) {
    state_set_flag(stage, state, FLAG_DOOR_OPEN, door, is_open);
    state_set_flag(stage, state, FLAG_DOOR_UNLOCKED, door, is_open);
    if (stage->level->triggers.count > 0) {
        state_set_flag(stage, state, FLAG_DOOR_BARRED, door, !is_open);
    }
}

void doors_set_after(const Stage *stage, State *state, int trigger) {
    const Trigger *triggers = stage->level->triggers.items;
    memset(state, 0, state_size(stage));
    sim_start_things(stage, state);
    for (int i = 0; i < stage->level->triggers.count && trigger != NO_TRIGGER; i++) {
        if (trigger_moves_door(&triggers[i]) &&
            triggers_share_event(&triggers[i], &triggers[trigger])) {
            door_set_passable(stage, state, triggers[i].target, triggers[i].effect == EFFECT_OPEN);
        }
    }
}

void doors_open_all(const Stage *stage, State *state) {
    const Level *level = stage->level;
    for (int i = 0; i < level->things[THING_DOOR].count; i++) {
        door_set_passable(stage, state, i, !level_thing(level, THING_DOOR, i)->is_barred);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        if (level->triggers.items[i].effect == EFFECT_OPEN) {
            door_set_passable(stage, state, level->triggers.items[i].target, true);
        }
    }
}

typedef struct Walker {
    Arena *arena;
    const Stage *stage;
    RouteCache *routes;
    State *state;
    int guard;
    WaypointList waypoints;
} Walker;

static Point settled(const Walker *walker, Point place) {
    return movement_settle(walker->stage, walker->state, place,
                           walker->stage->guard_tunings[walker->guard].radius);
}

static Point first_stop(const Walker *walker) {
    return settled(walker,
                   walker->stage->level->guards.items[walker->guard].round.stops.items[0].position);
}

static Route route_between(const Walker *walker, Point from, Point to) {
    int effort = route_cache_round_effort(walker->stage);
    return route_cache_find(walker->routes, walker->state, walker->guard, from, to, &effort);
}

static void add_line(Walker *walker, Point from, Point to, int sent_by) {
    const int steps = point_distance(from, to) / FIXED_ONE + 1;
    for (int i = 1; i <= steps; i++) {
        const Point place = point_add(from, point_scale(point_sub(to, from), i, steps));
        ARRAY_PUSH(walker->arena, &walker->waypoints, (Waypoint){place, .sent_by = sent_by});
    }
}

// Returns where the guard is afterward.
static Point walk_to_stop(Walker *walker, Point from, Point stop, int sent_by) {
    Route route = {0};
    for (int piece = 0; piece < MOST_PIECES && !route.arrives; piece++) {
        route = route_between(walker, from, stop);
        if (!route.is_way) {
            return from;
        }
        for (int i = 0; i < route.count; i++) {
            add_line(walker, from, route.points[i], sent_by);
            from = route.points[i];
        }
    }
    ARRAY_PUSH(walker->arena, &walker->waypoints, (Waypoint){stop, sent_by, true});
    return stop;
}

static void walk_round(Walker *walker, const Round *round, int sent_by) {
    doors_set_after(walker->stage, walker->state, sent_by);
    Point at = first_stop(walker);
    for (int i = 0; i < round->stops.count + (round->patrol == PATROL_LOOP); i++) {
        const Point stop = settled(walker, round->stops.items[i % round->stops.count].position);
        at = walk_to_stop(walker, at, stop, sent_by);
    }
}

WaypointList guard_walks_trace(Arena *arena, const Stage *stage, RouteCache *routes, int guard) {
    const Level *level = stage->level;
    const GuardSpec *spec = &level->guards.items[guard];
    Arena scratch = {0};
    Walker walker = {arena, stage, routes, state_new(&scratch, stage), .guard = guard};
    doors_set_after(stage, walker.state, NO_TRIGGER);
    ARRAY_PUSH(arena, &walker.waypoints, (Waypoint){first_stop(&walker), NO_TRIGGER, true});
    if (spec->round.stops.count > 1) {
        walk_round(&walker, &spec->round, NO_TRIGGER);
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == EFFECT_SEND && trigger->target == guard) {
            walk_round(&walker, &trigger->round, i);
        }
    }
    arena_free(&scratch);
    return walker.waypoints;
}

bool guard_walks_can_reach(const Stage *stage, RouteCache *routes, int guard, DoorsAssumed doors,
                           Point place) {
    Arena scratch = {0};
    const Walker walker = {&scratch, stage, routes, state_new(&scratch, stage), .guard = guard};
    if (doors == DOORS_ALL_OPEN) {
        doors_open_all(stage, walker.state);
    } else {
        doors_set_after(stage, walker.state, NO_TRIGGER);
    }
    const bool is_way = route_between(&walker, first_stop(&walker), place).is_way;
    arena_free(&scratch);
    return is_way;
}
