// The search for a dead end takes all that it passes. Here each goal in turn is left out, and the
// rest are played again from the start.
#include "game/navigation/dead_end_order.h"

#include "game/navigation/regions_internal.h"

typedef struct Shortening {
    Arena scratch;
    Reachability *reachability;
    Step start;
    DeadEnd found; // as the search left it
    bool *matters; // each goal: it may change what else can be had
    int *steps_left;
} Shortening;

// One playing of a list of goals.
typedef struct Trial {
    const Shortening *shortening;
    GoalOrder wanted;
    bool *is_wanted;  // each goal
    bool *is_welcome; // each goal: the player need not go round it
    bool *is_next;    // each goal, and none between uses
    bool *everywhere; // each region
    StepTree tree;
} Trial;

static bool has_strayed(const Trial *trial, const bool *held) {
    for (int i = 0; i < trial->tree.reachability->goals.list.count; i++) {
        if (held[i] && trial->shortening->matters[i] && !trial->is_wanted[i]) {
            return true;
        }
    }
    return false;
}

// Within the latest floods.
static bool is_at_hand(const Reachability *reachability, int goal, const bool *held) {
    const Regions *regions = reachability->regions;
    const Goals *goals = &reachability->goals;
    for (int i = goals->list.items[goal].first; i < goals->list.items[goal].end; i++) {
        const Approach *approach = &goals->approaches.items[i];
        if (region_has_way_back(regions, reachability->region_of[approach->node]) &&
            goals_allow(goals, held, goal, approach->after)) {
            return true;
        }
    }
    return false;
}

// One that is harmless and at hand, or else the first that is ordered, or NO_GOAL.
static int next_goal(const Trial *trial, const bool *held) {
    const Reachability *reachability = trial->tree.reachability;
    int ordered = NO_GOAL;
    for (int i = 0; i < trial->wanted.count; i++) {
        const int goal = trial->wanted.items[i];
        if (held[goal]) {
            continue;
        }
        if (reachability->goals.list.items[goal].is_ordered) {
            ordered = ordered == NO_GOAL ? goal : ordered;
        } else if (is_at_hand(reachability, goal, held)) {
            return goal;
        }
    }
    return ordered;
}

static void branch(Trial *trial, int index) {
    Reachability *reachability = trial->tree.reachability;
    const Step step = trial->tree.steps.items[index];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        regions_flood(reachability, (Flood){step.region, direction, step.held, NO_GOAL, CAUTION_ALL,
                                            trial->is_welcome});
    }
    const int goal = next_goal(trial, step.held);
    const bool is_harmless = goal != NO_GOAL && !reachability->goals.list.items[goal].is_ordered;
    for (int i = 0; i < reachability->goals.list.count; i++) {
        trial->is_next[i] = i == goal;
    }
    step_tree_branch(&trial->tree, index, step.held, trial->is_next,
                     is_harmless ? trial->everywhere : NULL);
}

static int count_held(GoalOrder order, const bool *held) {
    int count = 0;
    for (int i = 0; i < order.count; i++) {
        count += held[order.items[i]];
    }
    return count;
}

// The wanted goals, as they were had on the way to a step.
static GoalOrder order_to(Arena *arena, const Trial *trial, int last) {
    const Step *steps = trial->tree.steps.items;
    IntList path = {0};
    for (int i = last; i != NO_STEP; i = steps[i].parent) {
        ARRAY_PUSH(arena, &path, i);
    }
    GoalOrder order = {0};
    for (const bool *before = trial->shortening->start.held; path.count > 0;) {
        const bool *held = steps[path.items[--path.count]].held;
        for (int i = 0; i < trial->tree.reachability->goals.list.count; i++) {
            if (trial->is_wanted[i] && held[i] && !before[i]) {
                ARRAY_PUSH(arena, &order, i);
            }
        }
        before = held;
    }
    return order;
}

static bool is_same_dead_end(Trial *trial, int index) {
    Reachability *reachability = trial->tree.reachability;
    Arena *arena = &trial->tree.arena;
    const Goals *goals = &reachability->goals;
    const DeadEnd *found = &trial->shortening->found;
    const Step step = trial->tree.steps.items[index];
    bool *hoped = goals_copy_held(arena, goals, step.held);
    reachability_explore(reachability, step.region, NO_GOAL, hoped);
    if (found->lost == NO_GOAL ? goals_hold_any(goals, hoped, THING_EXIT) : hoped[found->lost]) {
        return false;
    }
    // Loot that the shorter order leaves lying is not to hide the culprit.
    bool *held = goals_copy_held(arena, goals, step.held);
    for (int i = 0; i < goals->list.count; i++) {
        held[i] |= found->held[i] && !trial->shortening->matters[i];
    }
    DeadEnd end = {order_to(arena, trial, index), .held = held, .region = step.region};
    dead_end_find_culprit(reachability, &end);
    return end.trigger == found->trigger && end.bell == found->bell;
}

