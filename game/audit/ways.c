#include "game/audit/ways.h"

#include "game/audit/passages.h"

#include <string.h>

typedef enum Direction { FORWARD, BACKWARD, DIRECTION_COUNT } Direction;

// It is in two lists: of the crossings out of one region, and of those into another.
typedef struct Crossing {
    int ends[DIRECTION_COUNT]; // where it leads, going each way
    int next[DIRECTION_COUNT]; // or 0
    int keys[PASSAGE_DOORS];
} Crossing;

typedef struct Region {
    int first[DIRECTION_COUNT];
    int floods[DIRECTION_COUNT]; // the latest to reach it
} Region;

typedef ARRAY(int) IntList;

struct Regions {
    Arena *arena;
    ARRAY(Region) list;        // from 1
    ARRAY(Crossing) crossings; // from 1
    int floods[DIRECTION_COUNT];
    IntList queue;
};

// The passages that lead on from mapped regions, and are yet to be followed.
typedef struct Onward {
    Arena arena;
    ARRAY(const Passage *) passages;
} Onward;

static int map_region(Ways *ways, NodeId first, Onward *onward) {
    Regions *regions = ways->regions;
    const int region = regions->list.count;
    ARRAY_PUSH(regions->arena, &regions->list, (Region){0});
    ways->region_of[first] = region;
    regions->queue.count = 0;
    ARRAY_PUSH(regions->arena, &regions->queue, first);
    while (regions->queue.count > 0 && patience_spend(ways->patience, 8)) {
        const NodeId node = regions->queue.items[--regions->queue.count];
        NodeId links[MOST_LINKS];
        for (int i = chart_links_beyond(ways->chart, node, ways->region_of, links) - 1; i >= 0;
             i--) {
            ways->region_of[links[i]] = region;
            ARRAY_PUSH(regions->arena, &regions->queue, links[i]);
        }
        for (PassageRange out = chart_passages_from(ways->chart, node); out.first != out.end;) {
            ARRAY_PUSH(&onward->arena, &onward->passages, out.first++);
        }
    }
    return region;
}

static void add_crossing(const Ways *ways, const Passage *passage) {
    Regions *regions = ways->regions;
    const int from = ways->region_of[passage->from];
    const int to = ways->region_of[passage->to];
    int *out = &regions->list.items[from].first[FORWARD];
    int *in = &regions->list.items[to].first[BACKWARD];
    const Crossing crossing = {{to, from},
                               {*out, *in},
                               {chart_key_for(ways->chart, passage->doors[0]),
                                chart_key_for(ways->chart, passage->doors[1])}};
    const Crossing *latest = &regions->crossings.items[*out];
    if (from != to && (latest->ends[FORWARD] != to ||
                       memcmp(latest->keys, crossing.keys, sizeof crossing.keys) != 0)) {
        ARRAY_PUSH(regions->arena, &regions->crossings, crossing);
        *out = *in = regions->crossings.count - 1;
    }
}

// Follows the passages that lead on from what is mapped, and from all that they lead to.
static void map_onward(Ways *ways) {
    const PassageList *passages = &ways->chart->passages;
    Regions *regions = ways->regions;
    Onward onward = {0};
    for (int i = 0; i < passages->count; i++) {
        if (ways->region_of[passages->items[i].from] != NO_REGION) {
            ARRAY_PUSH(&onward.arena, &onward.passages, &passages->items[i]);
        }
    }
    // The crossings are all made afresh, so that none is there twice.
    regions->crossings.count = 1;
    for (int i = 0; i < regions->list.count; i++) {
        memset(regions->list.items[i].first, 0, sizeof regions->list.items[i].first);
    }
    for (int i = 0; i < onward.passages.count && !ways->patience->is_lost; i++) {
        const Passage *passage = onward.passages.items[i];
        if (ways->region_of[passage->to] == NO_REGION) {
            map_region(ways, passage->to, &onward);
        }
        add_crossing(ways, passage);
    }
    patience_spend(ways->patience, passages->count / 4);
    arena_free(&onward.arena);
}

static bool is_faultless(Ways *ways) {
    bool *held = ARENA_NEW(ways->regions->arena, bool, ways->goals.list.count);
    const bool can_win = ways_can_win(ways, ways->start, held);
    ways_explore(ways, ways->start, NO_KEY, held);
    return can_win && goals_hold_keys_and_exits(&ways->goals, held);
}

