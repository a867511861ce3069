// A drop cannot be undone, so it must leave a way to win whatever the player has taken by then.
// The navigation graph finds the suspects, and the bound makes each one certain.
#include "game/check/check.h"
#include "game/navigation/reach_bound.h"

#include <string.h>

// Past this much, the player is taken to be able to leave anything behind.
enum { MOST_DETOUR_WORK = 50000000 };

typedef ARRAY(const Passage *) DropList;

typedef struct DropCheck {
    Arena arena;
    Reachability *reachability;
    const Level *level;
    Report *report;
    bool *can_have;     // each goal
    bool *held, *after; // working memory
    ReachBound bound;   // with all of those, once it is needed
    int64_t detour_work;
} DropCheck;

static bool has_ledge(const Stage *stage) {
    for (int i = 0; i < stage->walls.list.count; i++) {
        if (stage->walls.list.items[i].layers & MARK_LEDGE) {
            return true;
        }
    }
    return false;
}

// Those that the latest exploring got to, and that lead to another region.
static DropList find_drops(Arena *arena, const Reachability *reachability) {
    const PassageList *passages = &reachability->nav->passages;
    DropList drops = {0};
    for (int i = 0; i < passages->count; i++) {
        const Passage *passage = &passages->items[i];
        if (passage->kind == PASSAGE_DROP && reachability_reached(reachability, passage->from) &&
            reachability_reached(reachability, passage->to) &&
            reachability->region_of[passage->from] != reachability->region_of[passage->to]) {
            ARRAY_PUSH(arena, &drops, passage);
        }
    }
    return drops;
}

// Keys, and whatever else the player can choose to open a door by.
static bool is_opener(const DropCheck *drops, int goal) {
    const Goals *goals = &drops->reachability->goals;
    return drops->can_have[goal] && goals->list.items[goal].opens && goal != goals->alarm;
}

// Fills `held` with all of those but one, which may be NO_GOAL.
static void hold_openers(DropCheck *drops, int missing) {
    const Goals *goals = &drops->reachability->goals;
    memset(drops->held, false, (size_t)goals->flag_count * sizeof(bool));
    for (int i = 0; i < goals->list.count; i++) {
        if (i != missing && is_opener(drops, i)) {
            goals_take_gains(goals, drops->held, i, NO_GOAL);
        }
    }
}

// Whether the player can get to a drop with neither taking a thing nor needing it.
static bool can_leave_behind(DropCheck *drops, const Passage *drop, int index) {
    NavGraph *nav = drops->reachability->nav;
    const Goals *goals = &drops->reachability->goals;
    if (drops->detour_work > MOST_DETOUR_WORK) {
        return true;
    }
    hold_openers(drops, index);
    Arena arena = {0};
    bool *marks = ARENA_NEW(&arena, bool, nav_node_count(nav));
    for (int i = goals->list.items[index].first; i < goals->list.items[index].end; i++) {
        marks[goals->approaches.items[i].node] = true;
    }
    ARRAY(NodeId) queue = {0};
    ARRAY_PUSH(&arena, &queue, nav_start(nav));
    bool arrives = false;
    while (queue.count > 0 && !arrives && budget_spend(drops->reachability->budget, 1)) {
        const NodeId node = queue.items[--queue.count];
        if (node == NO_NODE || marks[node]) {
            continue;
        }
        marks[node] = true;
        drops->detour_work += MOST_LINKS;
        arrives = node == drop->from;
        NodeId links[MOST_LINKS];
        for (int i = nav_links(nav, node, links) - 1; i >= 0; i--) {
            ARRAY_PUSH(&arena, &queue, links[i]);
        }
        for (PassageRange out = nav_passages_from(nav, node); out.first != out.end; out.first++) {
            if (goals_let_through(goals, drops->held, out.first->doors)) {
                ARRAY_PUSH(&arena, &queue, out.first->to);
            }
        }
    }
    arena_free(&arena);
    return arrives;
}

// Fills `held` with what the navigation graph leads to from the landing, given every opener but
// one.
static void explore_onward(DropCheck *drops, const Passage *drop, int missing) {
    Reachability *reachability = drops->reachability;
    hold_openers(drops, missing);
    reachability_explore(reachability, reachability->region_of[drop->to], NO_GOAL, drops->held);
}