// As DeadEnd has it, or 0 if no one goal is known to lose the run.
static int count_to_fatal(const Trial *trial, int last) {
    const Step *steps = trial->tree.steps.items;
    for (int i = last; steps[i].parent != NO_STEP; i = steps[i].parent) {
        const Step before = steps[steps[i].parent];
        OrderSearch onward =
            order_search(trial->tree.reachability, before, AIM_TO_WIN, trial->tree.steps_left);
        arena_free(&onward.tree.arena);
        if (onward.answer != ANSWER_NO) {
            const int count = count_held(trial->wanted, steps[i].held);
            const bool is_known =
                onward.answer == ANSWER_YES && count > count_held(trial->wanted, before.held);
            return is_known ? count : 0;
        }
    }
    return 0;
}

static Trial trial_new(const Shortening *shortening, GoalOrder wanted) {
    Reachability *reachability = shortening->reachability;
    const Goals *goals = &reachability->goals;
    Trial trial = {shortening, wanted,
                   .tree = step_tree_new(reachability, shortening->start, shortening->steps_left)};
    Arena *arena = &trial.tree.arena;
    trial.is_wanted = ARENA_NEW(arena, bool, goals->list.count);
    trial.is_welcome = ARENA_NEW(arena, bool, goals->list.count);
    trial.is_next = ARENA_NEW(arena, bool, goals->list.count);
    trial.everywhere = ARENA_NEW(arena, bool, reachability->regions->list.count);
    for (int i = 0; i < wanted.count; i++) {
        trial.is_wanted[wanted.items[i]] = true;
    }
    for (int i = 0; i < goals->list.count; i++) {
        trial.is_welcome[i] =
            !shortening->matters[i] || (trial.is_wanted[i] && !goals->list.items[i].is_ordered);
    }
    for (int i = 0; i < reachability->regions->list.count; i++) {
        trial.everywhere[i] = true;
    }
    return trial;
}

static bool may_go_on(const Shortening *shortening) {
    return *shortening->steps_left > 0 && !shortening->reachability->budget->is_spent;
}

// If just these goals lead to the same dead end, `end` becomes that one.
static bool try_order(Arena *arena, const Shortening *shortening, GoalOrder wanted, DeadEnd *end) {
    Trial trial = trial_new(shortening, wanted);
    bool is_found = false;
    for (int i = 0; i < trial.tree.steps.count && !is_found && may_go_on(shortening); i++) {
        const Step step = trial.tree.steps.items[i];
        if (has_strayed(&trial, step.held)) {
            continue;
        }
        is_found = count_held(wanted, step.held) == wanted.count && is_same_dead_end(&trial, i);
        if (is_found) {
            end->order = order_to(arena, &trial, i);
            end->fatal_count = shortening->found.fatal_count > 0 ? count_to_fatal(&trial, i) : 0;
            end->held = goals_copy_held(arena, &shortening->reachability->goals, step.held);
            end->region = step.region;
            end->place = step.place;
        } else {
            branch(&trial, i);
        }
    }
    arena_free(&trial.tree.arena);
    return is_found;
}

// Those of an order that matter, but for one, which may be NO_GOAL.
static GoalOrder without(Shortening *shortening, GoalOrder order, int left_out) {
    GoalOrder rest = {0};
    for (int i = 0; i < order.count; i++) {
        if (order.items[i] != left_out && shortening->matters[order.items[i]]) {
            ARRAY_PUSH(&shortening->scratch, &rest, order.items[i]);
        }
    }
    return rest;
}

void dead_end_shorten(Arena *arena, Reachability *reachability, DeadEnd *end, int *steps_left) {
    const Goals *goals = &reachability->goals;
    Shortening shortening = {.reachability = reachability, .found = *end};
    shortening.steps_left = steps_left;
    shortening.start = step_at_start(&shortening.scratch, reachability);
    shortening.matters = ARENA_NEW(&shortening.scratch, bool, goals->list.count);
    for (int i = 0; i < goals->list.count; i++) {
        shortening.matters[i] = goals->list.items[i].opens || goals->list.items[i].is_ordered;
    }
    for (int i = 0; i < goals->approaches.count; i++) {
        if (goals->approaches.items[i].after != NO_GOAL) {
            shortening.matters[goals->approaches.items[i].after] = true;
        }
    }
    try_order(arena, &shortening, without(&shortening, end->order, NO_GOAL), end);
    // The latest goes first, since a key is needed until what lies behind its door is left out.
    for (int count = 0; count != end->order.count;) {
        const GoalOrder order = end->order;
        count = order.count;
        for (int i = count - 1; i >= 0 && end->order.count > 1 && may_go_on(&shortening); i--) {
            try_order(arena, &shortening, without(&shortening, end->order, order.items[i]), end);
        }
    }
    arena_free(&shortening.scratch);
}
