// A player need not pick up what they pass, so here every goal is a step of its own. Only those
// that lead toward something that cannot be undone are tried, since the rest can only help.
#include "game/navigation/dead_ends.h"

#include "game/navigation/regions_internal.h"

#include <string.h>

typedef struct TrapSearch {
    Arena *arena; // of the results
    Reachability *reachability;
    StepTree tree;
    IdSet expanded;
    bool *is_dead_end; // each region: there is nothing in it to try, and it leads nowhere
    bool *is_tried;    // each goal
    int steps_left;
} TrapSearch;

static bool has_way_back(const Regions *regions, const Crossing *way_in) {
    const int region = way_in->ends[FORWARD];
    for (int i = regions->list.items[region].first[FORWARD]; i != 0;
         i = regions->crossings.items[i].next[FORWARD]) {
        const Crossing *out = &regions->crossings.items[i];
        if (out->ends[FORWARD] == way_in->ends[BACKWARD] &&
            memcmp(out->doors, way_in->doors, sizeof out->doors) == 0) {
            return true;
        }
    }
    return false;
}

static bool leads_nowhere(const TrapSearch *search, int region) {
    const Regions *regions = search->reachability->regions;
    const Region *here = &regions->list.items[region];
    for (int i = here->first_site; i != 0; i = regions->sites.items[i].next) {
        if (search->is_tried[regions->sites.items[i].goal]) {
            return false;
        }
    }
    int neighbour = NO_REGION;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int i = here->first[direction]; i != 0;
             i = regions->crossings.items[i].next[direction]) {
            const Crossing *crossing = &regions->crossings.items[i];
            const int other = crossing->ends[direction];
            if (search->is_dead_end[other]) {
                continue;
            }
            if ((neighbour != NO_REGION && other != neighbour) ||
                (direction == BACKWARD && !has_way_back(regions, crossing))) {
                return false;
            }
            neighbour = other;
        }
    }
    return region != search->reachability->start;
}

static void choose_goals(TrapSearch *search) {
    const Regions *regions = search->reachability->regions;
    const Goals *goals = &search->reachability->goals;
    const Level *level = goals->level;
    Arena scratch = {0};
    bool *is_on_the_way = ARENA_NEW(&scratch, bool, level->things[THING_DOOR].count);
    for (int i = 0; i < goals->list.count; i++) {
        search->is_tried[i] = goals->list.items[i].is_ordered;
    }
    for (int i = 1; i < regions->crossings.count; i++) {
        const Crossing *crossing = &regions->crossings.items[i];
        const bool is_live = !search->is_dead_end[crossing->ends[FORWARD]] &&
                             !search->is_dead_end[crossing->ends[BACKWARD]];
        for (int j = 0; j < PASSAGE_DOORS && is_live; j++) {
            const int key = nav_key_for(search->reachability->nav, crossing->doors[j]);
            if (crossing->doors[j] != NO_DOOR) {
                is_on_the_way[crossing->doors[j]] = true;
            }
            if (key != NO_KEY) {
                search->is_tried[key] = true;
            }
        }
    }
    for (int i = 0; i < goals->list.count; i++) {
        const Indexes fired = goals->list.items[i].triggers;
        for (int j = fired.first; j < fired.end; j++) {
            const Trigger *trigger = &level->triggers.items[j];
            search->is_tried[i] |= trigger->effect == EFFECT_OPEN && is_on_the_way[trigger->target];
        }
    }
    for (int i = 1; i < regions->sites.count; i++) {
        if (regions->sites.items[i].after != NO_GOAL) {
            search->is_tried[regions->sites.items[i].after] = true;
        }
    }
    arena_free(&scratch);
}

// A key to a dead end is not tried, and then the room that it lies in may be a dead end too.
static void prune(TrapSearch *search) {
    const Regions *regions = search->reachability->regions;
    Budget *budget = search->reachability->budget;
    for (bool has_pruned = true;
         has_pruned && budget_spend(budget, regions->crossings.count + regions->sites.count);) {
        has_pruned = false;
        choose_goals(search);
        for (int region = regions->list.count - 1; region > 0; region--) {
            if (!search->is_dead_end[region] && leads_nowhere(search, region)) {
                search->is_dead_end[region] = has_pruned = true;
            }
        }
    }
}