// Before a level is blamed, a closer look is taken. New regions may call for another.
static void map_awkward_ways(Ways *ways) {
    // Enough for a thousand or so ledges. On a map with more, the plain look has to do.
    enum { MOST_WORK = 20000000 };
    const int64_t last_work = ways->patience->work + MOST_WORK;
    Arena scratch = {0};
    bool *tried = ARENA_NEW(&scratch, bool, ways->chart->stage->walls.list.count);
    for (int known = 0; known < ways->regions->list.count && !ways->patience->is_lost;) {
        known = ways->regions->list.count;
        passages_find_awkward(ways->regions->arena, ways->chart, ways->patience, ways->region_of,
                              tried, last_work);
        map_onward(ways);
    }
    arena_free(&scratch);
}

static Ways *map_by_doors(Arena *arena, const Stage *stage, Patience *patience) {
    Chart *chart = chart_new(arena, stage);
    Ways *ways = ARENA_NEW(arena, Ways, 1);
    *ways = (Ways){chart, goals_find(arena, chart, patience), patience,
                   ARENA_NEW(arena, int32_t, chart_node_count(chart)),
                   .regions = ARENA_NEW(arena, Regions, 1)};
    ways->regions->arena = arena;
    ARRAY_PUSH(arena, &ways->regions->list, (Region){0});
    ARRAY_PUSH(arena, &ways->regions->crossings, (Crossing){0});

    const NodeId first = chart_start(chart);
    if (first != NO_NODE) {
        // The chart has no passages yet, so nothing is added to this.
        ways->start = map_region(ways, first, &(Onward){0});
    }
    passages_find_doors(arena, chart, patience);
    map_onward(ways);
    return ways;
}

void ways_complete(Ways *ways) {
    if (ways->is_complete) {
        return;
    }
    ways->is_complete = true;
    passages_find_leaps_and_gaps(ways->regions->arena, ways->chart, ways->patience);
    map_onward(ways);
    if (!is_faultless(ways)) {
        map_awkward_ways(ways);
    }
}

Ways *ways_new(Arena *arena, const Stage *stage, Patience *patience) {
    Ways *ways = map_by_doors(arena, stage, patience);
    ways_complete(ways);
    return ways;
}

Ways *ways_new_enough(Arena *arena, const Stage *stage, Patience *patience) {
    Ways *ways = map_by_doors(arena, stage, patience);
    if (!is_faultless(ways)) {
        ways_complete(ways);
    }
    return ways;
}

// Keys come first among the goals, so a key's index is its goal's.
static bool is_open(const Crossing *crossing, const bool *held, int barred) {
    for (int i = 0; i < PASSAGE_DOORS; i++) {
        const int key = crossing->keys[i];
        if (key != NO_KEY && (!held[key] || key == barred)) {
            return false;
        }
    }
    return true;
}

static bool is_flooded(const Regions *regions, int region, Direction direction) {
    return regions->list.items[region].floods[direction] == regions->floods[direction];
}

// It leaves the regions that it reached in the queue.
static void flood(Ways *ways, int start, Direction direction, const bool *held, int barred) {
    Regions *regions = ways->regions;
    regions->floods[direction]++;
    regions->queue.count = 0;
    if (start != NO_REGION) {
        regions->list.items[start].floods[direction] = regions->floods[direction];
        ARRAY_PUSH(regions->arena, &regions->queue, start);
    }
    for (int i = 0; i < regions->queue.count; i++) {
        int next = regions->list.items[regions->queue.items[i]].first[direction];
        for (; next != 0; next = regions->crossings.items[next].next[direction]) {
            const Crossing *crossing = &regions->crossings.items[next];
            const int end = crossing->ends[direction];
            if (is_open(crossing, held, barred) && !is_flooded(regions, end, direction)) {
                regions->list.items[end].floods[direction] = regions->floods[direction];
                ARRAY_PUSH(regions->arena, &regions->queue, end);
            }
        }
    }
    patience_spend(ways->patience, regions->queue.count + ways->goals.list.count);
}

bool ways_reached(const Ways *ways, NodeId node) {
    return is_flooded(ways->regions, ways->region_of[node], FORWARD);
}

