#include "game/solve/heuristic.h"

#include "game/sim/player.h"
#include "game/solve/goal_roles.h"

#include <string.h>

enum {
    // What a key or a lever that no win needs is taken to cost, beside the way to it.
    TICKS_PER_SPARE_GOAL = 10 * TICKS_PER_SECOND,
    // And ringing a bell, which makes it worth a long way round to cut the rope.
    TICKS_PER_ALARM = 30 * TICKS_PER_SECOND,
    TICKS_PER_PASSAGE = TICKS_PER_SECOND / 2,
    // With more goals than this, their order is not thought about.
    MOST_GOALS_TO_ORDER = 48,
};

// Whether the level can be won from a region, once a goal has been had there.
typedef struct Question {
    int goal, region;
    bool can_win;
} Question;

typedef struct HeuristicBuilder {
    NavDistances distances;
    Heuristic *heuristic; // that it is making
    Reachability *reachability;
    const bool *held;
    bool *trial;
    bool *needed;   // for a win, and not yet held
    Question asked; // last, since most of a goal's approaches are in one region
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

// Going for a thing too soon can mean a drop or a gate that cuts off the rest.
static bool can_win_after(HeuristicBuilder *builder, int goal, NodeId node) {
    const Reachability *reachability = builder->reachability;
    const int region = reachability->region_of[node];
    if (goal != builder->asked.goal || region != builder->asked.region) {
        bool *held = fresh_trial(builder);
        goals_take(&reachability->goals, held, goal);
        builder->asked =
            (Question){goal, region, reachability_can_win(builder->reachability, region, held)};
    }
    return builder->asked.can_win;
}

// Whether a trigger has sent the goal's carrier on a new round.
static bool has_moved(const HeuristicBuilder *builder, const Goal *goal) {
    const Approach *approaches = builder->reachability->goals.approaches.items;
    for (int i = goal->first; i < goal->end && goal->way == GOAL_POCKET; i++) {
        if (approaches[i].after != NO_GOAL && builder->held[approaches[i].after]) {
            return true;
        }
    }
    return false;
}

static void offer_goal(HeuristicBuilder *builder, int index, int32_t base) {
    const Reachability *reachability = builder->reachability;
    const Goals *goals = &reachability->goals;
    const Goal *goal = &goals->list.items[index];
    const bool orders = goals->list.count <= MOST_GOALS_TO_ORDER && goal->kind != THING_EXIT;
    const bool moved = has_moved(builder, goal);
    const int32_t estimate = base + (orders ? ticks_to_win_from(builder, index) : 0) +
                             goal_rings_bell(goals, builder->held, goal) * TICKS_PER_ALARM;
    for (int i = goal->first; i < goal->end; i++) {
        const Approach *approach = &goals->approaches.items[i];
        if ((approach->after == NO_GOAL ? !moved : builder->held[approach->after]) &&
            (!(orders || goal->is_ordered) || can_win_after(builder, index, approach->node))) {
            builder->heuristic->after_goal[index] = estimate;
            builder->heuristic->has_pocket |= goal->way == GOAL_POCKET;
            nav_distances_add_source(
                &builder->distances, approach->node,
                estimate + running_ticks(reachability->nav,
                                         nav_position(reachability->nav, approach->node),
                                         approach->point));
        }
    }
}

// What making for a goal costs beside the way to a win through it, or INFINITE_COST if it is not
// worth making for.
static int32_t cost_of_goal(const HeuristicBuilder *builder, int index, bool may_leave) {
    const Goals *goals = &builder->reachability->goals;
    const Goal *goal = &goals->list.items[index];
    const bool is_thorough = builder->heuristic->is_thorough;
    const int32_t put_off = is_thorough ? TICKS_PUT_OFF : 0;
    if (builder->held[index] || goal->way == GOAL_ALARM) {
        return INFINITE_COST;
    }
    if (builder->needed[index] || (goal->kind == THING_EXIT && may_leave)) {
        return put_off;
    }
    if (goal->kind == THING_BELL) {
        const int ringer = goal_ringer(goals, builder->held, goal);
        return ringer == NO_GOAL         ? INFINITE_COST
               : builder->needed[ringer] ? 0
                                         : TICKS_PER_SPARE_GOAL;
    }
    if (goal->opens) {
        return put_off + TICKS_PER_SPARE_GOAL;
    }
    return is_thorough && goal_is_errand(goals, goal) ? 0 : INFINITE_COST;
}

static void offer_goals(HeuristicBuilder *builder) {
    Reachability *reachability = builder->reachability;
    const Goals *goals = &reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        builder->needed[i] =
            !builder->held[i] && !reachability->budget->is_spent &&
            (goal->is_needed || (goal->opens && goal->way != GOAL_ALARM &&
                                 reachability_needs(reachability, i, fresh_trial(builder))));
    }
    const bool may_leave = goals_open_the_exits(goals, builder->held);
    for (int i = 0; i < goals->list.count; i++) {
        const int32_t cost = cost_of_goal(builder, i, may_leave);
        builder->heuristic->after_goal[i] = INFINITE_COST;
        if (cost != INFINITE_COST) {
            offer_goal(builder, i, cost);
        }
    }
}

