#include "game/solve/timed_search.h"

#include "engine/base/heap.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"

enum {
    MOST_ARRIVALS = 200000,
    // Having got to a goal, it looks this much further for other goals and other moments.
    FURTHER_TICKS = 20 * TICKS_PER_SECOND,
    MOST_FIRST_NODES = 7,
};

typedef enum Shore { SHORE_UNKNOWN, SHORE_FAR, SHORE_NEAR } Shore;

// No part of a link this short is beyond the cells that touch those of its ends.
#define SHORT_LINK FIXED_MILLI(1100)

// One way from a node to another, at one gait.
typedef struct Edge {
    NodeId to;
    Gait gait;
    const Passage *passage;
    Ticks ticks;
    Touch touches[3];
    int touch_count;
} Edge;

TimedSearch *timed_search_new(Arena *arena, NavGraph *nav, Danger *danger, Budget *budget) {
    TimedSearch *search = ARENA_NEW(arena, TimedSearch, 1);
    *search = (TimedSearch){arena,
                            nav,
                            danger,
                            budget,
                            .latest = ARENA_NEW(arena, int32_t, nav_node_count(nav)),
                            .shores = ARENA_NEW(arena, uint8_t, nav_node_count(nav))};
    return search;
}

// The distance on dry land that would take as long.
static Fixed effective_length(const Stage *stage, Point from, Point to) {
    const Point run = point_sub(to, from);
    const Fixed length = point_length(run);
    const int parts = length / FIXED_MILLI(260) + 1;
    int wet = 0;
    for (int i = 0; i < parts; i++) {
        const Point middle = point_add(from, point_scale(run, 2 * i + 1, 2 * parts));
        wet += level_terrain_at(stage->level, middle)->wet;
    }
    const Fixed waded = wet > 0 ? fixed_scale(length, wet, parts) : 0;
    return wet > 0 ? length - waded + fixed_scale(waded, FIXED_ONE, stage->tuning.water_speed)
                   : length;
}

static bool is_near_water(TimedSearch *search, NodeId node) {
    if (search->shores[node] == SHORE_UNKNOWN) {
        const Map *map = &search->nav->stage->level->map;
        const Cell cell = hex_at(nav_position(search->nav, node));
        bool is_near = map_terrain(map, cell)->wet;
        for (HexSide side = 0; side < SIDE_COUNT; side++) {
            is_near |= map_terrain(map, hex_neighbour(cell, side))->wet;
        }
        search->shores[node] = is_near ? SHORE_NEAR : SHORE_FAR;
    }
    return search->shores[node] == SHORE_NEAR;
}

// Most links are nowhere near water, and looking along each for it is dear.
static Fixed link_length(TimedSearch *search, NodeId from, NodeId to) {
    const Point ends[] = {nav_position(search->nav, from), nav_position(search->nav, to)};
    return point_within(ends[0], ends[1], SHORT_LINK) && !is_near_water(search, from) &&
                   !is_near_water(search, to)
               ? point_length(point_sub(ends[1], ends[0]))
               : effective_length(search->nav->stage, ends[0], ends[1]);
}

static Ticks ticks_for(const Stage *stage, Fixed length, Gait gait) {
    return (fixed_scale(length, 2 * TICKS_PER_SECOND, player_speed(&stage->tuning, gait)) + 1) / 2;
}

Ticks timed_search_travel_ticks(const Stage *stage, Point from, Point to, Gait gait) {
    return ticks_for(stage, effective_length(stage, from, to), gait);
}

static uint64_t queue_key(const TimedSearch *search, int index) {
    const Arrival *arrival = &search->arrivals.items[index];
    return ((uint64_t)arrival->tick + (uint64_t)search->heuristic->of_node[arrival->node]) << 32 |
           (uint64_t)index;
}

static void arrive(TimedSearch *search, Arrival arrival) {
    for (int i = 0; i < search->barred.count; i++) {
        if (search->barred.items[i] == arrival.node) {
            return;
        }
    }
    int index = timed_search_first_at(search, arrival.node);
    while (index != NO_ARRIVAL &&
           search->arrivals.items[index].interval.last != arrival.interval.last) {
        index = search->arrivals.items[index].next;
    }
    if (index == NO_ARRIVAL) {
        arrival.next = timed_search_first_at(search, arrival.node);
        index = search->arrivals.count;
        ARRAY_PUSH(search->arena, &search->arrivals, arrival);
        search->latest[arrival.node] = index + 1;
    } else if (arrival.tick < search->arrivals.items[index].tick) {
        arrival.next = search->arrivals.items[index].next;
        search->arrivals.items[index] = arrival;
    } else {
        return;
    }
    ARRAY_RESERVE(search->arena, &search->queue, search->queue.count + 1);
    heap_push(&(Heap){search->queue.items, search->queue.count++}, queue_key(search, index));
}

