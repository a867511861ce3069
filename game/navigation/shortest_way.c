#include "game/navigation/shortest_way.h"

#include "engine/base/heap.h"
#include "game/sim/movement.h"
#include "game/sim/triggers.h"

#include <assert.h>
#include <string.h>

enum { NO_TIP = -1, MOST_GOALS = 64, NODE_WORK = 12 };

#define ENDLESS INT32_MAX

// The end of a way. Ways that start alike share their earlier tips.
typedef struct WayEnd {
    Bend bend;
    Fixed length;
    int before;
} WayEnd;

typedef struct NodeState {
    Fixed length;
    int tip; // from which the node is in a straight line
    bool is_settled;
} NodeState;

// The shortest way to one goal.
typedef struct Leg {
    int tip; // or NO_TIP
    Approach approach;
} Leg;

// The legs to every goal from one place, with certain doors to be opened.
typedef struct LegTable {
    Approach from;
    const bool *opens; // for each door
    Leg *legs;
} LegTable;

typedef struct Order {
    Fixed length;
    int count;
    int tips[MOST_GOALS]; // of its legs
} Order;

typedef struct Search {
    Arena arena;
    NavGraph *nav;
    Budget *budget;
    const Goals *goals;
    const BarredPassages *barred;
    ARRAY(WayEnd) tips;
    ARRAY(LegTable) tables;
    NodeState *states; // these two are of the flood in hand
    Heap heap;
    Order best;
} Search;

static Fixed length_by(const Search *search, int tip, Point place) {
    const WayEnd *from = &search->tips.items[tip];
    return from->length + point_distance(from->bend.place, place);
}

static int extend(Search *search, int tip, Bend bend) {
    const WayEnd next = {bend, tip == NO_TIP ? 0 : length_by(search, tip, bend.place), tip};
    ARRAY_PUSH(&search->arena, &search->tips, next);
    return search->tips.count - 1;
}

// The tip from which to go on to a place beside a node. It bends at the node only if it must.
static int tip_toward(Search *search, NodeId node, Point place) {
    const int tip = search->states[node].tip;
    return nav_is_clear(search->nav, search->tips.items[tip].bend.place, place)
               ? tip
               : extend(search, tip, (Bend){.place = nav_position(search->nav, node)});
}

static bool would_shorten(const Search *search, int tip, NodeId node) {
    const NodeState *state = &search->states[node];
    return !state->is_settled &&
           length_by(search, tip, nav_position(search->nav, node)) < state->length;
}

static void offer(Search *search, int tip, NodeId node) {
    if (would_shorten(search, tip, node)) {
        const Fixed length = length_by(search, tip, nav_position(search->nav, node));
        search->states[node] = (NodeState){length, tip, false};
        heap_push(&search->heap, (uint64_t)length << 32 | (uint32_t)node);
    }
}

static bool may_cross(const Search *search, const Passage *passage, const bool *held) {
    for (int i = 0; i < search->barred->count; i++) {
        if (search->barred->items[i] == passage) {
            return false;
        }
    }
    return goals_let_through(search->goals, held, passage->doors);
}

static void go_on_from(Search *search, NodeId node, const bool *held) {
    NodeId links[MOST_LINKS];
    const int count = nav_links(search->nav, node, links);
    for (int i = 0; i < count; i++) {
        if (would_shorten(search, search->states[node].tip, links[i])) {
            const Point place = nav_position(search->nav, links[i]);
            offer(search, tip_toward(search, node, place), links[i]);
        }
    }
    const PassageRange passages = nav_passages_from(search->nav, node);
    for (const Passage *passage = passages.first; passage != passages.end; passage++) {
        if (!search->states[passage->to].is_settled && may_cross(search, passage, held)) {
            const int stand = extend(search, tip_toward(search, node, passage->stand),
                                     (Bend){.place = passage->stand});
            offer(search, extend(search, stand, (Bend){passage->onward, .passage = passage}),
                  passage->to);
        }
    }
}

static void flood(Search *search, Approach from, const bool *held) {
    for (int i = 0; i < nav_node_count(search->nav); i++) {
        search->states[i] = (NodeState){ENDLESS, NO_TIP, false};
    }
    offer(search, extend(search, NO_TIP, (Bend){.place = from.point}), from.node);
    while (search->heap.count > 0 && budget_spend(search->budget, NODE_WORK)) {
        const NodeId node = (NodeId)(uint32_t)heap_pop(&search->heap);
        if (!search->states[node].is_settled) {
            search->states[node].is_settled = true;
            go_on_from(search, node, held);
        }
    }
}

