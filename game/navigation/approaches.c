#include "game/navigation/approaches.h"

#include "engine/base/id_set.h"
#include "game/navigation/guard_walks.h"
#include "game/sim/player.h"
#include "game/sim/senses.h"
#include "game/sim/triggers.h"
#include "game/sim/use.h"

enum { PLACES_ROUND = 12 };

typedef struct ApproachFinder {
    Arena *arena;
    Arena scratch;
    Goals *goals;
    NavGraph *nav;
    Budget *budget;
    State *state;       // in which to try the rules of play
    RouteCache *routes; // made when first needed
} ApproachFinder;

static void add(ApproachFinder *finder, Approach approach) {
    ARRAY_PUSH(finder->arena, &finder->goals->approaches, approach);
}

// The nodes in a hexagon, one after another. Each may be NO_NODE.
typedef struct Rings {
    Cell middle;
    int rings;
} Rings;

static int rings_size(Rings area) {
    return (2 * area.rings + 1) * (2 * area.rings + 1);
}

static NodeId rings_node(NavGraph *nav, Rings area, int index) {
    const int side = 2 * area.rings + 1;
    const Cell cell = {area.middle.col + index % side - area.rings,
                       area.middle.row + index / side - area.rings};
    return hex_distance(area.middle, cell) <= area.rings ? nav_node(nav, cell) : NO_NODE;
}

static bool can_have_from(ApproachFinder *finder, const Goal *goal, Point point) {
    const NavGraph *nav = finder->nav;
    if (goal->way == GOAL_WALK_OVER) {
        return player_is_over(nav->stage, nav->state, point, goal_thing(nav->stage->level, goal));
    }
    finder->state->player.position = point;
    const Use use = use_available(nav->stage, finder->state);
    return use_sets(&use, goal->kind, true) && use.subject == goal->index;
}

// Straight at it, or else at a place round it from which it is just within reach.
static bool find_point(ApproachFinder *finder, const Goal *goal, Point from, Point *point) {
    const NavGraph *nav = finder->nav;
    const Thing *thing = &nav->stage->things[goal->kind][goal->index];
    for (int i = -1; i < PLACES_ROUND; i++) {
        const Point aim =
            point_add(thing->position, i < 0 ? (Point){0, 0}
                                             : bearing_offset(DEGREES(360 * i / PLACES_ROUND),
                                                              FIXED_MILLI(400) + thing->inset));
        *point = body_slide(&nav->body, from, point_sub(aim, from));
        if (can_have_from(finder, goal, *point) && (i < 0 || nav_is_clear(nav, from, *point))) {
            return true;
        }
    }
    return false;
}

// Whether a goal can be passed by matters only where there may then be no going back for it.
static bool minds_passing_by(const ApproachFinder *finder, const Goal *goal) {
    return finder->goals->has_ordered && (goal->is_needed || goal->opens || goal->is_ordered);
}

// With a little to spare, since the player need not keep to the nodes.
static bool is_well_over(ApproachFinder *finder, const Goal *goal, Point place) {
    const Thing *thing = goal_thing(finder->goals->level, goal);
    return point_within(place, thing->position, player_pick_up_distance(thing) * 9 / 10) &&
           can_have_from(finder, goal, place);
}

static void approach_thing(ApproachFinder *finder, const Goal *goal) {
    NavGraph *nav = finder->nav;
    const Thing *thing = &nav->stage->things[goal->kind][goal->index];
    const bool may_be_forced = goal->way == GOAL_WALK_OVER && minds_passing_by(finder, goal);
    // In the open the nearest node is enough. By a wall, the thing may be had from either side.
    const bool in_the_open =
        !thing->support && walls_sweep_clear(nav->body.walls, nav->body.filter, thing->position,
                                             thing->position, FIXED_MILLI(300) + nav->body.radius);
    Rings area = {lattice_nearest(thing->position), 0};
    if (!in_the_open || may_be_forced || nav_node(nav, area.middle) == NO_NODE) {
        area.rings = 2 + (2 * thing->inset + FIXED_ONE - 1) / FIXED_ONE;
    }
    for (int i = 0; i < rings_size(area); i++) {
        const NodeId node = rings_node(nav, area, i);
        Point point;
        if (node != NO_NODE && find_point(finder, goal, nav_position(nav, node), &point)) {
            add(finder,
                (Approach){node, point, NO_GOAL,
                           may_be_forced && is_well_over(finder, goal, nav_position(nav, node))});
        }
    }
}