// Takes all that the floods reached, and says whether a key was among it.
static bool gather(const Ways *ways, bool with_way_back, bool *held) {
    bool found_key = false;
    for (int i = 0; i < ways->goals.list.count; i++) {
        const Goal *goal = &ways->goals.list.items[i];
        for (int j = goal->first; j < goal->end && !held[i]; j++) {
            const NodeId node = ways->goals.approaches.items[j].node;
            held[i] =
                ways_reached(ways, node) &&
                (!with_way_back || is_flooded(ways->regions, ways->region_of[node], BACKWARD));
            found_key |= held[i] && goal->kind == GOAL_KEY;
        }
    }
    return found_key;
}

void ways_flood(Ways *ways, int region, const bool *held) {
    flood(ways, region, FORWARD, held, NO_KEY);
}

void ways_explore(Ways *ways, int region, int barred, bool *held) {
    do {
        flood(ways, region, FORWARD, held, barred);
    } while (gather(ways, false, held) && !ways->patience->is_lost);
}

bool ways_need_key(Ways *ways, int key, bool *held) {
    ways_explore(ways, ways->start, key, held);
    return !goals_make_a_win(&ways->goals, held);
}

// A step of the search for an order: where a one-way crossing has left the player, and with what.
typedef struct Descent {
    int region;
    const bool *held;
} Descent;

typedef struct Order {
    Arena arena;
    ARRAY(Descent) descents;
    size_t held_size;
    bool *hoped, *held; // working memory, though `held` is given up to any descent that needs it
} Order;

static bool *copy_held(Order *order, const bool *held) {
    return memcpy(arena_alloc(&order->arena, order->held_size, 1), held, order->held_size);
}

static void add_descent(const Ways *ways, Order *order, Descent descent) {
    patience_spend(ways->patience, order->descents.count / 16);
    for (int i = 0; i < order->descents.count; i++) {
        if (order->descents.items[i].region == descent.region &&
            memcmp(order->descents.items[i].held, descent.held, order->held_size) == 0) {
            return;
        }
    }
    ARRAY_PUSH(&order->arena, &order->descents, descent);
}

// Takes all that can be had with a way back, and says whether that wins. If not, the one-way
// crossings out of there are the next to try.
static bool try_descent(Ways *ways, Order *order, Descent descent) {
    bool *hoped = memcpy(order->hoped, descent.held, order->held_size);
    ways_explore(ways, descent.region, NO_KEY, hoped);
    if (!goals_make_a_win(&ways->goals, hoped)) {
        return false;
    }
    const Regions *regions = ways->regions;
    bool *held = memcpy(order->held, descent.held, order->held_size);
    do {
        flood(ways, descent.region, BACKWARD, held, NO_KEY);
        flood(ways, descent.region, FORWARD, held, NO_KEY);
    } while (gather(ways, true, held) && !ways->patience->is_lost);
    if (goals_make_a_win(&ways->goals, held)) {
        return true;
    }
    for (int i = 0; i < ways->goals.list.count; i++) {
        held[i] &= ways->goals.list.items[i].kind != GOAL_EXIT;
    }
    for (int i = 1; i < regions->crossings.count; i++) {
        const Crossing *crossing = &regions->crossings.items[i];
        const int from = crossing->ends[BACKWARD];
        if (is_flooded(regions, from, FORWARD) && is_flooded(regions, from, BACKWARD) &&
            !is_flooded(regions, crossing->ends[FORWARD], BACKWARD) &&
            is_open(crossing, held, NO_KEY)) {
            add_descent(ways, order, (Descent){crossing->ends[FORWARD], held});
        }
    }
    if (order->descents.items[order->descents.count - 1].held == held) {
        order->held = copy_held(order, held);
    }
    patience_spend(ways->patience, regions->crossings.count / 16);
    return false;
}

bool ways_can_win(Ways *ways, int region, const bool *held) {
    Order order = {.held_size = (size_t)ways->goals.list.count * sizeof(bool)};
    order.hoped = copy_held(&order, held);
    order.held = copy_held(&order, held);
    bool wins = false;
    add_descent(ways, &order, (Descent){region, held});
    for (int i = 0; i < order.descents.count && !wins && !ways->patience->is_lost; i++) {
        wins = try_descent(ways, &order, order.descents.items[i]);
    }
    arena_free(&order.arena);
    return wins;
}