// Whether the player could win from anywhere with no key, and every door barred that ever is. Then
// no order can matter, however many there are.
static bool needs_no_door(TrapSearch *search) {
    Reachability *reachability = search->reachability;
    const Regions *regions = reachability->regions;
    const Goals *goals = &reachability->goals;
    bool *held = goals_copy_held(&search->tree.arena, goals, NULL);
    for (int i = 0; i < goals->level->triggers.count; i++) {
        if (goals->level->triggers.items[i].effect == EFFECT_SHUT) {
            goals_move_door(goals, held, goals->level->triggers.items[i].target, false);
        }
    }
    regions_flood_both_ways(reachability, (Step){.region = reachability->start, .held = held},
                            NO_GOAL, CAUTION_NONE);
    for (int i = 1; i < regions->list.count; i++) {
        if (!search->is_dead_end[i] && !region_has_way_back(regions, i)) {
            return false;
        }
    }
    for (int i = 1; i < regions->sites.count; i++) {
        const GoalSite *site = &regions->sites.items[i];
        held[site->goal] |= site->after == NO_GOAL && region_has_way_back(regions, site->region);
    }
    return goals_make_a_win(goals, held);
}

static bool hopes_to_win(Reachability *reachability, int region, bool *held) {
    reachability_explore(reachability, region, NO_GOAL, held);
    return goals_make_a_win(&reachability->goals, held);
}

static int first_lost(Arena *scratch, Reachability *reachability, const DeadEnd *end) {
    const Goals *goals = &reachability->goals;
    bool *hoped = goals_copy_held(scratch, goals, end->held);
    hopes_to_win(reachability, end->region, hoped);
    for (int i = 0; i < goals->list.count && goals_hold_any(goals, hoped, THING_EXIT); i++) {
        if (goals->list.items[i].is_needed && !hoped[i]) {
            return i;
        }
    }
    return NO_GOAL;
}

// The run's `shut`s and cut ropes are undone, the latest first, until there is hope again.
static void find_culprit(Arena *scratch, Reachability *reachability, DeadEnd *end) {
    const Goals *goals = &reachability->goals;
    bool *undone = goals_copy_held(scratch, goals, end->held);
    for (int i = end->order.count - 1; i >= 0; i--) {
        const int index = end->order.items[i];
        const Goal *goal = &goals->list.items[index];
        if (goal->kind == THING_BELL) {
            undone[index] = false;
            bool *hoped = goals_copy_held(scratch, goals, undone);
            // What rang it in vain may ring it again.
            for (int j = i + 1; j < end->order.count; j++) {
                hoped[end->order.items[j]] = false;
                goals_take_gains(goals, hoped, end->order.items[j], NO_GOAL);
            }
            if (hopes_to_win(reachability, end->region, hoped)) {
                end->bell = index;
                return;
            }
        }
        for (int j = goal->triggers.first; j < goal->triggers.end; j++) {
            const Trigger *trigger = &goals->level->triggers.items[j];
            if (trigger->effect == EFFECT_SHUT &&
                goals_door_is_barred(goals, undone, trigger->target)) {
                goals_move_door(goals, undone, trigger->target, true);
                if (hopes_to_win(reachability, end->region,
                                 goals_copy_held(scratch, goals, undone))) {
                    end->trigger = j;
                    return;
                }
            }
        }
    }
}

void dead_end_find_culprit(Reachability *reachability, DeadEnd *end) {
    Arena scratch = {0};
    end->trigger = NO_TRIGGER;
    end->bell = NO_GOAL;
    find_culprit(&scratch, reachability, end);
    arena_free(&scratch);
}

// Adds the goals that each step on the way to one has had, and what those set off.
static void list_order(Arena *arena, const Goals *goals, const StepTree *tree, int last,
                       const bool *before, GoalOrder *order) {
    Arena scratch = {0};
    IntList path = {0};
    for (int i = last; i != NO_STEP; i = tree->steps.items[i].parent) {
        ARRAY_PUSH(&scratch, &path, i);
    }
    while (path.count > 0) {
        const bool *held = tree->steps.items[path.items[--path.count]].held;
        // What was simply gathered came before the step itself.
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < goals->list.count; i++) {
                if (held[i] && !before[i] && goals->list.items[i].is_ordered == (pass == 1)) {
                    ARRAY_PUSH(arena, order, i);
                }
            }
        }
        before = held;
    }
    arena_free(&scratch);
}

