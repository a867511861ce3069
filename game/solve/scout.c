#include "game/solve/scout.h"

#include "engine/base/heap.h"
#include "game/sim/ground.h"
#include "game/sim/player.h"

enum {
    MOST_ARRIVALS = 200000,
    // Having got to a goal, it looks this much further for other goals and other moments.
    FURTHER_TICKS = 20 * TICKS_PER_SECOND,
    MOST_FIRST_NODES = 7,
};

// One way from a node to another, at one gait.
typedef struct Course {
    NodeId to;
    Gait gait;
    const Passage *passage;
    Ticks ticks;
    Touch touches[3];
    int touch_count;
} Course;

Scout *scout_new(Arena *arena, Chart *chart, Danger *danger, Patience *patience) {
    Scout *scout = ARENA_NEW(arena, Scout, 1);
    *scout = (Scout){arena, chart, danger, patience,
                     .latest = ARENA_NEW(arena, int32_t, chart_node_count(chart))};
    return scout;
}

// The distance on dry land that would take as long.
static Fixed effective_length(const Stage *stage, Point from, Point to) {
    const Point run = point_sub(to, from);
    const Fixed length = point_length(run);
    const int parts = length / FIXED_MILLI(260) + 1;
    int wet = 0;
    for (int i = 0; i < parts; i++) {
        const Point middle = point_add(from, point_scale(run, 2 * i + 1, 2 * parts));
        wet += map_terrain(&stage->level->map, hex_at(middle))->wet;
    }
    const Fixed waded = wet > 0 ? fixed_scale(length, wet, parts) : 0;
    return wet > 0 ? length - waded + fixed_scale(waded, FIXED_ONE, stage->tuning.water_speed)
                   : length;
}

static Ticks ticks_for(const Stage *stage, Fixed length, Gait gait) {
    return (fixed_scale(length, 2 * TICKS_PER_SECOND, player_speed(&stage->tuning, gait)) + 1) / 2;
}

Ticks scout_travel_ticks(const Stage *stage, Point from, Point to, Gait gait) {
    return ticks_for(stage, effective_length(stage, from, to), gait);
}

static uint64_t queue_key(const Scout *scout, int index) {
    const Arrival *arrival = &scout->arrivals.items[index];
    return ((uint64_t)arrival->tick + (uint64_t)scout->prospect->of_node[arrival->node]) << 32 |
           (uint64_t)index;
}

static void arrive(Scout *scout, Arrival arrival) {
    for (int i = 0; i < scout->barred.count; i++) {
        if (scout->barred.items[i] == arrival.node) {
            return;
        }
    }
    int index = scout_first_at(scout, arrival.node);
    while (index != NO_ARRIVAL && scout->arrivals.items[index].lull.last != arrival.lull.last) {
        index = scout->arrivals.items[index].next;
    }
    if (index == NO_ARRIVAL) {
        arrival.next = scout_first_at(scout, arrival.node);
        index = scout->arrivals.count;
        ARRAY_PUSH(scout->arena, &scout->arrivals, arrival);
        scout->latest[arrival.node] = index + 1;
    } else if (arrival.tick < scout->arrivals.items[index].tick) {
        arrival.next = scout->arrivals.items[index].next;
        scout->arrivals.items[index] = arrival;
    } else {
        return;
    }
    ARRAY_RESERVE(scout->arena, &scout->queue, scout->queue.count + 1);
    heap_push(&(Heap){scout->queue.items, scout->queue.count++}, queue_key(scout, index));
}

// Sets off once for each lull at the far end that it can get into.
static void take(Scout *scout, int parent, Lull departures, const Course *course) {
    for (Ticks departure;
         (departure = danger_departure(scout->danger, course->touches, course->touch_count,
                                       departures)) != NEVER;) {
        const Ticks tick = departure + course->ticks;
        const Lull lull = danger_lull(scout->danger, course->to, tick);
        arrive(scout, (Arrival){course->to, lull, departure, tick, course->gait, course->passage,
                                .parent = parent});
        departures.first = int_max(lull.last + 1 - course->ticks, departure + 1);
    }
}

// Whether the node has been got to by this tick already, and is safe for as long as could matter.
static bool is_settled(const Scout *scout, NodeId node, Lull ticks) {
    for (int i = scout_first_at(scout, node); i != NO_ARRIVAL; i = scout->arrivals.items[i].next) {
        const Arrival *there = &scout->arrivals.items[i];
        if (there->tick <= ticks.first &&
            there->lull.last >= int_min(ticks.last, FORECAST_TICKS - 1)) {
            return true;
        }
    }
    return false;
}

static bool may_use(const Scout *scout, int gait) {
    return gait != GAIT_RUN || scout->may_run;
}