// `left` is the goal that the player must not drop without, or -1 if nothing would help.
static void report_drop(DropCheck *drops, const Passage *drop, int left) {
    const Level *level = drops->level;
    const char *whom = "the player: no exit";
    if (left >= 0) {
        const Goal *goal = &drops->reachability->goals.list.items[left];
        whom = arena_printf(&drops->arena, "a player who has not yet %s %s: it",
                            goal_verb(goal)->done, goal_describe(&drops->arena, level, goal));
    }
    report_add(drops->report, SEVERITY_WARNING, level->source,
               level_cell_word(level, hex_at(drop->onward)),
               "a drop from %s to %s strands %s can%s be reached from there",
               format_cell(drop->stand).chars, format_cell(drop->onward).chars, whom,
               left >= 0 ? "not" : "");
    report_suggest(drops->report, "add a way up, one step of height at a time; or make the cliff "
                                  "three high, which nobody drops from");
}

// Returns whether it reported a drop that leads away from the exits, or from some loot.
static bool check_with_keys(DropCheck *drops, const Passage *drop) {
    const Goals *goals = &drops->reachability->goals;
    explore_onward(drops, drop, NO_GOAL);
    if (goals_make_a_win(goals, drops->held)) {
        return false;
    }
    if (!drops->bound.stage) {
        drops->bound = reach_bound_new(drops->reachability->nav->stage, goals, NO_GOAL,
                                       drops->reachability->budget);
    }
    reach_bound_flood(&drops->bound, drop->onward, drops->after);
    if (!goals_hold_any(goals, drops->after, THING_EXIT)) {
        report_drop(drops, drop, -1);
        return true;
    }
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].is_needed && !drops->after[i] &&
            can_leave_behind(drops, drop, i)) {
            report_drop(drops, drop, i);
            return true;
        }
    }
    return false;
}

// Returns whether it reported a drop that leads away from an opener which is needed after it.
static bool check_without(DropCheck *drops, const Passage *drop, int opener) {
    const Goals *goals = &drops->reachability->goals;
    explore_onward(drops, drop, opener);
    if (drops->held[opener] || goals_make_a_win(goals, drops->held) ||
        !can_leave_behind(drops, drop, opener)) {
        return false;
    }
    ReachBound without = reach_bound_new(drops->reachability->nav->stage, goals, opener,
                                         drops->reachability->budget);
    reach_bound_flood(&without, drop->onward, drops->after);
    const bool is_needed = !goals_hold_any(goals, drops->after, THING_EXIT) ||
                           !goals_open_the_exits(goals, without.possible);
    reach_bound_free(&without);
    if (is_needed && !drops->after[opener]) {
        report_drop(drops, drop, opener);
    }
    return is_needed && !drops->after[opener];
}

void check_drops(Reachability *reachability, Report *report) {
    if (!has_ledge(reachability->nav->stage)) {
        return;
    }
    reachability_complete(reachability);
    DropCheck drops = {
        .reachability = reachability, .level = reachability->nav->stage->level, .report = report};
    drops.can_have = goals_copy_held(&drops.arena, &reachability->goals, NULL);
    drops.held = goals_copy_held(&drops.arena, &reachability->goals, NULL);
    drops.after = goals_copy_held(&drops.arena, &reachability->goals, NULL);
    reachability_explore(reachability, reachability->start, NO_GOAL, drops.can_have);
    const DropList list = find_drops(&drops.arena, reachability);
    bool *is_tried =
        ARENA_NEW(&drops.arena, bool, nav_node_count(reachability->nav) + 1); // by region
    for (int i = 0; i < list.count && !report_is_full(report) && !reachability->budget->is_spent;
         i++) {
        const Passage *drop = list.items[i];
        bool is_done = is_tried[reachability->region_of[drop->to]] || check_with_keys(&drops, drop);
        is_tried[reachability->region_of[drop->to]] = true;
        for (int opener = 0;
             opener < reachability->goals.list.count && !is_done && !reachability->budget->is_spent;
             opener++) {
            is_done = is_opener(&drops, opener) && check_without(&drops, drop, opener);
        }
    }
    reach_bound_free(&drops.bound);
    arena_free(&drops.arena);
}
