#include "game/solve/heuristic.h"

#include "engine/base/heap.h"
#include "game/sim/player.h"

#include <string.h>

enum {
    // What each thing still to fetch is reckoned to cost, beside the way to it.
    TICKS_PER_THING = 10 * TICKS_PER_SECOND,
    TICKS_PER_PASSAGE = TICKS_PER_SECOND / 2,
    // With more goals than this, their order is not thought about.
    MOST_GOALS_TO_ORDER = 48,
};

typedef struct Reckoning {
    Arena arena;
    Reachability *reachability;
    const bool *held;
    bool *trial;
    bool *needed; // for a win, and not yet held
    ARRAY(uint64_t) queue;
} Reckoning;

static int32_t running_ticks(const NavGraph *nav, Point from, Point to) {
    const Fixed speed = player_top_speed(&nav->stage->tuning);
    return int_max(fixed_scale(point_distance(from, to), TICKS_PER_SECOND, speed), 1);
}

static bool *fresh_trial(const Reckoning *reckoning) {
    return memcpy(reckoning->trial, reckoning->held,
                  (size_t)reckoning->reachability->goals.list.count * sizeof(bool));
}

// From one goal to the nearest that is still needed, and so on, and at last to an exit.
static int32_t tour_from(const Reckoning *reckoning, int first) {
    const Reachability *reachability = reckoning->reachability;
    const Goal *goals = reachability->goals.list.items;
    bool *visited = fresh_trial(reckoning);
    int32_t ticks = 0;
    for (int here = first; here >= 0 && goals[here].kind != THING_EXIT;) {
        int next = -1;
        int32_t nearest = INT32_MAX;
        visited[here] = true;
        for (int i = 0; i < reachability->goals.list.count; i++) {
            // Exits come last in the list, so by then it is known whether anything else is left.
            const bool wanted = goals[i].kind == THING_EXIT
                                    ? next < 0 || goals[next].kind == THING_EXIT
                                    : reckoning->needed[i] && !visited[i];
            const int32_t leg =
                running_ticks(reachability->nav, goals[here].position, goals[i].position);
            if (wanted && leg < nearest) {
                next = i;
                nearest = leg;
            }
        }
        ticks += next >= 0 ? nearest : 0;
        here = next;
    }
    return ticks;
}

static void offer(Reckoning *reckoning, const Heuristic *heuristic, NodeId node, int32_t estimate) {
    if (estimate < heuristic->of_node[node]) {
        heuristic->of_node[node] = estimate;
        ARRAY_RESERVE(&reckoning->arena, &reckoning->queue, reckoning->queue.count + 1);
        heap_push(&(Heap){reckoning->queue.items, reckoning->queue.count++},
                  (uint64_t)estimate << 32 | (uint64_t)node);
    }
}

// Going for a thing too soon can mean a drop that cuts off the rest.
static bool can_win_after(const Reckoning *reckoning, int goal, NodeId node) {
    bool *held = fresh_trial(reckoning);
    held[goal] = true;
    return reachability_can_win(reckoning->reachability, reckoning->reachability->region_of[node],
                                held);
}

static void offer_goal(Reckoning *reckoning, const Heuristic *heuristic, int index, int32_t base) {
    const Reachability *reachability = reckoning->reachability;
    const Goal *goal = &reachability->goals.list.items[index];
    const bool orders =
        reachability->goals.list.count <= MOST_GOALS_TO_ORDER && goal->kind != THING_EXIT;
    const int32_t estimate = base + (orders ? tour_from(reckoning, index) : 0);
    for (int i = goal->first; i < goal->end; i++) {
        const Approach *approach = &reachability->goals.approaches.items[i];
        if (!orders || can_win_after(reckoning, index, approach->node)) {
            heuristic->after_goal[index] = estimate;
            offer(reckoning, heuristic, approach->node,
                  estimate + running_ticks(reachability->nav,
                                           nav_position(reachability->nav, approach->node),
                                           approach->point));
        }
    }
}

static void offer_goals(Reckoning *reckoning, const Heuristic *heuristic) {
    const Reachability *reachability = reckoning->reachability;
    const int count = reachability->goals.list.count;
    const bool has_loot = goals_hold_all(&reachability->goals, reckoning->held, THING_LOOT);
    for (int i = 0; i < count; i++) {
        const ThingKind kind = reachability->goals.list.items[i].kind;
        reckoning->needed[i] =
            !reckoning->held[i] && !reachability->budget->is_spent &&
            (kind == THING_LOOT ||
             (kind == THING_KEY &&
              reachability_need_key(reckoning->reachability, i, fresh_trial(reckoning))));
    }
    for (int i = 0; i < count; i++) {
        const ThingKind kind = reachability->goals.list.items[i].kind;
        heuristic->after_goal[i] = INFINITE_COST;
        if (!reckoning->held[i] && (kind != THING_EXIT || has_loot)) {
            const bool is_spare = kind == THING_KEY && !reckoning->needed[i];
            offer_goal(reckoning, heuristic, i, is_spare ? TICKS_PER_THING : 0);
        }
    }
}