// The node that a long link passes, so that it does not jump a narrow cone; or else NO_NODE.
static NodeId node_between(Chart *chart, NodeId from, NodeId to) {
    const Point ends[] = {chart_position(chart, from), chart_position(chart, to)};
    return point_within(ends[0], ends[1], FIXED_MILLI(750))
               ? NO_NODE
               : chart_node(chart, lattice_nearest(point_scale(point_add(ends[0], ends[1]), 1, 2)));
}

static void take_link(Scout *scout, int parent, NodeId to) {
    const Arrival from = scout->arrivals.items[parent];
    const Stage *stage = scout->chart->stage;
    if (scout->prospect->of_node[to] == HOPELESS ||
        is_settled(scout, to, (Lull){from.tick, from.lull.last})) {
        return;
    }
    const Fixed length = effective_length(stage, chart_position(scout->chart, from.node),
                                          chart_position(scout->chart, to));
    const NodeId between = node_between(scout->chart, from.node, to);
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        const Ticks ticks = int_max(ticks_for(stage, length, (Gait)gait), 1);
        if (may_use(scout, gait) &&
            !is_settled(scout, to, (Lull){from.tick + ticks, from.lull.last + ticks})) {
            const Course course = {to,
                                   (Gait)gait,
                                   NULL,
                                   ticks,
                                   {{to, (Gait)gait, ticks / 4, ticks},
                                    {from.node, (Gait)gait, 0, ticks * 3 / 4},
                                    {between, (Gait)gait, ticks / 4, ticks * 3 / 4}},
                                   between == NO_NODE ? 2 : 3};
            take(scout, parent, (Lull){from.tick, from.lull.last}, &course);
        }
    }
}

// When the player is at the passage's stand, is across it, and is at the node beyond.
static void time_passage(const Chart *chart, const Passage *passage, Gait gait, Ticks ticks[3]) {
    const Stage *stage = chart->stage;
    ticks[0] =
        scout_travel_ticks(stage, chart_position(chart, passage->from), passage->stand, gait);
    ticks[1] = ticks[0] + (passage_is_leap(passage)
                               ? stage->tuning.player_leap + 1
                               : scout_travel_ticks(stage, passage->stand, passage->onward, gait));
    ticks[2] = ticks[1] +
               scout_travel_ticks(stage, passage->onward, chart_position(chart, passage->to), gait);
}

int scout_shut_door(const Scout *scout, const Passage *passage) {
    int nearest = NO_DOOR;
    Fixed least = INT32_MAX;
    for (int i = 0; i < PASSAGE_DOORS && passage->doors[i] != NO_DOOR; i++) {
        const Stage *stage = scout->chart->stage;
        const Door *door = &stage->level->doors.items[passage->doors[i]];
        const Wall wall = wall_between(door->a, door->b, 0);
        const Fixed distance = point_length(wall_offset_to(&wall, passage->stand));
        if (!state_flag(stage, scout->start, FLAG_DOOR_OPEN, passage->doors[i]) &&
            distance <= least) {
            nearest = passage->doors[i];
            least = distance;
        }
    }
    return nearest;
}

static void take_passage(Scout *scout, int parent, const Passage *passage) {
    const Arrival from = scout->arrivals.items[parent];
    if (scout_finds_shut(scout, passage) || scout->prospect->of_node[passage->to] == HOPELESS) {
        return;
    }
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        Ticks ticks[3];
        time_passage(scout->chart, passage, (Gait)gait, ticks);
        // A leap is upright, and a drop about as loud as running.
        const Gait landing = passage->kind == PASSAGE_DROP ? GAIT_RUN : GAIT_WALK;
        const Course course = {passage->to,
                               (Gait)gait,
                               passage,
                               int_max(ticks[2], 1),
                               {{passage->to, (Gait)gait, ticks[0], int_max(ticks[2], 1)},
                                {from.node, (Gait)gait, 0, ticks[!passage_is_leap(passage)]},
                                {passage->to, landing, ticks[0], ticks[1]}},
                               passage_is_leap(passage) ? 3 : 2};
        if (may_use(scout, gait)) {
            take(scout, parent, (Lull){from.tick, from.lull.last}, &course);
        }
    }
}

static void set_out(Scout *scout) {
    Chart *chart = scout->chart;
    const Point start = scout->start->player.position;
    NodeId nearby[MOST_FIRST_NODES];
    const int count = chart_nearby(chart, state_filter(chart->stage, scout->start, LAYER_BODY),
                                   start, nearby, MOST_FIRST_NODES);
    for (int i = 0; i < count; i++) {
        for (int gait = 0; gait < GAIT_COUNT; gait++) {
            const Ticks ticks = scout_travel_ticks(chart->stage, start,
                                                   chart_position(chart, nearby[i]), (Gait)gait);
            const Course course = {
                nearby[i], (Gait)gait, NULL, ticks, {{nearby[i], (Gait)gait, ticks / 4, ticks}}, 1};
            if (may_use(scout, gait) && scout->prospect->of_node[nearby[i]] != HOPELESS) {
                take(scout, NO_ARRIVAL, (Lull){0, 0}, &course);
            }
        }
    }
}