static void approach_room(ApproachFinder *finder, const Goal *goal) {
    NavGraph *nav = finder->nav;
    const Level *level = finder->goals->level;
    const Box box = level->rooms.list.items[goal->index].box;
    const Cell first = lattice_nearest(box.min);
    const Cell last = lattice_nearest(box.max);
    for (int row = int_max(first.row - 1, 0); row <= int_min(last.row + 1, nav->rows - 1); row++) {
        for (int col = int_max(first.col - 1, 0);
             col <= int_min(last.col + 1, nav->cols - 1) && budget_spend(finder->budget, 5);
             col++) {
            const NodeId node = nav_node(nav, (Cell){col, row});
            if (node != NO_NODE &&
                trigger_room_holds(level, &level->triggers.items[goal->triggers.first],
                                   nav_position(nav, node))) {
                add(finder, (Approach){node, nav_position(nav, node), NO_GOAL,
                                       minds_passing_by(finder, goal)});
            }
        }
    }
}

static RouteCache *routes_of(ApproachFinder *finder) {
    if (!finder->routes) {
        finder->routes = route_cache_new(&finder->scratch, finder->nav->stage, finder->budget);
    }
    return finder->routes;
}

static WaypointList walks_of(ApproachFinder *finder, int guard) {
    return guard_walks_trace(&finder->scratch, finder->nav->stage, routes_of(finder), guard);
}

static int sender_of(const ApproachFinder *finder, const Waypoint *waypoint) {
    return waypoint->sent_by == NO_TRIGGER ? NO_GOAL
                                           : goals_firing(finder->goals, waypoint->sent_by);
}

// Any other guard turns its back at some time, if only to go and look at a noise.
static Bearing fixed_facing(const Stage *stage, int guard, const Waypoint *stop) {
    const GuardSpec *spec = &stage->level->guards.items[guard];
    const bool is_own = stop->sent_by == NO_TRIGGER;
    const Round *round = is_own ? &spec->round : &stage->level->triggers.items[stop->sent_by].round;
    const bool never_turns =
        stage_keeps_post(stage, guard) && round->stops.count == 1 && is_own && !spec->starts_asleep;
    return never_turns ? round->stops.items[0].facing : NO_FACING;
}

static void approach_stop(ApproachFinder *finder, int guard, const Waypoint *stop) {
    enum { BEARINGS = 36, DISTANCES = 2 };
    NavGraph *nav = finder->nav;
    const Stage *stage = nav->stage;
    const Bearing facing = fixed_facing(stage, guard, stop);
    const int first = finder->goals->approaches.count;
    Guard *carrier = &finder->state->guards[guard];
    *carrier = (Guard){.position = stop->place, .facing = int_max(facing, 0)};
    IdSet nodes = {0};
    for (int i = 0; i < BEARINGS * DISTANCES && budget_spend(finder->budget, 30); i++) {
        const Point point = point_add(
            stop->place, bearing_offset(DEGREES(360 * (i % BEARINGS) / BEARINGS),
                                        stage->tuning.player_reach * (2 + i / BEARINGS) / 3));
        const bool can_rob =
            nav_is_clear(nav, point, point) &&
            senses_in_arms_reach(stage, finder->state, guard, point) &&
            (facing == NO_FACING || senses_is_unaware(finder->state, guard, point));
        const NodeId node = can_rob ? nav_nearest(nav, nav->body.filter, point) : NO_NODE;
        if (node != NO_NODE && id_set_add(&finder->scratch, &nodes, (uint64_t)node + 1)) {
            add(finder, (Approach){node, point, .after = sender_of(finder, stop)});
        }
    }
    if (facing == NO_FACING || finder->goals->approaches.count > first) {
        ARRAY_PUSH(finder->arena, &finder->goals->stops, stop->place);
    }
}