static Leg leg_to(Search *search, const Goal *goal) {
    Leg leg = {.tip = NO_TIP};
    for (int i = goal->first; i < goal->end; i++) {
        const Approach approach = search->goals->approaches.items[i];
        if (!search->states[approach.node].is_settled) {
            continue;
        }
        const int tip = tip_toward(search, approach.node, approach.point);
        if (leg.tip == NO_TIP ||
            length_by(search, tip, approach.point) < search->tips.items[leg.tip].length) {
            leg = (Leg){extend(search, tip, (Bend){approach.point, .goal = goal}), approach};
        }
    }
    return leg;
}

static const Leg *legs_from(Search *search, Approach from, const bool *held) {
    const int doors = search->goals->level->things[THING_DOOR].count;
    bool *opens = ARENA_NEW(&search->arena, bool, doors + 1);
    for (int i = 0; i < doors; i++) {
        opens[i] = goals_door_opens(search->goals, held, i, NO_GOAL);
    }
    for (int i = 0; i < search->tables.count; i++) {
        const LegTable *table = &search->tables.items[i];
        if (point_equal(table->from.point, from.point) &&
            memcmp(table->opens, opens, (size_t)doors) == 0) {
            return table->legs;
        }
    }
    flood(search, from, held);
    Leg *legs = ARENA_NEW(&search->arena, Leg, search->goals->list.count);
    for (int i = 0; i < search->goals->list.count; i++) {
        legs[i] = leg_to(search, &search->goals->list.items[i]);
    }
    ARRAY_PUSH(&search->arena, &search->tables, (LegTable){from, opens, legs});
    return legs;
}

static bool is_worth_a_detour(const Goal *goal) {
    return goal->kind == THING_EXIT || goal->is_needed || (goal->opens && goal->way != GOAL_ALARM);
}

// A room that the leg only passes through may still bar a door behind the runner.
static void enter_rooms(const Search *search, const WayEnd *end, bool *held) {
    enum { SAMPLES = 64 };
    const Goals *goals = search->goals;
    if (end->before == NO_TIP) {
        return;
    }
    const WayEnd *before = &search->tips.items[end->before];
    enter_rooms(search, before, held);
    const Point stride = point_sub(end->bend.place, before->bend.place);
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        for (int sample = 1; goal->way == GOAL_ENTER && sample <= SAMPLES; sample++) {
            const Point place = point_add(before->bend.place, point_scale(stride, sample, SAMPLES));
            if (trigger_room_holds(goals->level,
                                   &goals->level->triggers.items[goal->triggers.first], place)) {
                goals_take(goals, held, i);
            }
        }
    }
}

// A level has few enough things to try every order of them.
static void try_orders(Search *search, Approach from, const bool *held, const Order *so_far) {
    const Goals *goals = search->goals;
    const Leg *legs = legs_from(search, from, held);
    for (int i = 0; i < goals->list.count; i++) {
        if (held[i] || legs[i].tip == NO_TIP || !is_worth_a_detour(&goals->list.items[i])) {
            continue;
        }
        Order order = *so_far;
        order.length += search->tips.items[legs[i].tip].length;
        order.tips[order.count++] = legs[i].tip;
        if (order.length >= search->best.length) {
            continue;
        }
        if (goals->list.items[i].kind != THING_EXIT) {
            bool *next = goals_copy_held(&search->arena, goals, held);
            enter_rooms(search, &search->tips.items[legs[i].tip], next);
            goals_take(goals, next, i);
            try_orders(search, legs[i].approach, next, &order);
        } else if (goals_open_the_exits(goals, held)) {
            search->best = order;
        }
    }
}

static void add_bends(Arena *arena, const Search *search, int tip, Way *way) {
    if (tip != NO_TIP) {
        add_bends(arena, search, search->tips.items[tip].before, way);
        ARRAY_PUSH(arena, way, search->tips.items[tip].bend);
    }
}

Way shortest_way(Arena *arena, const Reachability *reachability, const BarredPassages *barred) {
    NavGraph *nav = reachability->nav;
    Search search = {.nav = nav,
                     reachability->budget,
                     &reachability->goals,
                     barred,
                     .best = {.length = ENDLESS}};
    assert(reachability->goals.list.count <= MOST_GOALS && "raise MOST_GOALS");
    search.states = ARENA_NEW(&search.arena, NodeState, nav_node_count(nav));
    search.heap.keys =
        ARENA_NEW(&search.arena, uint64_t, nav_node_count(nav) * MOST_LINKS + nav->passages.count);

    const Point start =
        movement_settle(nav->stage, nav->state, nav->stage->level->start, nav->body.radius);
    const NodeId first = nav_nearest(nav, nav->body.filter, start);
    if (first != NO_NODE) {
        try_orders(&search, (Approach){first, start, .after = NO_GOAL},
                   goals_copy_held(&search.arena, search.goals, NULL), &(Order){0});
    }
    Way way = {0};
    for (int i = 0; i < search.best.count && !search.budget->is_spent; i++) {
        add_bends(arena, &search, search.best.tips[i], &way);
    }
    arena_free(&search.arena);
    return way;
}