bool heuristic_allows(const Heuristic *heuristic, const NavGraph *nav, const Passage *passage) {
    for (int i = 0; i < PASSAGE_DOORS; i++) {
        const int key = nav_key_for(nav, passage->doors[i]);
        if (key != NO_KEY && !heuristic->held[key]) {
            return false;
        }
    }
    return true;
}

static int32_t step_ticks(const NavGraph *nav, NodeId from, NodeId to, const Passage *passage) {
    return running_ticks(nav, nav_position(nav, from), nav_position(nav, to)) +
           (passage && passage->kind != PASSAGE_GAP ? TICKS_PER_PASSAGE : 0);
}

static void spread_uphill(Reckoning *reckoning, const Heuristic *heuristic) {
    NavGraph *nav = reckoning->reachability->nav;
    while (reckoning->queue.count > 0 && budget_spend(reckoning->reachability->budget, 4)) {
        const uint64_t key = heap_pop(&(Heap){reckoning->queue.items, reckoning->queue.count--});
        const NodeId node = (NodeId)(key & INT32_MAX);
        const int32_t estimate = (int32_t)(key >> 32);
        if (estimate != heuristic->of_node[node] ||
            reckoning->reachability->region_of[node] == NO_REGION) {
            continue;
        }
        NodeId links[MOST_LINKS];
        for (int i = nav_links(nav, node, links) - 1; i >= 0; i--) {
            if (heuristic->of_node[links[i]] > estimate) {
                offer(reckoning, heuristic, links[i],
                      estimate + step_ticks(nav, links[i], node, NULL));
            }
        }
        for (PassageRange in = nav_passages_to(nav, node); in.first != in.end; in.first++) {
            if (heuristic_allows(heuristic, nav, in.first)) {
                offer(reckoning, heuristic, in.first->from,
                      estimate + step_ticks(nav, in.first->from, node, in.first));
            }
        }
    }
}

Heuristic heuristic_make(Arena *arena, Reachability *reachability, const bool *held) {
    const size_t goals = (size_t)reachability->goals.list.count;
    const Heuristic heuristic = {memcpy(ARENA_NEW(arena, bool, goals), held, goals * sizeof(bool)),
                                 ARENA_NEW(arena, int32_t, nav_node_count(reachability->nav)),
                                 ARENA_NEW(arena, int32_t, goals)};
    for (NodeId node = 0; node < nav_node_count(reachability->nav); node++) {
        heuristic.of_node[node] = INFINITE_COST;
    }
    Reckoning reckoning = {.reachability = reachability, .held = held};
    reckoning.trial = ARENA_NEW(&reckoning.arena, bool, goals);
    reckoning.needed = ARENA_NEW(&reckoning.arena, bool, goals);
    offer_goals(&reckoning, &heuristic);
    spread_uphill(&reckoning, &heuristic);
    arena_free(&reckoning.arena);
    return heuristic;
}

NodeId heuristic_descend(const Heuristic *heuristic, NavGraph *nav, NodeId node,
                         const Passage **passage) {
    const int32_t *estimates = heuristic->of_node;
    NodeId links[MOST_LINKS];
    *passage = NULL;
    for (int i = nav_links(nav, node, links) - 1; i >= 0; i--) {
        if (estimates[links[i]] == estimates[node] - step_ticks(nav, node, links[i], NULL)) {
            return links[i];
        }
    }
    for (PassageRange out = nav_passages_from(nav, node); out.first != out.end; out.first++) {
        const NodeId to = out.first->to;
        if (heuristic_allows(heuristic, nav, out.first) &&
            estimates[to] == estimates[node] - step_ticks(nav, node, to, out.first)) {
            *passage = out.first;
            return to;
        }
    }
    return NO_NODE;
}

const Goal *heuristic_goal(const Heuristic *heuristic, const Reachability *reachability,
                           NodeId node) {
    const Passage *passage = NULL;
    for (NodeId next;
         (next = heuristic_descend(heuristic, reachability->nav, node, &passage)) != NO_NODE;) {
        node = next;
    }
    for (int i = 0; i < reachability->goals.list.count; i++) {
        const Goal *goal = &reachability->goals.list.items[i];
        for (int j = goal->first; j < goal->end && heuristic->after_goal[i] != INFINITE_COST; j++) {
            if (reachability->goals.approaches.items[j].node == node) {
                return goal;
            }
        }
    }
    return NULL;
}