// Sets off once for each safe interval at the far end that it can get into.
static void take(TimedSearch *search, int parent, SafeInterval departures, const Edge *edge) {
    for (Ticks departure; (departure = danger_departure(search->danger, edge->touches,
                                                        edge->touch_count, departures)) != NEVER;) {
        const Ticks tick = departure + edge->ticks;
        const SafeInterval interval = danger_safe_interval(search->danger, edge->to, tick);
        arrive(search, (Arrival){edge->to, interval, departure, tick, edge->gait, edge->passage,
                                 .parent = parent});
        departures.first = int_max(interval.last + 1 - edge->ticks, departure + 1);
    }
}

// Whether the node has been got to by this tick already, and is safe for as long as could matter.
static bool is_settled(const TimedSearch *search, NodeId node, SafeInterval ticks) {
    for (int i = timed_search_first_at(search, node); i != NO_ARRIVAL;
         i = search->arrivals.items[i].next) {
        const Arrival *there = &search->arrivals.items[i];
        if (there->tick <= ticks.first &&
            there->interval.last >= int_min(ticks.last, FORECAST_TICKS - 1)) {
            return true;
        }
    }
    return false;
}

// The node that a long link passes, so that it does not jump a narrow cone; or else NO_NODE.
static NodeId node_between(NavGraph *nav, NodeId from, NodeId to) {
    const Point ends[] = {nav_position(nav, from), nav_position(nav, to)};
    return point_within(ends[0], ends[1], FIXED_MILLI(750))
               ? NO_NODE
               : nav_node(nav, lattice_nearest(point_midway(ends[0], ends[1])));
}

// Whether a move would set off a trigger and go on beyond it. `between` may be NO_NODE.
static bool trips_on_the_way(const TimedSearch *search, const Arrival *from, NodeId between,
                             NodeId to) {
    const Tripwires *tripwires = &search->heuristic->tripwires;
    // The player may start out close by loot without having taken it.
    return tripwires_at(tripwires, to) == TRIP_NONE && from->parent != NO_ARRIVAL &&
           (tripwires_at(tripwires, from->node) != TRIP_NONE ||
            tripwires_at(tripwires, between) != TRIP_NONE);
}

static void take_link(TimedSearch *search, int parent, NodeId to) {
    const Arrival from = search->arrivals.items[parent];
    const Stage *stage = search->nav->stage;
    if (search->heuristic->of_node[to] == INFINITE_COST ||
        is_settled(search, to, (SafeInterval){from.tick, from.interval.last})) {
        return;
    }
    const Fixed length = link_length(search, from.node, to);
    const NodeId between = node_between(search->nav, from.node, to);
    if (trips_on_the_way(search, &from, between, to)) {
        return;
    }
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        const Ticks ticks = int_max(ticks_for(stage, length, (Gait)gait), 1);
        if (timed_search_may_use(search, (Gait)gait) &&
            !is_settled(search, to,
                        (SafeInterval){from.tick + ticks, from.interval.last + ticks})) {
            const Edge edge = {to,
                               (Gait)gait,
                               NULL,
                               ticks,
                               {{to, (Gait)gait, ticks / 4, ticks},
                                {from.node, (Gait)gait, 0, ticks * 3 / 4},
                                {between, (Gait)gait, ticks / 4, ticks * 3 / 4}},
                               between == NO_NODE ? 2 : 3};
            take(search, parent, (SafeInterval){from.tick, from.interval.last}, &edge);
        }
    }
}

// When the player is at the passage's stand, is across it, and is at the node beyond.
static void time_passage(const NavGraph *nav, const Passage *passage, Gait gait, Ticks ticks[3]) {
    const Stage *stage = nav->stage;
    ticks[0] =
        timed_search_travel_ticks(stage, nav_position(nav, passage->from), passage->stand, gait);
    ticks[1] =
        ticks[0] + (passage_is_leap(passage)
                        ? stage->tuning.player_leap + 1
                        : timed_search_travel_ticks(stage, passage->stand, passage->onward, gait));
    ticks[2] = ticks[1] + timed_search_travel_ticks(stage, passage->onward,
                                                    nav_position(nav, passage->to), gait);
}

