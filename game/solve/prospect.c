#include "game/solve/prospect.h"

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
    Ways *ways;
    const bool *held;
    bool *trial;
    bool *needed; // for a win, and not yet held
    ARRAY(uint64_t) queue;
} Reckoning;

static int32_t running_ticks(const Chart *chart, Point from, Point to) {
    const Fixed speed = player_top_speed(&chart->stage->tuning);
    return int_max(fixed_scale(point_distance(from, to), TICKS_PER_SECOND, speed), 1);
}

static bool *fresh_trial(const Reckoning *reckoning) {
    return memcpy(reckoning->trial, reckoning->held,
                  (size_t)reckoning->ways->goals.list.count * sizeof(bool));
}

// From one goal to the nearest that is still needed, and so on, and at last to an exit.
static int32_t tour_from(const Reckoning *reckoning, int first) {
    const Ways *ways = reckoning->ways;
    const Goal *goals = ways->goals.list.items;
    bool *visited = fresh_trial(reckoning);
    int32_t ticks = 0;
    for (int here = first; here >= 0 && goals[here].kind != GOAL_EXIT;) {
        int next = -1;
        int32_t nearest = INT32_MAX;
        visited[here] = true;
        for (int i = 0; i < ways->goals.list.count; i++) {
            // Exits come last in the list, so by then it is known whether anything else is left.
            const bool wanted = goals[i].kind == GOAL_EXIT
                                    ? next < 0 || goals[next].kind == GOAL_EXIT
                                    : reckoning->needed[i] && !visited[i];
            const int32_t leg = running_ticks(ways->chart, goals[here].position, goals[i].position);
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

static void offer(Reckoning *reckoning, const Prospect *prospect, NodeId node, int32_t estimate) {
    if (estimate < prospect->of_node[node]) {
        prospect->of_node[node] = estimate;
        ARRAY_RESERVE(&reckoning->arena, &reckoning->queue, reckoning->queue.count + 1);
        heap_push(&(Heap){reckoning->queue.items, reckoning->queue.count++},
                  (uint64_t)estimate << 32 | (uint64_t)node);
    }
}

// Going for a thing too soon can mean a drop that cuts off the rest.
static bool can_win_after(const Reckoning *reckoning, int goal, NodeId node) {
    bool *held = fresh_trial(reckoning);
    held[goal] = true;
    return ways_can_win(reckoning->ways, reckoning->ways->region_of[node], held);
}

static void offer_goal(Reckoning *reckoning, const Prospect *prospect, int index, int32_t base) {
    const Ways *ways = reckoning->ways;
    const Goal *goal = &ways->goals.list.items[index];
    const bool orders = ways->goals.list.count <= MOST_GOALS_TO_ORDER && goal->kind != GOAL_EXIT;
    const int32_t estimate = base + (orders ? tour_from(reckoning, index) : 0);
    for (int i = goal->first; i < goal->end; i++) {
        const Approach *approach = &ways->goals.approaches.items[i];
        if (!orders || can_win_after(reckoning, index, approach->node)) {
            prospect->after_goal[index] = estimate;
            offer(reckoning, prospect, approach->node,
                  estimate + running_ticks(ways->chart, chart_position(ways->chart, approach->node),
                                           approach->point));
        }
    }
}

static void offer_goals(Reckoning *reckoning, const Prospect *prospect) {
    const Ways *ways = reckoning->ways;
    const int count = ways->goals.list.count;
    const bool has_loot = goals_hold_all(&ways->goals, reckoning->held, GOAL_LOOT);
    for (int i = 0; i < count; i++) {
        const GoalKind kind = ways->goals.list.items[i].kind;
        reckoning->needed[i] =
            !reckoning->held[i] && !ways->patience->is_lost &&
            (kind == GOAL_LOOT ||
             (kind == GOAL_KEY && ways_need_key(reckoning->ways, i, fresh_trial(reckoning))));
    }
    for (int i = 0; i < count; i++) {
        const GoalKind kind = ways->goals.list.items[i].kind;
        prospect->after_goal[i] = HOPELESS;
        if (!reckoning->held[i] && (kind != GOAL_EXIT || has_loot)) {
            const bool is_spare = kind == GOAL_KEY && !reckoning->needed[i];
            offer_goal(reckoning, prospect, i, is_spare ? TICKS_PER_THING : 0);
        }
    }
}

bool prospect_allows(const Prospect *prospect, const Chart *chart, const Passage *passage) {
    for (int i = 0; i < PASSAGE_DOORS; i++) {
        const int key = chart_key_for(chart, passage->doors[i]);
        if (key != NO_KEY && !prospect->held[key]) {
            return false;
        }
    }
    return true;
}

static int32_t step_ticks(const Chart *chart, NodeId from, NodeId to, const Passage *passage) {
    return running_ticks(chart, chart_position(chart, from), chart_position(chart, to)) +
           (passage && passage->kind != PASSAGE_GAP ? TICKS_PER_PASSAGE : 0);
}

static void spread_uphill(Reckoning *reckoning, const Prospect *prospect) {
    Chart *chart = reckoning->ways->chart;
    while (reckoning->queue.count > 0 && patience_spend(reckoning->ways->patience, 4)) {
        const uint64_t key = heap_pop(&(Heap){reckoning->queue.items, reckoning->queue.count--});
        const NodeId node = (NodeId)(key & INT32_MAX);
        const int32_t estimate = (int32_t)(key >> 32);
        if (estimate != prospect->of_node[node] || reckoning->ways->region_of[node] == NO_REGION) {
            continue;
        }
        NodeId links[MOST_LINKS];
        for (int i = chart_links(chart, node, links) - 1; i >= 0; i--) {
            if (prospect->of_node[links[i]] > estimate) {
                offer(reckoning, prospect, links[i],
                      estimate + step_ticks(chart, links[i], node, NULL));
            }
        }
        for (PassageRange in = chart_passages_to(chart, node); in.first != in.end; in.first++) {
            if (prospect_allows(prospect, chart, in.first)) {
                offer(reckoning, prospect, in.first->from,
                      estimate + step_ticks(chart, in.first->from, node, in.first));
            }
        }
    }
}

Prospect prospect_make(Arena *arena, Ways *ways, const bool *held) {
    const size_t goals = (size_t)ways->goals.list.count;
    const Prospect prospect = {memcpy(ARENA_NEW(arena, bool, goals), held, goals * sizeof(bool)),
                               ARENA_NEW(arena, int32_t, chart_node_count(ways->chart)),
                               ARENA_NEW(arena, int32_t, goals)};
    for (NodeId node = 0; node < chart_node_count(ways->chart); node++) {
        prospect.of_node[node] = HOPELESS;
    }
    Reckoning reckoning = {.ways = ways, .held = held};
    reckoning.trial = ARENA_NEW(&reckoning.arena, bool, goals);
    reckoning.needed = ARENA_NEW(&reckoning.arena, bool, goals);
    offer_goals(&reckoning, &prospect);
    spread_uphill(&reckoning, &prospect);
    arena_free(&reckoning.arena);
    return prospect;
}

NodeId prospect_descend(const Prospect *prospect, Chart *chart, NodeId node,
                        const Passage **passage) {
    const int32_t *estimates = prospect->of_node;
    NodeId links[MOST_LINKS];
    *passage = NULL;
    for (int i = chart_links(chart, node, links) - 1; i >= 0; i--) {
        if (estimates[links[i]] == estimates[node] - step_ticks(chart, node, links[i], NULL)) {
            return links[i];
        }
    }
    for (PassageRange out = chart_passages_from(chart, node); out.first != out.end; out.first++) {
        const NodeId to = out.first->to;
        if (prospect_allows(prospect, chart, out.first) &&
            estimates[to] == estimates[node] - step_ticks(chart, node, to, out.first)) {
            *passage = out.first;
            return to;
        }
    }
    return NO_NODE;
}

const Goal *prospect_goal(const Prospect *prospect, const Ways *ways, NodeId node) {
    const Passage *passage = NULL;
    for (NodeId next;
         (next = prospect_descend(prospect, ways->chart, node, &passage)) != NO_NODE;) {
        node = next;
    }
    for (int i = 0; i < ways->goals.list.count; i++) {
        const Goal *goal = &ways->goals.list.items[i];
        for (int j = goal->first; j < goal->end && prospect->after_goal[i] != HOPELESS; j++) {
            if (ways->goals.approaches.items[j].node == node) {
                return goal;
            }
        }
    }
    return NULL;
}
