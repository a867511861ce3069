#include "game/solve/heuristic.h"

#include "game/sim/player.h"
#include "game/solve/goal_roles.h"
#include "game/solve/heuristic_cache.h"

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
    const HeuristicSource *source;
    Reachability *reachability;
    const bool *held;
    bool *trial;
    bool may_leave; // with what is held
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

// From one goal, or with NO_GOAL from a place, to the nearest that is still needed, and so on, and
// at last to an exit.
static int32_t ticks_to_win_from(const HeuristicBuilder *builder, int first, Point place) {
    const Reachability *reachability = builder->reachability;
    const Goal *goals = reachability->goals.list.items;
    bool *visited = fresh_trial(builder);
    int32_t ticks = 0;
    for (int here = first; here == NO_GOAL || goals[here].kind != THING_EXIT;) {
        int next = NO_GOAL;
        int32_t nearest = INT32_MAX;
        if (here != NO_GOAL) {
            visited[here] = true;
        }
        for (int i = 0; i < reachability->goals.list.count; i++) {
            // Exits come last in the list, so by then it is known whether anything else is left.
            const bool wanted = goals[i].kind == THING_EXIT
                                    ? next < 0 || goals[next].kind == THING_EXIT
                                    : builder->needed[i] && !visited[i];
            const int32_t leg = running_ticks(reachability->nav, place, goals[i].position);
            if (wanted && leg < nearest) {
                next = i;
                nearest = leg;
            }
        }
        if (next == NO_GOAL) {
            break;
        }
        ticks += nearest;
        here = next;
        place = goals[next].position;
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

// Without looking ahead, taking something must still be seen to bring a win nearer.
static int32_t guess_onward(const HeuristicBuilder *builder, int index, Point place) {
    const Goals *goals = &builder->reachability->goals;
    int32_t ticks =
        goals->list.count <= MOST_GOALS_TO_ORDER ? ticks_to_win_from(builder, index, place) : 0;
    for (int i = 0; i < goals->list.count && builder->heuristic->kind == HEURISTIC_QUICKEST; i++) {
        ticks += builder->needed[i] ? TICKS_PER_ALARM : 0;
    }
    return ticks;
}

// The estimates once a goal has been had, or with NO_GOAL the next `via` passed; or NULL.
static const int32_t *look_ahead(const HeuristicBuilder *builder, int goal) {
    const Heuristic *heuristic = builder->heuristic;
    if (!heuristic->looks_ahead) {
        return NULL;
    }
    bool *held = fresh_trial(builder);
    if (goal != NO_GOAL) {
        goals_take(heuristic->goals, held, goal);
    }
    const Milestone next = {held, heuristic->milestone.vias + (goal == NO_GOAL)};
    return heuristic_cache_find(builder->source->cache, next, heuristic->kind)->of_node;
}

static void add_source(HeuristicBuilder *builder, const Approach *approach, int32_t estimate) {
    const NavGraph *nav = builder->reachability->nav;
    nav_distances_add_source(
        &builder->distances, approach->node,
        estimate + running_ticks(nav, nav_position(nav, approach->node), approach->point));
}

static void offer_goal(HeuristicBuilder *builder, int index, int32_t base) {
    Heuristic *heuristic = builder->heuristic;
    const Goals *goals = heuristic->goals;
    const Goal *goal = &goals->list.items[index];
    const bool is_exit = goal->kind == THING_EXIT;
    const bool orders = goals->list.count <= MOST_GOALS_TO_ORDER && !is_exit;
    const bool moved = has_moved(builder, goal);
    const int32_t *onward = is_exit ? NULL : look_ahead(builder, index);
    base += is_exit || onward ? 0 : guess_onward(builder, index, goal->position);
    if (heuristic->kind != HEURISTIC_QUICKEST && goal_rings_bell(goals, builder->held, goal)) {
        base += TICKS_PER_ALARM;
    }
    for (int i = goal->first; i < goal->end; i++) {
        const Approach *approach = &goals->approaches.items[i];
        const int32_t rest = onward ? onward[approach->node] : 0;
        if ((approach->after == NO_GOAL ? !moved : builder->held[approach->after]) &&
            rest != INFINITE_COST &&
            (!(orders || goal->is_ordered) || can_win_after(builder, index, approach->node))) {
            heuristic->after_goal[index] = int_min(heuristic->after_goal[index], base + rest);
            heuristic->has_pocket |= goal->way == GOAL_POCKET;
            add_source(builder, approach, base + rest);
        }
    }
}

static Approach approach_to(NavGraph *nav, Point place) {
    return (Approach){nav_nearest(nav, nav->body.filter, place), place, .after = NO_GOAL};
}

static void offer_via(HeuristicBuilder *builder) {
    Heuristic *heuristic = builder->heuristic;
    const Point place = builder->source->options.via.items[heuristic->milestone.vias];
    const Approach via = approach_to(builder->reachability->nav, place);
    const int32_t *onward = via.node == NO_NODE ? NULL : look_ahead(builder, NO_GOAL);
    heuristic->after_via = onward ? onward[via.node] : guess_onward(builder, NO_GOAL, place);
    if (via.node != NO_NODE && heuristic->after_via != INFINITE_COST) {
        heuristic->after_via += heuristic->kind == HEURISTIC_THOROUGH ? TICKS_PUT_OFF : 0;
        heuristic->via = via;
        add_source(builder, &via, heuristic->after_via);
    }
}

// Whether the options let the player leave by it now.
static bool is_way_out(const HeuristicBuilder *builder, const Goal *exit) {
    const SolveOptions *options = &builder->source->options;
    return builder->heuristic->milestone.vias == options->via.count &&
           (!options->exit || options->exit == goal_thing(builder->heuristic->goals->level, exit));
}

// What making for a goal costs beside the way to a win through it, or INFINITE_COST if it is not
// worth making for.
static int32_t cost_of_goal(const HeuristicBuilder *builder, int index) {
    const Goals *goals = &builder->reachability->goals;
    const Goal *goal = &goals->list.items[index];
    const HeuristicKind kind = builder->heuristic->kind;
    const int32_t put_off = kind == HEURISTIC_THOROUGH ? TICKS_PUT_OFF : 0;
    if (builder->held[index] || goal->way == GOAL_ALARM) {
        return INFINITE_COST;
    }
    if (builder->needed[index] ||
        (goal->kind == THING_EXIT && builder->may_leave && is_way_out(builder, goal))) {
        return put_off;
    }
    if (kind == HEURISTIC_QUICKEST) {
        return goal->opens ? 0 : INFINITE_COST;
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
    return kind == HEURISTIC_THOROUGH && goal_is_errand(goals, goal) ? 0 : INFINITE_COST;
}

// Each set of the goals that are left has a heuristic of its own, for each `via` that is.
static bool can_look_ahead(const HeuristicBuilder *builder) {
    const Heuristic *heuristic = builder->heuristic;
    const HeuristicSource *source = builder->source;
    int count = source->options.via.count - heuristic->milestone.vias + 1;
    for (int i = 0; i < heuristic->goals->list.count && count <= source->most_ahead; i++) {
        const bool is_exit = heuristic->goals->list.items[i].kind == THING_EXIT;
        count *= !is_exit && cost_of_goal(builder, i) != INFINITE_COST ? 2 : 1;
    }
    return count <= source->most_ahead && heuristic->kind != HEURISTIC_THOROUGH &&
           (heuristic->kind == HEURISTIC_QUICKEST || options_steer(source->options));
}

static void offer_goals(HeuristicBuilder *builder) {
    Reachability *reachability = builder->reachability;
    Heuristic *heuristic = builder->heuristic;
    const Goals *goals = &reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        builder->needed[i] =
            !builder->held[i] && !reachability->budget->is_spent &&
            (goal->is_needed || (goal->opens && goal->way != GOAL_ALARM &&
                                 reachability_needs(reachability, i, fresh_trial(builder))));
    }
    heuristic->looks_ahead = can_look_ahead(builder);
    for (int i = 0; i < goals->list.count; i++) {
        const int32_t cost = cost_of_goal(builder, i);
        if (cost != INFINITE_COST) {
            offer_goal(builder, i, cost);
        }
    }
    if (heuristic->milestone.vias < builder->source->options.via.count) {
        offer_via(builder);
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
        } else if (goal->kind == THING_EXIT && builder->may_leave && !is_way_out(builder, goal)) {
            tripwires_add(arena, &builder->heuristic->tripwires, reachability->nav, goal, TRIP_TRAP,
                          reachability->budget);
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
    return goals_let_through(heuristic->goals, heuristic->milestone.held, passage->doors);
}

static int32_t step_ticks(const Heuristic *heuristic, const NavGraph *nav, NodeId from, NodeId to,
                          const Passage *passage) {
    const Point ends[] = {nav_position(nav, from), nav_position(nav, to)};
    const int32_t ticks = running_ticks(nav, ends[0], ends[1]);
    if (heuristic->kind != HEURISTIC_QUICKEST) {
        return ticks + (passage && passage->kind != PASSAGE_GAP ? TICKS_PER_PASSAGE : 0);
    }
    // A door is left out, since it may be open.
    const Tuning *tuning = &nav->stage->tuning;
    return (level_terrain_at(nav->stage->level, ends[1])->wet
                ? fixed_scale(ticks, FIXED_ONE, tuning->water_speed)
                : ticks) +
           (heuristic->tolls ? heuristic->tolls[to] * ticks / TOLL_PARTS : 0) +
           (passage && passage_is_leap(passage) ? tuning->player_leap / 2 : 0);
}

static int32_t step_cost(const NavDistances *distances, NodeId from, NodeId to,
                         const Passage *passage) {
    const HeuristicBuilder *builder = (const HeuristicBuilder *)distances;
    const Heuristic *heuristic = builder->heuristic;
    const bool *off_limits = heuristic->off_limits;
    const bool is_barred = builder->reachability->region_of[to] == NO_REGION ||
                           tripwires_at(&heuristic->tripwires, from) == TRIP_TRAP ||
                           (off_limits && (off_limits[from] || off_limits[to])) ||
                           (passage && !heuristic_allows(heuristic, passage));
    return is_barred ? INFINITE_COST : step_ticks(heuristic, distances->nav, from, to, passage);
}

static uint32_t hash_of(const Goals *goals, Milestone milestone) {
    uint32_t hash = (uint32_t)milestone.vias;
    for (int i = 0; i < goals->list.count; i++) {
        hash = milestone.held[i] ? hash_add(hash, i) : hash;
    }
    return hash;
}

// With no way to anything yet.
static Heuristic start_heuristic(Arena *arena, const HeuristicSource *source, Milestone milestone,
                                 HeuristicKind kind) {
    const Goals *goals = &source->reachability->goals;
    const Heuristic heuristic = {
        goals,
        {goals_copy_held(arena, goals, milestone.held), milestone.vias},
        hash_of(goals, milestone),
        kind,
        ARENA_NEW(arena, int32_t, nav_node_count(source->reachability->nav)),
        ARENA_NEW(arena, int32_t, goals->list.count),
        .via = {.node = NO_NODE},
        .off_limits = source->off_limits,
        .tolls = source->tolls};
    for (int i = 0; i < goals->list.count; i++) {
        heuristic.after_goal[i] = INFINITE_COST;
    }
    return heuristic;
}

static HeuristicBuilder start_building(Arena *scratch, const HeuristicSource *source,
                                       Heuristic *heuristic) {
    Reachability *reachability = source->reachability;
    const Goals *goals = &reachability->goals;
    const bool *held = heuristic->milestone.held;
    HeuristicBuilder builder = {{step_cost, reachability->nav, NAV_TO_SOURCES, heuristic->of_node,
                                 scratch, reachability->budget,
                                 .has_diagonals = heuristic->kind == HEURISTIC_QUICKEST},
                                heuristic,
                                source,
                                reachability,
                                held,
                                goals_copy_held(scratch, goals, NULL),
                                goals_open_the_exits(goals, held),
                                ARENA_NEW(scratch, bool, goals->list.count),
                                {.goal = NO_GOAL}};
    nav_distances_clear(&builder.distances);
    return builder;
}

Heuristic heuristic_make(Arena *arena, const HeuristicSource *source, Milestone milestone,
                         HeuristicKind kind) {
    Arena scratch = {0};
    Heuristic heuristic = start_heuristic(arena, source, milestone, kind);
    HeuristicBuilder builder = start_building(&scratch, source, &heuristic);
    lay_tripwires(arena, &builder);
    offer_goals(&builder);
    nav_distances_spread(&builder.distances);
    allow_other_goals(&builder);
    arena_free(&scratch);
    return heuristic;
}

Heuristic heuristic_make_toward(Arena *arena, const HeuristicSource *source, const bool *held,
                                Point place) {
    Arena scratch = {0};
    Heuristic heuristic =
        start_heuristic(arena, source, (Milestone){.held = held}, HEURISTIC_QUICKEST);
    HeuristicBuilder builder = start_building(&scratch, source, &heuristic);
    heuristic.via = approach_to(source->reachability->nav, place);
    if (heuristic.via.node != NO_NODE) {
        add_source(&builder, &heuristic.via, 0);
    }
    nav_distances_spread(&builder.distances);
    arena_free(&scratch);
    return heuristic;
}

static bool leads_downhill(const Heuristic *heuristic, const NavGraph *nav, NodeId from, NodeId to,
                           const Passage *passage) {
    return heuristic->of_node[to] ==
           heuristic->of_node[from] - step_ticks(heuristic, nav, from, to, passage);
}

NodeId heuristic_descend(const Heuristic *heuristic, NavGraph *nav, NodeId node,
                         const Passage **passage) {
    NodeId links[MOST_LINKS + SIDE_COUNT];
    int count = nav_links(nav, node, links);
    count += heuristic->kind == HEURISTIC_QUICKEST ? nav_diagonals(nav, node, links + count) : 0;
    *passage = NULL;
    for (int i = count - 1; i >= 0; i--) {
        if (leads_downhill(heuristic, nav, node, links[i], NULL)) {
            return links[i];
        }
    }
    for (PassageRange out = nav_passages_from(nav, node); out.first != out.end; out.first++) {
        if (heuristic_allows(heuristic, out.first) &&
            leads_downhill(heuristic, nav, node, out.first->to, out.first)) {
            *passage = out.first;
            return out.first->to;
        }
    }
    return NO_NODE;
}

Destination heuristic_destination(const Heuristic *heuristic, NavGraph *nav, NodeId node) {
    const Goals *goals = heuristic->goals;
    const Passage *passage = NULL;
    for (NodeId next; (next = heuristic_descend(heuristic, nav, node, &passage)) != NO_NODE;) {
        node = next;
    }
    if (node == heuristic->via.node) {
        return (Destination){NULL, &heuristic->via};
    }
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        for (int j = goal->first;
             j < goal->end && heuristic->after_goal[i] <= heuristic->of_node[node]; j++) {
            if (goals->approaches.items[j].node == node) {
                return (Destination){goal, &goals->approaches.items[j]};
            }
        }
    }
    return (Destination){0};
}