static bool is_trap(HeuristicBuilder *builder, int index) {
    const Goals *goals = &builder->reachability->goals;
    const Goal *goal = &goals->list.items[index];
    for (int i = goal->first; i < goal->end && goal->is_ordered; i++) {
        if (can_win_after(builder, index, goals->approaches.items[i].node)) {
            return false;
        }
    }
    return goal->is_ordered;
}

static void lay_tripwires(Arena *arena, HeuristicBuilder *builder) {
    const Reachability *reachability = builder->reachability;
    const Goals *goals = &reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (!builder->held[i] && (goal->way == GOAL_WALK_OVER || goal->way == GOAL_ENTER) &&
            goal_changes_play(goals, goal)) {
            const Trip trip = goal->way == GOAL_ENTER ? TRIP_ROOM : TRIP_LOOT;
            tripwires_add(arena, &builder->heuristic->tripwires, reachability->nav, goal,
                          is_trap(builder, i) ? TRIP_TRAP : trip, reachability->budget);
        }
    }
}

// A goal with triggers that is not made for may still be in the way, or worth a try.
static void allow_other_goals(HeuristicBuilder *builder) {
    const Goals *goals = &builder->reachability->goals;
    Heuristic *heuristic = builder->heuristic;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        const bool is_in_the_way = goal->way == GOAL_WALK_OVER && goal_changes_play(goals, goal);
        if (builder->held[i] || heuristic->after_goal[i] != INFINITE_COST ||
            !(is_in_the_way || goal_is_errand(goals, goal)) || is_trap(builder, i)) {
            continue;
        }
        for (int j = goal->first; j < goal->end; j++) {
            const int32_t onward = heuristic->of_node[goals->approaches.items[j].node];
            if (onward != INFINITE_COST) {
                heuristic->after_goal[i] =
                    int_min(heuristic->after_goal[i], onward + TICKS_PER_SPARE_GOAL);
            }
        }
    }
}

bool heuristic_allows(const Heuristic *heuristic, const Passage *passage) {
    return goals_let_through(heuristic->goals, heuristic->held, passage->doors);
}

static int32_t step_ticks(const NavGraph *nav, NodeId from, NodeId to, const Passage *passage) {
    return running_ticks(nav, nav_position(nav, from), nav_position(nav, to)) +
           (passage && passage->kind != PASSAGE_GAP ? TICKS_PER_PASSAGE : 0);
}

static int32_t step_cost(const NavDistances *distances, NodeId from, NodeId to,
                         const Passage *passage) {
    const HeuristicBuilder *builder = (const HeuristicBuilder *)distances;
    const bool is_barred = builder->reachability->region_of[to] == NO_REGION ||
                           tripwires_at(&builder->heuristic->tripwires, from) == TRIP_TRAP ||
                           (passage && !heuristic_allows(builder->heuristic, passage));
    return is_barred ? INFINITE_COST : step_ticks(distances->nav, from, to, passage);
}

Heuristic heuristic_make(Arena *arena, Reachability *reachability, const bool *held,
                         bool is_thorough) {
    const Goals *goals = &reachability->goals;
    Heuristic heuristic = {goals, goals_copy_held(arena, goals, held), is_thorough,
                           ARENA_NEW(arena, int32_t, nav_node_count(reachability->nav)),
                           .after_goal = ARENA_NEW(arena, int32_t, goals->list.count)};
    Arena scratch = {0};
    HeuristicBuilder builder = {{step_cost, reachability->nav, NAV_TO_SOURCES, heuristic.of_node,
                                 &scratch, .budget = reachability->budget},
                                &heuristic,
                                reachability,
                                held,
                                goals_copy_held(&scratch, goals, NULL),
                                ARENA_NEW(&scratch, bool, goals->list.count),
                                {.goal = NO_GOAL}};
    lay_tripwires(arena, &builder);
    nav_distances_clear(&builder.distances);
    offer_goals(&builder);
    nav_distances_spread(&builder.distances);
    allow_other_goals(&builder);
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
        if (heuristic_allows(heuristic, out.first) &&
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
        for (int j = goal->first;
             j < goal->end && heuristic->after_goal[i] <= heuristic->of_node[node]; j++) {
            if (reachability->goals.approaches.items[j].node == node) {
                return goal;
            }
        }
    }
    return NULL;
}
