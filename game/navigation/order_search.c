// Looks for an order in which one run can do it all. Whatever does no harm, and has a way back, is
// simply taken. The search branches only on what cannot be undone: a one-way crossing, or a goal
// that is ordered.
#include "engine/base/hash.h"
#include "game/navigation/regions_internal.h"

#include <string.h>

// Two steps with one hash of 64 bits are taken to be the same.
bool step_is_new(Arena *arena, IdSet *known, const Goals *goals, Step step) {
    uint32_t low = hash_add(1, step.region);
    uint32_t high = hash_add(2, step.region);
    for (int i = 0; i < goals->flag_count; i++) {
        if (step.held[i]) {
            low = hash_add(low, i);
            high = hash_add(high, ~i);
        }
    }
    return id_set_add(arena, known, (uint64_t)high << 32 | low);
}

Step step_at_start(Arena *arena, Reachability *reachability) {
    NavGraph *nav = reachability->nav;
    const NodeId node = nav_start(nav);
    return (Step){reachability->start, goals_copy_held(arena, &reachability->goals, NULL),
                  node == NO_NODE ? nav->stage->level->start : nav_position(nav, node), NO_STEP};
}

static bool *refill(const Goals *goals, bool *to, const bool *from) {
    return memcpy(to, from, (size_t)goals->flag_count * sizeof(bool));
}

// `goal` is had there, and may be NO_GOAL.
static void add_step(StepTree *tree, Step step, int goal) {
    // A step counts for more in a level of hundreds of goals, which bounds the memory too.
    enum { FLAGS_PER_STEP = 256 };
    const Goals *goals = &tree->reachability->goals;
    step.held = refill(goals, tree->trial, step.held);
    region_enter(tree->reachability, step.region, tree->trial);
    if (goal != NO_GOAL) {
        goals_take(goals, tree->trial, goal);
    }
    budget_spend(tree->reachability->budget, 1 + goals->flag_count / 16);
    if (step_is_new(&tree->arena, &tree->known, goals, step)) {
        step.held = goals_copy_held(&tree->arena, goals, step.held);
        ARRAY_PUSH(&tree->arena, &tree->steps, step);
        *tree->steps_left -= goals->has_ordered ? 1 + goals->flag_count / FLAGS_PER_STEP : 0;
    }
}

StepTree step_tree_new(Reachability *reachability, Step root, int *steps_left) {
    StepTree tree = {.reachability = reachability, .shunned = NO_GOAL};
    tree.steps_left = steps_left;
    tree.trial = goals_copy_held(&tree.arena, &reachability->goals, NULL);
    root.parent = NO_STEP;
    add_step(&tree, root, NO_GOAL);
    return tree;
}

void step_tree_branch(StepTree *tree, int parent, const bool *held, const bool *is_tried,
                      const bool *is_skipped) {
    const Reachability *reachability = tree->reachability;
    const Regions *regions = reachability->regions;
    for (int i = 1; i < regions->sites.count; i++) {
        const GoalSite *site = &regions->sites.items[i];
        if (is_tried[site->goal] && region_has_way_back(regions, site->region) &&
            site_is_open(reachability, site, held)) {
            const Point place = nav_position(reachability->nav, site->node);
            add_step(tree, (Step){site->region, held, place, parent}, site->goal);
        }
    }
    for (int i = 1; i < regions->crossings.count; i++) {
        const Crossing *crossing = &regions->crossings.items[i];
        const int to = crossing->ends[FORWARD];
        if (region_has_way_back(regions, crossing->ends[BACKWARD]) &&
            !region_has_way_back(regions, to) && !(is_skipped && is_skipped[to]) &&
            crossing_is_open(&reachability->goals, crossing, held, tree->shunned)) {
            const Point place = nav_position(reachability->nav, crossing->node);
            add_step(tree, (Step){to, held, place, parent}, NO_GOAL);
        }
    }
    budget_spend(reachability->budget, (regions->sites.count + regions->crossings.count) / 16);
}

static bool is_done(const Goals *goals, const bool *held, Aim aim) {
    return (aim.goal == NO_GOAL || held[aim.goal]) &&
           (!aim.is_win || goals_make_a_win(goals, held));
}

// Says whether what it took may lead to more. It cuts no rope, which could keep the alarm silent.
static bool gather_harmless(const Reachability *reachability, bool *held) {
    const Regions *regions = reachability->regions;
    bool has_gained = false;
    for (int i = 1; i < regions->sites.count; i++) {
        const GoalSite *site = &regions->sites.items[i];
        const Goal *goal = &reachability->goals.list.items[site->goal];
        if (!goal->is_ordered && goal->kind != THING_BELL &&
            region_has_way_back(regions, site->region) && site_is_open(reachability, site, held)) {
            goals_take(&reachability->goals, held, site->goal);
            has_gained |= goal_leads_on(goal);
        }
    }
    return has_gained;
}