int timed_search_shut_door(const TimedSearch *search, const Passage *passage) {
    int nearest = NO_DOOR;
    Fixed least = INT32_MAX;
    for (int i = 0; i < PASSAGE_DOORS && passage->doors[i] != NO_DOOR; i++) {
        const Stage *stage = search->nav->stage;
        const Thing *door = level_thing(stage->level, THING_DOOR, passage->doors[i]);
        const Wall wall = wall_between(door->a, door->b, 0);
        const Fixed distance = point_length(wall_offset_to(&wall, passage->stand));
        if (!state_flag(stage, search->start, FLAG_DOOR_OPEN, passage->doors[i]) &&
            distance <= least) {
            nearest = passage->doors[i];
            least = distance;
        }
    }
    return nearest;
}

static void take_passage(TimedSearch *search, int parent, const Passage *passage) {
    const Arrival from = search->arrivals.items[parent];
    if (timed_search_finds_shut(search, passage) ||
        trips_on_the_way(search, &from, NO_NODE, passage->to) ||
        search->heuristic->of_node[passage->to] == INFINITE_COST) {
        return;
    }
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        Ticks ticks[3];
        time_passage(search->nav, passage, (Gait)gait, ticks);
        // A leap is upright, and a drop about as loud as running.
        const Gait landing = passage->kind == PASSAGE_DROP ? GAIT_RUN : GAIT_WALK;
        const Edge edge = {passage->to,
                           (Gait)gait,
                           passage,
                           int_max(ticks[2], 1),
                           {{passage->to, (Gait)gait, ticks[0], int_max(ticks[2], 1)},
                            {from.node, (Gait)gait, 0, ticks[!passage_is_leap(passage)]},
                            {passage->to, landing, ticks[0], ticks[1]}},
                           passage_is_leap(passage) ? 3 : 2};
        if (timed_search_may_use(search, (Gait)gait)) {
            take(search, parent, (SafeInterval){from.tick, from.interval.last}, &edge);
        }
    }
}

static void set_out(TimedSearch *search) {
    NavGraph *nav = search->nav;
    const Point start = search->start->player.position;
    NodeId nearby[MOST_FIRST_NODES];
    const int count = nav_nearby(nav, state_filter(nav->stage, search->start, LAYER_BODY), start,
                                 nearby, MOST_FIRST_NODES);
    const bool is_hidden = player_is_hidden(&search->start->player);
    const Ticks emerging = is_hidden ? ACT_TICKS : 0;
    search->latest_start = is_hidden ? danger_hidden_until(search->danger) : 0;
    for (int i = 0; i < count; i++) {
        for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
            const Ticks ticks =
                emerging +
                timed_search_travel_ticks(nav->stage, start, nav_position(nav, nearby[i]), gait);
            const Edge edge = {
                nearby[i],
                gait,
                NULL,
                ticks,
                {{nearby[i], gait, ticks / 4, ticks}, {nearby[0], gait, 0, emerging}},
                is_hidden ? 2 : 1};
            if (timed_search_may_use(search, gait) &&
                search->heuristic->of_node[nearby[i]] != INFINITE_COST) {
                take(search, NO_ARRIVAL, (SafeInterval){0, search->latest_start}, &edge);
            }
        }
    }
}

static void note_goal(TimedSearch *search, int index) {
    if (search->goal_tick == NEVER) {
        search->goal_tick = search->arrivals.items[index].tick;
    }
}

// A room with a trigger is as far as the search can go, so getting to it counts if it lies
// downhill.
static void stop_in_room(TimedSearch *search, int index) {
    const Arrival *arrivals = search->arrivals.items;
    const int32_t *estimates = search->heuristic->of_node;
    const int parent = arrivals[index].parent;
    if (parent == NO_ARRIVAL ||
        estimates[arrivals[index].node] < estimates[arrivals[parent].node]) {
        note_goal(search, index);
    }
}

static void expand(TimedSearch *search, int index) {
    NavGraph *nav = search->nav;
    const NodeId node = search->arrivals.items[index].node;
    if (tripwires_at(&search->heuristic->tripwires, node) == TRIP_ROOM) {
        stop_in_room(search, index);
        return;
    }
    NodeId links[MOST_LINKS];
    bool is_lowest = true;
    for (int i = nav_links(nav, node, links) - 1; i >= 0; i--) {
        is_lowest &= search->heuristic->of_node[links[i]] >= search->heuristic->of_node[node];
        take_link(search, index, links[i]);
    }
    for (PassageRange out = nav_passages_from(nav, node); out.first != out.end; out.first++) {
        is_lowest &= timed_search_finds_shut(search, out.first) ||
                     search->heuristic->of_node[out.first->to] >= search->heuristic->of_node[node];
        take_passage(search, index, out.first);
    }
    if (is_lowest) {
        note_goal(search, index);
    }
}