static void approach_pocket(ApproachFinder *finder, Goal *goal) {
    const int guard = goal_thing(finder->goals->level, goal)->carrier;
    const WaypointList walks = walks_of(finder, guard);
    goal->stops.first = finder->goals->stops.count;
    for (int i = 0; i < walks.count; i++) {
        if (walks.items[i].is_stop) {
            approach_stop(finder, guard, &walks.items[i]);
        }
    }
    // The player can go wherever a guard can be drawn to, unless the guard is the thinner.
    const Stage *stage = finder->nav->stage;
    if (stage->guard_tunings[guard].radius < stage->tuning.player_radius &&
        !stage_keeps_post(stage, guard) &&
        guard_walks_can_reach(stage, routes_of(finder), guard, DOORS_AT_START,
                              stage->level->start)) {
        approach_stop(finder, guard, &(Waypoint){stage->level->start, NO_TRIGGER, true});
    }
    goal->stops.end = finder->goals->stops.count;
}

// Wherever a servant could see the player from its round, if it turned that way.
static void approach_servant(ApproachFinder *finder, int guard, IdSet *nodes) {
    NavGraph *nav = finder->nav;
    const Stage *stage = nav->stage;
    const WaypointList walks = walks_of(finder, guard);
    for (int i = 0; i < walks.count; i++) {
        const Point eye = walks.items[i].place;
        const int after = sender_of(finder, &walks.items[i]);
        const Rings area = {lattice_nearest(eye), 2 * senses_reach(stage, guard) / FIXED_ONE + 1};
        for (int j = 0; j < rings_size(area) && budget_spend(finder->budget, 5); j++) {
            const NodeId node = rings_node(nav, area, j);
            if (node == NO_NODE) {
                continue;
            }
            const Point place = nav_position(nav, node);
            finder->state->guards[guard] =
                (Guard){.position = eye, .facing = bearing_of(point_sub(place, eye))};
            if (senses_gaits_by_light(stage, finder->state, guard, NULL, place).dark != 0 &&
                id_set_add(&finder->scratch, nodes, (uint64_t)(after + 2) << 32 | (uint64_t)node)) {
                add(finder, (Approach){node, place, .after = after});
            }
        }
    }
}

static void approach_alarm(ApproachFinder *finder) {
    const Stage *stage = finder->nav->stage;
    IdSet nodes = {0};
    for (int guard = 0; guard < stage->level->guards.count; guard++) {
        bool may_ring = false;
        for (int bell = 0; bell < stage->level->things[THING_BELL].count && !may_ring; bell++) {
            may_ring = guard_may_ring(stage, routes_of(finder), guard, bell);
        }
        if (may_ring) {
            approach_servant(finder, guard, &nodes);
        }
    }
}

void approaches_find(Arena *arena, Goals *goals, NavGraph *nav, Budget *budget) {
    const Stage *stage = nav->stage;
    ApproachFinder finder = {arena, .goals = goals, nav, budget};
    finder.state = state_new(&finder.scratch, stage);
    finder.state->player.hiding_place = NO_PROP;
    // No pocket must get in the way of a lever.
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        state_set_flag(stage, finder.state, thing_flag(carried.kind), carried.index, true);
    }
    for (int i = 0; i < goals->list.count && budget_spend(budget, 50); i++) {
        Goal *goal = &goals->list.items[i];
        goal->first = goals->approaches.count;
        switch (goal->way) {
        case GOAL_WALK_OVER:
        case GOAL_USE:
            approach_thing(&finder, goal);
            break;
        case GOAL_POCKET:
            approach_pocket(&finder, goal);
            break;
        case GOAL_ENTER:
            approach_room(&finder, goal);
            break;
        case GOAL_ALARM:
            approach_alarm(&finder);
            break;
        }
        goal->end = goals->approaches.count;
    }
    arena_free(&finder.scratch);
}
