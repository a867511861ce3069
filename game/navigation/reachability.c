#include "game/navigation/reachability.h"

#include "game/navigation/passages.h"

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
typedef struct Frontier {
    Arena arena;
    ARRAY(const Passage *) passages;
} Frontier;

static int map_region(Reachability *reachability, NodeId first, Frontier *frontier) {
    Regions *regions = reachability->regions;
    const int region = regions->list.count;
    ARRAY_PUSH(regions->arena, &regions->list, (Region){0});
    reachability->region_of[first] = region;
    regions->queue.count = 0;
    ARRAY_PUSH(regions->arena, &regions->queue, first);
    while (regions->queue.count > 0 && budget_spend(reachability->budget, 8)) {
        const NodeId node = regions->queue.items[--regions->queue.count];
        NodeId links[MOST_LINKS];
        for (int i = nav_links_beyond(reachability->nav, node, reachability->region_of, links) - 1;
             i >= 0; i--) {
            reachability->region_of[links[i]] = region;
            ARRAY_PUSH(regions->arena, &regions->queue, links[i]);
        }
        for (PassageRange out = nav_passages_from(reachability->nav, node); out.first != out.end;) {
            ARRAY_PUSH(&frontier->arena, &frontier->passages, out.first++);
        }
    }
    return region;
}

static void add_crossing(const Reachability *reachability, const Passage *passage) {
    Regions *regions = reachability->regions;
    const int from = reachability->region_of[passage->from];
    const int to = reachability->region_of[passage->to];
    int *out = &regions->list.items[from].first[FORWARD];
    int *in = &regions->list.items[to].first[BACKWARD];
    const Crossing crossing = {{to, from},
                               {*out, *in},
                               {nav_key_for(reachability->nav, passage->doors[0]),
                                nav_key_for(reachability->nav, passage->doors[1])}};
    const Crossing *latest = &regions->crossings.items[*out];
    if (from != to && (latest->ends[FORWARD] != to ||
                       memcmp(latest->keys, crossing.keys, sizeof crossing.keys) != 0)) {
        ARRAY_PUSH(regions->arena, &regions->crossings, crossing);
        *out = *in = regions->crossings.count - 1;
    }
}

// Follows the passages that lead on from what is mapped, and from all that they lead to.
static void map_onward(Reachability *reachability) {
    const PassageList *passages = &reachability->nav->passages;
    Regions *regions = reachability->regions;
    Frontier frontier = {0};
    for (int i = 0; i < passages->count; i++) {
        if (reachability->region_of[passages->items[i].from] != NO_REGION) {
            ARRAY_PUSH(&frontier.arena, &frontier.passages, &passages->items[i]);
        }
    }
    // The crossings are all made afresh, so that none is there twice.
    regions->crossings.count = 1;
    for (int i = 0; i < regions->list.count; i++) {
        memset(regions->list.items[i].first, 0, sizeof regions->list.items[i].first);
    }
    for (int i = 0; i < frontier.passages.count && !reachability->budget->is_spent; i++) {
        const Passage *passage = frontier.passages.items[i];
        if (reachability->region_of[passage->to] == NO_REGION) {
            map_region(reachability, passage->to, &frontier);
        }
        add_crossing(reachability, passage);
    }
    budget_spend(reachability->budget, passages->count / 4);
    arena_free(&frontier.arena);
}

static bool is_faultless(Reachability *reachability) {
    bool *held = ARENA_NEW(reachability->regions->arena, bool, reachability->goals.list.count);
    const bool can_win = reachability_can_win(reachability, reachability->start, held);
    reachability_explore(reachability, reachability->start, NO_KEY, held);
    return can_win && goals_hold_all(&reachability->goals, held);
}

// Before a level is blamed, a closer look is taken. New regions may call for another.
static void map_awkward_passages(Reachability *reachability) {
    // Enough for a thousand or so ledges. On a map with more, the plain look has to do.
    enum { MOST_WORK = 20000000 };
    const int64_t last_work = reachability->budget->work + MOST_WORK;
    Arena scratch = {0};
    bool *tried = ARENA_NEW(&scratch, bool, reachability->nav->stage->walls.list.count);
    for (int known = 0;
         known < reachability->regions->list.count && !reachability->budget->is_spent;) {
        known = reachability->regions->list.count;
        passages_find_awkward(reachability->regions->arena, reachability->nav, reachability->budget,
                              reachability->region_of, tried, last_work);
        map_onward(reachability);
    }
    arena_free(&scratch);
}

static Reachability *map_by_doors(Arena *arena, const Stage *stage, Budget *budget) {
    NavGraph *nav = nav_new(arena, stage);
    Reachability *reachability = ARENA_NEW(arena, Reachability, 1);
    *reachability = (Reachability){nav, goals_find(arena, nav, budget), budget,
                                   ARENA_NEW(arena, int32_t, nav_node_count(nav)),
                                   .regions = ARENA_NEW(arena, Regions, 1)};
    reachability->regions->arena = arena;
    ARRAY_PUSH(arena, &reachability->regions->list, (Region){0});
    ARRAY_PUSH(arena, &reachability->regions->crossings, (Crossing){0});

    const NodeId first = nav_start(nav);
    if (first != NO_NODE) {
        // The graph has no passages yet, so nothing is added to this.
        reachability->start = map_region(reachability, first, &(Frontier){0});
    }
    passages_find_doors(arena, nav, budget);
    map_onward(reachability);
    return reachability;
}