void timed_search_run(TimedSearch *search, const State *start, const Heuristic *heuristic,
                      GaitSet gaits) {
    for (int i = 0; i < search->arrivals.count; i++) {
        search->latest[search->arrivals.items[i].node] = 0;
    }
    search->arrivals.count = search->queue.count = 0;
    search->start = start;
    search->heuristic = heuristic;
    search->gaits = gaits;
    search->goal_tick = NEVER;
    search->ran_out_of_room = false;
    set_out(search);
    uint64_t last_key = UINT64_MAX;
    while (search->queue.count > 0 && !search->ran_out_of_room &&
           search->queue.items[0] < last_key && budget_spend(search->budget, 12)) {
        const uint64_t key = heap_pop(&(Heap){search->queue.items, search->queue.count--});
        const int index = (int)(key & INT32_MAX);
        if (key == queue_key(search, index)) {
            expand(search, index);
        }
        // The chance of a pocket may come at any time.
        if (last_key == UINT64_MAX && search->goal_tick != NEVER && !heuristic->has_pocket) {
            last_key = key + ((uint64_t)FURTHER_TICKS << 32);
        }
        search->ran_out_of_room = search->arrivals.count >= MOST_ARRIVALS;
    }
}

// Adds them in reverse.
static void add_waypoints(Arena *arena, const TimedSearch *search, const Arrival *arrival,
                          WaypointList *list) {
    const Passage *passage = arrival->passage;
    Waypoint end = {nav_position(search->nav, arrival->node),
                    arrival->node,
                    arrival->interval,
                    arrival->departure,
                    arrival->tick,
                    .gait = arrival->gait};
    if (!passage) {
        ARRAY_PUSH(arena, list, end);
        return;
    }
    Ticks ticks[3];
    time_passage(search->nav, passage, arrival->gait, ticks);
    const Ticks start = arrival->departure;
    end.departure = start + ticks[1];
    ARRAY_PUSH(arena, list, end);
    ARRAY_PUSH(arena, list,
               (Waypoint){passage->onward, passage->to, arrival->interval, start + ticks[0],
                          start + ticks[1], arrival->gait, passage_is_leap(passage)});
    ARRAY_PUSH(arena, list,
               (Waypoint){passage->stand, passage->from,
                          search->arrivals.items[arrival->parent].interval, start, start + ticks[0],
                          .gait = arrival->gait});
}

// The list is in reverse, so it ends with the first node.
static void add_start(Arena *arena, const TimedSearch *search, WaypointList *list) {
    Waypoint *first = list->count > 0 ? &list->items[list->count - 1] : NULL;
    Waypoint start = {search->start->player.position, .node = NO_NODE};
    if (first && player_is_hidden(&search->start->player)) {
        const Ticks emerges = first->departure;
        first->departure += ACT_TICKS;
        const Waypoint out = {start.place, first->node,      {emerges, first->departure},
                              emerges,     first->departure, .by_leap = true};
        ARRAY_PUSH(arena, list, out);
        start.interval.last = search->latest_start;
    } else if (first && point_within(first->place, start.place, FIXED_ONE / 4)) {
        // The player is already on it, or as good as.
        start.node = first->node;
        start.interval = first->interval;
    }
    ARRAY_PUSH(arena, list, start);
}

WaypointList timed_search_waypoints(Arena *arena, const TimedSearch *search, int arrival,
                                    Point place) {
    WaypointList list = {0};
    const Arrival *arrivals = search->arrivals.items;
    if (arrival != NO_ARRIVAL) {
        const Arrival *last = &arrivals[arrival];
        const Point from = nav_position(search->nav, last->node);
        const Ticks ticks = timed_search_travel_ticks(search->nav->stage, from, place, last->gait);
        if (!point_equal(from, place)) {
            ARRAY_PUSH(arena, &list,
                       (Waypoint){place, last->node, last->interval, last->tick, last->tick + ticks,
                                  .gait = last->gait});
        }
    }
    for (int i = arrival; i != NO_ARRIVAL; i = arrivals[i].parent) {
        add_waypoints(arena, search, &arrivals[i], &list);
    }
    add_start(arena, search, &list);
    for (int i = 0; i < list.count / 2; i++) {
        const Waypoint swapped = list.items[i];
        list.items[i] = list.items[list.count - 1 - i];
        list.items[list.count - 1 - i] = swapped;
    }
    return list;
}
