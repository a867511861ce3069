#include "game/check/check.h"
#include "game/navigation/reach_bound.h"

// Finding the nearest place means a look at every node, so only the first few faults get one.
enum { MOST_WITH_ADVICE = 20 };

typedef struct ReachCheck {
    Arena arena;
    Reachability *reachability;
    const Level *level;
    Report *report;
    bool *reached;        // each goal, surely, by the player as the level starts
    bool *unlocked;       // and by one who is given every key
    const bool *possible; // and perhaps, by the first
    bool *trial;
    int faults;
} ReachCheck;

static const Goal *goal_at(const ReachCheck *reach, int index) {
    return &reach->reachability->goals.list.items[index];
}

static const char *describe(ReachCheck *reach, int index) {
    return goal_describe(&reach->arena, reach->level, goal_at(reach, index));
}

// Readies the trial with the keys from `first` up to `end`, and nothing else.
static bool *with_keys(const ReachCheck *reach, int first, int end) {
    for (int i = 0; i < reach->reachability->goals.list.count; i++) {
        reach->trial[i] = i >= first && i < end;
    }
    return reach->trial;
}

// Whether the latest exploring got to a goal, which holding it does not show.
static bool got_to(const ReachCheck *reach, int index) {
    const Goal *goal = goal_at(reach, index);
    for (int i = goal->first; i < goal->end; i++) {
        if (reachability_reached(reach->reachability,
                                 reach->reachability->goals.approaches.items[i].node)) {
            return true;
        }
    }
    return false;
}

static void suggest_nearest(ReachCheck *reach, const Goal *goal) {
    const Point place = goal->position;
    Reachability *reachability = reach->reachability;
    const bool is_on_top = goal_thing(reach->level, goal)->support != NULL;
    const char *obstacle =
        is_on_top ? NULL : level_obstacle_at(&reach->report->arena, reach->level, place);
    if (obstacle) {
        report_suggest(reach->report, "it is inside %s", obstacle);
        return;
    }
    if (++reach->faults > MOST_WITH_ADVICE) {
        return;
    }
    reachability_explore(reachability, reachability->start, NO_KEY, with_keys(reach, 0, 0));
    Point nearest = reach->level->start;
    for (NodeId node = 0; node < nav_node_count(reachability->nav); node++) {
        if (reachability_reached(reachability, node)) {
            const Point offset = point_sub(nav_position(reachability->nav, node), place);
            const Point best = point_sub(nearest, place);
            nearest = point_dot(offset, offset) < point_dot(best, best) ? point_add(place, offset)
                                                                        : nearest;
        }
    }
    report_suggest(reach->report,
                   "the player gets no nearer than cell %s; a way in must be %s wide, and go up "
                   "one step of height at a time, or down two at most",
                   format_cell(nearest).chars,
                   number_format(2 * reachability->nav->body.radius, 2).chars);
}

// The first thing that a win needs, and that is certainly lost for want of this key; or -1.
static int first_lost_without(ReachCheck *reach, int key) {
    Reachability *reachability = reach->reachability;
    bool *held = with_keys(reach, 0, reach->level->things[THING_KEY].count);
    reachability_explore(reachability, reachability->start, key, held);
    const bool has_exit = goals_hold_any(&reachability->goals, held, THING_EXIT) ||
                          goals_hold_any(&reachability->goals, reach->possible, THING_EXIT);
    for (int i = reach->level->things[THING_KEY].count; i < reachability->goals.list.count; i++) {
        if (!held[i] && !reach->possible[i] && reach->unlocked[i] &&
            (goal_at(reach, i)->is_needed ||
             (goal_at(reach, i)->kind == THING_EXIT && !has_exit))) {
            return i;
        }
    }
    return -1;
}

// Returns whether it keeps the level from being won.
static bool report_key(ReachCheck *reach, int key) {
    Reachability *reachability = reach->reachability;
    reachability_explore(reachability, reachability->start, NO_KEY, with_keys(reach, key, key + 1));
    const bool needs_itself = got_to(reach, key);
    if (reach->unlocked[key] && !needs_itself) {
        // Another key is the cause.
        return false;
    }
    const int lost = first_lost_without(reach, key);
    const char *fault = "cannot be reached";
    if (needs_itself) {
        fault = got_to(reach, key) ? "is behind a door whose key cannot be had without it"
                                   : "is behind its own door";
    }
    report_add(reach->report, lost >= 0 ? SEVERITY_ERROR : SEVERITY_WARNING, reach->level->source,
               level_thing(reach->level, THING_KEY, key)->name, "%s %s%s", describe(reach, key),
               fault,
               lost >= 0 ? arena_printf(&reach->arena, ", so %s cannot be reached%s",
                                        describe(reach, lost), needs_itself ? "" : " either")
                         : "");
    if (needs_itself) {
        report_suggest(reach->report, "%s",
                       got_to(reach, key) ? "move one of the keys outside all of these doors"
                                          : "move the key outside the doors that it opens");
    } else {
        suggest_nearest(reach, goal_at(reach, key));
    }
    return lost >= 0;
}

