#include "game/solve/heuristic.h"

#include "game/sim/player.h"

#include <string.h>

enum {
    // What fetching a key that no win needs is taken to cost, beside the way to it.
    TICKS_PER_SPARE_KEY = 10 * TICKS_PER_SECOND,
    TICKS_PER_PASSAGE = TICKS_PER_SECOND / 2,
    // With more goals than this, their order is not thought about.
    MOST_GOALS_TO_ORDER = 48,
};

typedef struct HeuristicBuilder {
    NavDistances distances;
    const Heuristic *heuristic; // that it is making
    Reachability *reachability;
    const bool *held;
    bool *trial;
    bool *needed; // for a win, and not yet held
} HeuristicBuilder;

static int32_t running_ticks(const NavGraph *nav, Point from, Point to) {
    const Fixed speed = player_top_speed(&nav->stage->tuning);
    return int_max(fixed_scale(point_distance(from, to), TICKS_PER_SECOND, speed), 1);
}

static bool *fresh_trial(const HeuristicBuilder *builder) {
    return memcpy(builder->trial, builder->held,
                  (size_t)builder->reachability->goals.flag_count * sizeof(bool));
}

// From one goal to the nearest that is still needed, and so on, and at last to an exit.
static int32_t ticks_to_win_from(const HeuristicBuilder *builder, int first) {
    const Reachability *reachability = builder->reachability;
    const Goal *goals = reachability->goals.list.items;
    bool *visited = fresh_trial(builder);
    int32_t ticks = 0;
    for (int here = first; here >= 0 && goals[here].kind != THING_EXIT;) {
        int next = -1;
        int32_t nearest = INT32_MAX;
        visited[here] = true;
        for (int i = 0; i < reachability->goals.list.count; i++) {
            // Exits come last in the list, so by then it is known whether anything else is left.
            const bool wanted = goals[i].kind == THING_EXIT
                                    ? next < 0 || goals[next].kind == THING_EXIT
                                    : builder->needed[i] && !visited[i];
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

// Going for a thing too soon can mean a drop that cuts off the rest.
static bool can_win_after(const HeuristicBuilder *builder, int goal, NodeId node) {
    bool *held = fresh_trial(builder);
    goals_take(&builder->reachability->goals, held, goal);
    return reachability_can_win(builder->reachability, builder->reachability->region_of[node],
                                held);
}

static void offer_goal(HeuristicBuilder *builder, int index, int32_t base) {
    const Reachability *reachability = builder->reachability;
    const Goal *goal = &reachability->goals.list.items[index];
    const bool orders =
        reachability->goals.list.count <= MOST_GOALS_TO_ORDER && goal->kind != THING_EXIT;
    const int32_t estimate = base + (orders ? ticks_to_win_from(builder, index) : 0);
    for (int i = goal->first; i < goal->end; i++) {
        const Approach *approach = &reachability->goals.approaches.items[i];
        if (!orders || can_win_after(builder, index, approach->node)) {
            builder->heuristic->after_goal[index] = estimate;
            nav_distances_add_source(
                &builder->distances, approach->node,
                estimate + running_ticks(reachability->nav,
                                         nav_position(reachability->nav, approach->node),
                                         approach->point));
        }
    }
}

static void offer_goals(HeuristicBuilder *builder) {
    Reachability *reachability = builder->reachability;
    const Goals *goals = &reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        builder->needed[i] =
            !builder->held[i] && !reachability->budget->is_spent &&
            (goal->is_needed || (goal->kind == THING_KEY &&
                                 reachability_needs(reachability, i, fresh_trial(builder))));
    }
    const bool may_leave = goals_open_the_exits(goals, builder->held);
    for (int i = 0; i < goals->list.count; i++) {
        const ThingKind kind = goals->list.items[i].kind;
        builder->heuristic->after_goal[i] = INFINITE_COST;
        if (builder->needed[i] || (kind == THING_EXIT && may_leave)) {
            offer_goal(builder, i, 0);
        } else if (kind == THING_KEY && !builder->held[i]) {
            offer_goal(builder, i, TICKS_PER_SPARE_KEY);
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
    return heuristic->may_leap || !passage_is_leap(passage);
}

static int32_t step_ticks(const NavGraph *nav, NodeId from, NodeId to, const Passage *passage) {
    return running_ticks(nav, nav_position(nav, from), nav_position(nav, to)) +
           (passage && passage->kind != PASSAGE_GAP ? TICKS_PER_PASSAGE : 0);
}

static int32_t step_cost(const NavDistances *distances, NodeId from, NodeId to,
                         const Passage *passage) {
    const HeuristicBuilder *builder = (const HeuristicBuilder *)distances;
    const bool is_barred =
        builder->reachability->region_of[to] == NO_REGION ||
        (passage && !heuristic_allows(builder->heuristic, distances->nav, passage));
    return is_barred ? INFINITE_COST : step_ticks(distances->nav, from, to, passage);
}

Heuristic heuristic_make(Arena *arena, Reachability *reachability, const bool *held,
                         bool may_leap) {
    const size_t goals = (size_t)reachability->goals.flag_count;
    const Heuristic heuristic = {memcpy(ARENA_NEW(arena, bool, goals), held, goals * sizeof(bool)),
                                 ARENA_NEW(arena, int32_t, nav_node_count(reachability->nav)),
                                 ARENA_NEW(arena, int32_t, goals), may_leap};
    Arena scratch = {0};
    HeuristicBuilder builder = {{step_cost, reachability->nav, NAV_TO_SOURCES, heuristic.of_node,
                                 &scratch, .budget = reachability->budget},
                                &heuristic,
                                reachability,
                                held,
                                ARENA_NEW(&scratch, bool, goals),
                                ARENA_NEW(&scratch, bool, goals)};
    nav_distances_clear(&builder.distances);
    offer_goals(&builder);
    nav_distances_spread(&builder.distances);
    arena_free(&scratch);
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