void reachability_complete(Reachability *reachability) {
    if (reachability->is_complete) {
        return;
    }
    reachability->is_complete = true;
    passages_find_leaps_and_gaps(reachability->regions->arena, reachability->nav,
                                 reachability->budget);
    map_onward(reachability);
    if (!is_faultless(reachability)) {
        map_awkward_passages(reachability);
    }
}

Reachability *reachability_new(Arena *arena, const Stage *stage, Budget *budget) {
    Reachability *reachability = map_by_doors(arena, stage, budget);
    reachability_complete(reachability);
    return reachability;
}

Reachability *reachability_new_enough(Arena *arena, const Stage *stage, Budget *budget) {
    Reachability *reachability = map_by_doors(arena, stage, budget);
    if (!is_faultless(reachability)) {
        reachability_complete(reachability);
    }
    return reachability;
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
static void flood(Reachability *reachability, int start, Direction direction, const bool *held,
                  int barred) {
    Regions *regions = reachability->regions;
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
    budget_spend(reachability->budget, regions->queue.count + reachability->goals.list.count);
}

bool reachability_reached(const Reachability *reachability, NodeId node) {
    return is_flooded(reachability->regions, reachability->region_of[node], FORWARD);
}

// Takes all that the floods reached, and says whether a key was among it.
static bool gather(const Reachability *reachability, bool with_way_back, bool *held) {
    bool found_key = false;
    for (int i = 0; i < reachability->goals.list.count; i++) {
        const Goal *goal = &reachability->goals.list.items[i];
        for (int j = goal->first; j < goal->end && !held[i]; j++) {
            const NodeId node = reachability->goals.approaches.items[j].node;
            held[i] = reachability_reached(reachability, node) &&
                      (!with_way_back ||
                       is_flooded(reachability->regions, reachability->region_of[node], BACKWARD));
            found_key |= held[i] && goal->kind == THING_KEY;
        }
    }
    return found_key;
}

void reachability_flood(Reachability *reachability, int region, const bool *held) {
    flood(reachability, region, FORWARD, held, NO_KEY);
}

void reachability_explore(Reachability *reachability, int region, int barred, bool *held) {
    do {
        flood(reachability, region, FORWARD, held, barred);
    } while (gather(reachability, false, held) && !reachability->budget->is_spent);
}

bool reachability_need_key(Reachability *reachability, int key, bool *held) {
    reachability_explore(reachability, reachability->start, key, held);
    return !goals_make_a_win(&reachability->goals, held);
}

// A step of the search for an order: where a one-way crossing has left the player, and with what.
typedef struct Descent {
    int region;
    const bool *held;
} Descent;

typedef struct OrderSearch {
    Arena arena;
    ARRAY(Descent) descents;
    size_t held_size;
    bool *hoped, *held; // working memory, though `held` is given up to any descent that needs it
} OrderSearch;

static bool *copy_held(OrderSearch *order, const bool *held) {
    return memcpy(arena_alloc(&order->arena, order->held_size, 1), held, order->held_size);
}

static void add_descent(const Reachability *reachability, OrderSearch *order, Descent descent) {
    budget_spend(reachability->budget, order->descents.count / 16);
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
static bool try_descent(Reachability *reachability, OrderSearch *order, Descent descent) {
    bool *hoped = memcpy(order->hoped, descent.held, order->held_size);
    reachability_explore(reachability, descent.region, NO_KEY, hoped);
    if (!goals_make_a_win(&reachability->goals, hoped)) {
        return false;
    }
    const Regions *regions = reachability->regions;
    bool *held = memcpy(order->held, descent.held, order->held_size);
    do {
        flood(reachability, descent.region, BACKWARD, held, NO_KEY);
        flood(reachability, descent.region, FORWARD, held, NO_KEY);
    } while (gather(reachability, true, held) && !reachability->budget->is_spent);
    if (goals_make_a_win(&reachability->goals, held)) {
        return true;
    }
    for (int i = 0; i < reachability->goals.list.count; i++) {
        held[i] &= reachability->goals.list.items[i].kind != THING_EXIT;
    }
    for (int i = 1; i < regions->crossings.count; i++) {
        const Crossing *crossing = &regions->crossings.items[i];
        const int from = crossing->ends[BACKWARD];
        if (is_flooded(regions, from, FORWARD) && is_flooded(regions, from, BACKWARD) &&
            !is_flooded(regions, crossing->ends[FORWARD], BACKWARD) &&
            is_open(crossing, held, NO_KEY)) {
            add_descent(reachability, order, (Descent){crossing->ends[FORWARD], held});
        }
    }
    if (order->descents.items[order->descents.count - 1].held == held) {
        order->held = copy_held(order, held);
    }
    budget_spend(reachability->budget, regions->crossings.count / 16);
    return false;
}

bool reachability_can_win(Reachability *reachability, int region, const bool *held) {
    OrderSearch order = {.held_size = (size_t)reachability->goals.list.count * sizeof(bool)};
    order.hoped = copy_held(&order, held);
    order.held = copy_held(&order, held);
    bool wins = false;
    add_descent(reachability, &order, (Descent){region, held});
    for (int i = 0; i < order.descents.count && !wins && !reachability->budget->is_spent; i++) {
        wins = try_descent(reachability, &order, order.descents.items[i]);
    }
    arena_free(&order.arena);
    return wins;
}