static int count_needed(const Goals *goals, const bool *held) {
    int count = 0;
    for (int i = 0; i < goals->list.count; i++) {
        count += held[i] && goals->list.items[i].is_needed;
    }
    return count;
}

// Returns false if it is hopeless. Otherwise it leaves `held` with all that is harmless.
static bool settle(Reachability *reachability, Step step, Aim aim, bool *held) {
    const Goals *goals = &reachability->goals;
    reachability_explore(reachability, step.region, aim.shunned, refill(goals, held, step.held));
    if (!is_done(goals, held, aim)) {
        return false;
    }
    step.held = refill(goals, held, step.held);
    do {
        regions_flood_both_ways(reachability, step, aim.shunned, CAUTION_ORDERED);
    } while (gather_harmless(reachability, held) && !reachability->budget->is_spent);
    return true;
}

OrderSearch order_search(Reachability *reachability, Step start, Aim aim, int *steps_left) {
    const Goals *goals = &reachability->goals;
    OrderSearch search = {step_tree_new(reachability, start, steps_left), ANSWER_NO, 0};
    StepTree *tree = &search.tree;
    tree->shunned = aim.shunned;
    bool *held = goals_copy_held(&tree->arena, goals, NULL);
    bool *is_ordered = goals_copy_held(&tree->arena, goals, NULL);
    for (int i = 0; i < goals->list.count; i++) {
        is_ordered[i] = goals->list.items[i].is_ordered;
    }
    // The latest step is tried first, since most orders of a sound level win.
    IntList untried = {0};
    ARRAY_PUSH(&tree->arena, &untried, 0);
    for (int most_loot = -1; search.answer == ANSWER_NO && untried.count > 0;) {
        const int index = untried.items[--untried.count];
        const Step step = tree->steps.items[index];
        if (*steps_left <= 0 || reachability->budget->is_spent) {
            search.answer = ANSWER_UNKNOWN;
        } else if (!settle(reachability, step, aim, held)) {
            search.furthest = count_needed(goals, step.held) > most_loot ? index : search.furthest;
            most_loot = int_max(most_loot, count_needed(goals, step.held));
        } else if (is_done(goals, held, aim)) {
            search.answer = ANSWER_YES;
        } else {
            // An exit counts only where the run ends.
            const int exits = goals->level->things[THING_EXIT].count;
            memset(held + goals->list.count - exits, false, (size_t)exits * sizeof(bool));
            const int first = tree->steps.count;
            step_tree_branch(tree, index, held, is_ordered, NULL);
            for (int i = tree->steps.count - 1; i >= first; i--) {
                ARRAY_PUSH(&tree->arena, &untried, i);
            }
        }
    }
    return search;
}

Answer reachability_can_from(Reachability *reachability, int region, const bool *held, Aim aim) {
    const Goals *goals = &reachability->goals;
    Arena arena = {0};
    bool *start = goals_copy_held(&arena, goals, held);
    // What is held from the first never fires its triggers. A key is shunned at each door instead.
    if (aim.shunned != NO_GOAL) {
        start[aim.shunned] = true;
    }
    int steps_left = MOST_ORDER_STEPS;
    OrderSearch search =
        order_search(reachability, (Step){.region = region, .held = start}, aim, &steps_left);
    arena_free(&search.tree.arena);
    arena_free(&arena);
    return search.answer;
}

Answer reachability_can(Reachability *reachability, Aim aim) {
    return reachability_can_from(reachability, reachability->start, NULL, aim);
}

bool reachability_must_have(Reachability *reachability, int goal, int later) {
    const Goal *had = &reachability->goals.list.items[goal];
    if (later == NO_GOAL && had->is_needed) {
        return true;
    }
    if (!had->opens || goal == later) {
        return false;
    }
    const Aim aim = {later, later == NO_GOAL, goal};
    if (reachability->goals.has_ordered) {
        return reachability_can(reachability, aim) == ANSWER_NO;
    }
    // This has no limit to run into, and misses only what a one-way drop makes necessary.
    Arena arena = {0};
    bool *held = goals_copy_held(&arena, &reachability->goals, NULL);
    reachability_explore(reachability, reachability->start, goal, held);
    const bool falls_short = !is_done(&reachability->goals, held, aim);
    arena_free(&arena);
    return falls_short;
}