static void report_impossible(ReachCheck *reach) {
    const bool has_exit = goals_hold_any(&reach->reachability->goals, reach->possible, THING_EXIT);
    const bool keys_give_exit =
        goals_hold_any(&reach->reachability->goals, reach->unlocked, THING_EXIT);
    bool blamed_key = false;
    for (int i = 0; i < reach->reachability->goals.list.count && !report_is_full(reach->report) &&
                    !reach->reachability->budget->is_spent;
         i++) {
        const Goal *goal = goal_at(reach, i);
        if (reach->possible[i] || (goal->kind != THING_KEY && reach->unlocked[i] && blamed_key)) {
            continue;
        }
        if (goal->kind == THING_KEY) {
            blamed_key |= report_key(reach, i);
            continue;
        }
        const bool spare = goal->kind == THING_EXIT
                               ? has_exit || (!reach->unlocked[i] && keys_give_exit)
                               : !goal->is_needed;
        report_add(reach->report, spare ? SEVERITY_WARNING : SEVERITY_ERROR, reach->level->source,
                   goal_written(reach->level, goal), "%s cannot be reached%s", describe(reach, i),
                   reach->unlocked[i] ? " without a key that is out of reach" : "");
        if (!reach->unlocked[i]) {
            suggest_nearest(reach, goal);
        }
    }
}

// What the navigation graph has no way to, though none is ruled out.
static void report_doubtful(ReachCheck *reach) {
    const Goals *goals = &reach->reachability->goals;
    const bool has_exit = goals_hold_any(goals, reach->reached, THING_EXIT);
    for (int i = 0; i < goals->list.count && !report_is_full(reach->report) &&
                    !reach->reachability->budget->is_spent;
         i++) {
        const Goal *goal = goal_at(reach, i);
        if (reach->reached[i] || !reach->possible[i]) {
            continue;
        }
        const bool spare = goal->kind == THING_EXIT ? has_exit : !goal->is_needed;
        report_add(reach->report, spare ? SEVERITY_WARNING : SEVERITY_ERROR, reach->level->source,
                   goal_written(reach->level, goal), "cannot tell whether %s can be reached: %s",
                   describe(reach, i),
                   reach->unlocked[i] ? "no sure way leads to a key that it needs"
                                      : "any way to it is a squeeze or an awkward leap");
        if (!reach->unlocked[i]) {
            suggest_nearest(reach, goal);
        }
    }
}

// Everything can be reached, but the navigation graph has no one run that does it all.
static void report_trap(ReachCheck *reach, Trap trap) {
    const Level *level = reach->level;
    if (trap.kind == TRAP_NO_EXIT) {
        report_add(reach->report, SEVERITY_ERROR, level->source,
                   goal_written(level, goal_at(reach, trap.goal)),
                   "an exit cannot be reached from %s: the way to it is a one-way drop",
                   describe(reach, trap.goal));
    } else {
        report_add(reach->report, SEVERITY_ERROR, level->source, level->start_written, "%s",
                   trap.kind == TRAP_ORDER
                       ? "the loot and an exit cannot be reached on one run: after a one-way "
                         "drop, there is no way back for the rest"
                       : "cannot tell whether the loot and an exit can be reached on one run: "
                         "after a one-way drop, no sure way leads back for the rest");
    }
    report_suggest(reach->report,
                   "nobody climbs a cliff; add a way up, one step of height at a time");
}

// The navigation graph has found a fault, and the bound says whether it is certain.
static Winnability report_faults(ReachCheck *reach, bool can_win) {
    Reachability *reachability = reach->reachability;
    reachability_explore(reachability, reachability->start, NO_KEY,
                         with_keys(reach, 0, reach->level->things[THING_KEY].count));
    for (int i = 0; i < reachability->goals.list.count; i++) {
        reach->unlocked[i] = got_to(reach, i);
    }
    ReachBound bound = reach_bound_new(reachability->nav->stage, &reachability->goals, NO_KEY,
                                       reachability->budget);
    reach->possible = bound.possible;
    const bool is_trapped = !can_win && goals_make_a_win(&reachability->goals, reach->reached);
    const Trap trap = is_trapped ? reach_bound_find_trap(&bound) : (Trap){TRAP_NONE, 0};
    Winnability winnability = can_win ? WINNABLE : WINNABILITY_UNKNOWN;
    if (!reachability->budget->is_spent) {
        report_impossible(reach);
        report_doubtful(reach);
        if (is_trapped) {
            report_trap(reach, trap);
        }
        if (trap.kind != TRAP_NONE || !reach_bound_allows_all(&bound)) {
            winnability = UNWINNABLE;
        }
    }
    reach_bound_free(&bound);
    return winnability;
}

Winnability check_reach(Reachability *reachability, Report *report) {
    const int count = reachability->goals.list.count;
    ReachCheck reach = {
        .reachability = reachability, .level = reachability->nav->stage->level, .report = report};
    reach.reached = ARENA_NEW(&reach.arena, bool, count);
    reach.unlocked = ARENA_NEW(&reach.arena, bool, count);
    reach.trial = ARENA_NEW(&reach.arena, bool, count);
    const bool can_win = reachability_can_win(reachability, reachability->start, reach.reached);
    reachability_explore(reachability, reachability->start, NO_KEY, reach.reached);
    Winnability winnability = WINNABILITY_UNKNOWN;
    if (!reachability->budget->is_spent) {
        const bool is_faultless = can_win && goals_hold_all(&reachability->goals, reach.reached);
        winnability = is_faultless ? WINNABLE : report_faults(&reach, can_win);
    }
    arena_free(&reach.arena);
    return winnability;
}