// `end` has the order that led to where the search began, with `before` held.
static DeadEnd finish(Arena *arena, const OrderSearch *search, const bool *before, DeadEnd end) {
    Reachability *reachability = search->tree.reachability;
    const Step *last = &search->tree.steps.items[search->furthest];
    Arena scratch = {0};
    end.fatal_count = end.order.count;
    list_order(arena, &reachability->goals, &search->tree, search->furthest, before, &end.order);
    end.held = goals_copy_held(arena, &reachability->goals, last->held);
    end.region = last->region;
    end.place = last->place;
    end.lost = first_lost(&scratch, reachability, &end);
    dead_end_find_culprit(reachability, &end);
    arena_free(&scratch);
    return end;
}

DeadEnd dead_end_at_best(Arena *arena, Reachability *reachability) {
    const Step start = step_at_start(arena, reachability);
    int steps_left = MOST_ORDER_STEPS;
    OrderSearch search = order_search(reachability, start, AIM_TO_WIN, &steps_left);
    const DeadEnd end = finish(arena, &search, start.held, (DeadEnd){0});
    arena_free(&search.tree.arena);
    return end;
}

static void keep_if_new(Arena *arena, DeadEnds *ends, DeadEnd end) {
    bool is_new = dead_end_has_culprit(&end);
    for (int i = 0; i < ends->list.count; i++) {
        is_new &=
            ends->list.items[i].trigger != end.trigger || ends->list.items[i].bell != end.bell;
    }
    if (is_new) {
        ARRAY_PUSH(arena, &ends->list, end);
    }
}

static Answer judge(TrapSearch *search, int index, DeadEnds *ends) {
    const Goals *goals = &search->reachability->goals;
    const Step step = search->tree.steps.items[index];
    OrderSearch onward = order_search(search->reachability, step, AIM_TO_WIN, &search->steps_left);
    if (onward.answer == ANSWER_NO) {
        DeadEnd end = {0};
        list_order(search->arena, goals, &search->tree, index,
                   goals_copy_held(&onward.tree.arena, goals, NULL), &end.order);
        keep_if_new(search->arena, ends, finish(search->arena, &onward, step.held, end));
    }
    arena_free(&onward.tree.arena);
    return onward.answer;
}

// All the places between which the player can go freely are one, and the first stands for them.
static bool is_first_visit(TrapSearch *search, Step step) {
    const Regions *regions = search->reachability->regions;
    regions_flood_both_ways(search->reachability, step, NO_GOAL, CAUTION_ALL);
    for (int i = 0; i < regions->queue.count; i++) {
        if (region_has_way_back(regions, regions->queue.items[i])) {
            step.region = int_min(step.region, regions->queue.items[i]);
        }
    }
    return step_is_new(&search->tree.arena, &search->expanded, &search->reachability->goals, step);
}

DeadEnds dead_ends_find(Arena *arena, Reachability *reachability) {
    TrapSearch search = {arena, reachability, .steps_left = MOST_ORDER_STEPS};
    StepTree *tree = &search.tree;
    *tree = step_tree_new(reachability, step_at_start(arena, reachability), &search.steps_left);
    search.is_dead_end = ARENA_NEW(&tree->arena, bool, reachability->regions->list.count);
    search.is_tried = ARENA_NEW(&tree->arena, bool, reachability->goals.list.count);
    prune(&search);
    DeadEnds ends = {0};
    const bool is_safe = needs_no_door(&search);
    for (int i = 0; i < tree->steps.count && !is_safe && !ends.is_cut_short; i++) {
        const Step step = tree->steps.items[i];
        const Answer answer = is_first_visit(&search, step) ? judge(&search, i, &ends) : ANSWER_NO;
        if (answer == ANSWER_YES) {
            regions_flood_both_ways(reachability, step, NO_GOAL, CAUTION_ALL);
            step_tree_branch(tree, i, step.held, search.is_tried, search.is_dead_end);
        }
        ends.is_cut_short = answer == ANSWER_UNKNOWN;
    }
    arena_free(&tree->arena);
    return ends;
}