static void expand(Scout *scout, int index) {
    Chart *chart = scout->chart;
    const NodeId node = scout->arrivals.items[index].node;
    NodeId links[MOST_LINKS];
    bool is_lowest = true;
    for (int i = chart_links(chart, node, links) - 1; i >= 0; i--) {
        is_lowest &= scout->prospect->of_node[links[i]] >= scout->prospect->of_node[node];
        take_link(scout, index, links[i]);
    }
    for (PassageRange out = chart_passages_from(chart, node); out.first != out.end; out.first++) {
        is_lowest &= scout_finds_shut(scout, out.first) ||
                     scout->prospect->of_node[out.first->to] >= scout->prospect->of_node[node];
        take_passage(scout, index, out.first);
    }
    if (is_lowest && scout->goal_tick == NEVER) {
        scout->goal_tick = scout->arrivals.items[index].tick;
    }
}

void scout_search(Scout *scout, const State *start, const Prospect *prospect, bool may_run) {
    for (int i = 0; i < scout->arrivals.count; i++) {
        scout->latest[scout->arrivals.items[i].node] = 0;
    }
    scout->arrivals.count = scout->queue.count = 0;
    scout->start = start;
    scout->prospect = prospect;
    scout->may_run = may_run;
    scout->goal_tick = NEVER;
    scout->ran_out_of_room = false;
    set_out(scout);
    uint64_t last_key = UINT64_MAX;
    while (scout->queue.count > 0 && !scout->ran_out_of_room && scout->queue.items[0] < last_key &&
           patience_spend(scout->patience, 12)) {
        const uint64_t key = heap_pop(&(Heap){scout->queue.items, scout->queue.count--});
        const int index = (int)(key & INT32_MAX);
        if (key == queue_key(scout, index)) {
            expand(scout, index);
        }
        if (last_key == UINT64_MAX && scout->goal_tick != NEVER) {
            last_key = key + ((uint64_t)FURTHER_TICKS << 32);
        }
        scout->ran_out_of_room = scout->arrivals.count >= MOST_ARRIVALS;
    }
}

// Adds them in reverse.
static void add_waypoints(Arena *arena, const Scout *scout, const Arrival *arrival,
                          WaypointList *list) {
    const Passage *passage = arrival->passage;
    Waypoint end = {chart_position(scout->chart, arrival->node),
                    arrival->node,
                    arrival->lull,
                    arrival->departure,
                    arrival->tick,
                    .gait = arrival->gait};
    if (!passage) {
        ARRAY_PUSH(arena, list, end);
        return;
    }
    Ticks ticks[3];
    time_passage(scout->chart, passage, arrival->gait, ticks);
    const Ticks start = arrival->departure;
    end.departure = start + ticks[1];
    ARRAY_PUSH(arena, list, end);
    ARRAY_PUSH(arena, list,
               (Waypoint){passage->onward, passage->to, arrival->lull, start + ticks[0],
                          start + ticks[1], arrival->gait, passage_is_leap(passage)});
    ARRAY_PUSH(arena, list,
               (Waypoint){passage->stand, passage->from,
                          scout->arrivals.items[arrival->parent].lull, start, start + ticks[0],
                          .gait = arrival->gait});
}

WaypointList scout_waypoints(Arena *arena, const Scout *scout, int arrival, Point place) {
    WaypointList list = {0};
    const Arrival *arrivals = scout->arrivals.items;
    if (arrival != NO_ARRIVAL) {
        const Arrival *last = &arrivals[arrival];
        const Point from = chart_position(scout->chart, last->node);
        const Ticks ticks = scout_travel_ticks(scout->chart->stage, from, place, last->gait);
        if (!point_equal(from, place)) {
            ARRAY_PUSH(arena, &list,
                       (Waypoint){place, last->node, last->lull, last->tick, last->tick + ticks,
                                  .gait = last->gait});
        }
    }
    for (int i = arrival; i != NO_ARRIVAL; i = arrivals[i].parent) {
        add_waypoints(arena, scout, &arrivals[i], &list);
    }
    // The player is already on the first node, or as good as.
    Waypoint start = {scout->start->player.position, .node = NO_NODE};
    if (list.count > 0 &&
        point_within(list.items[list.count - 1].place, start.place, FIXED_ONE / 4)) {
        start.lull = list.items[list.count - 1].lull;
    }
    ARRAY_PUSH(arena, &list, start);
    for (int i = 0; i < list.count / 2; i++) {
        const Waypoint swapped = list.items[i];
        list.items[i] = list.items[list.count - 1 - i];
        list.items[list.count - 1 - i] = swapped;
    }
    return list;
}
