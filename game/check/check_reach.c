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
    for (int i = 0; i < reach->reachability->goals.flag_count; i++) {
        reach->trial[i] = i >= first && i < end;
    }
    return reach->trial;
}

static void suggest_nearest(ReachCheck *reach, const Goal *goal) {
    const Point place = goal->position;
    Reachability *reachability = reach->reachability;
    if (goal->way == GOAL_POCKET && goal->first == goal->end) {
        const int carrier = goal_thing(reach->level, goal)->carrier;
        report_suggest(reach->report,
                       "there is no room to stand behind %.*s, who carries it and never turns",
                       TEXT_ARG(reach->level->guards.items[carrier].name));
        return;
    }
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
    reachability_explore(reachability, reachability->start, NO_GOAL, with_keys(reach, 0, 0));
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

// If only a door that stays barred keeps the player from a goal, says so. Otherwise NULL.
static const char *blame_bar(ReachCheck *reach, int index) {
    Reachability *reachability = reach->reachability;
    const Goals *goals = &reachability->goals;
    if (goals->flag_count == goals->list.count || reach->unlocked[index]) {
        return NULL;
    }
    // The doors are opened one more at a time, so the last is one that the way needs.
    bool *held = with_keys(reach, 0, reach->level->things[THING_KEY].count);
    for (int door = 0; door < reach->level->things[THING_DOOR].count; door++) {
        if (goals_door_is_barred(goals, reach->possible, door)) {
            goals_move_door(goals, held, door, true);
            reachability_explore(reachability, reachability->start, NO_GOAL, held);
            if (reachability_got_to(reachability, index)) {
                return arena_printf(&reach->arena, ": %s stays barred",
                                    thing_describe(&reach->arena, reach->level, THING_DOOR, door));
            }
        }
    }
    return NULL;
}

static void suggest_opener(ReachCheck *reach) {
    report_suggest(reach->report, "open that door with an event on this side of it, as in 'when "
                                  "pulled LEVER then open DOOR'");
}

// A bell may well be out of reach, and check_events tells of rooms and the alarm.
static bool should_be_in_reach(const Goal *goal) {
    return goal->kind != THING_BELL && goal->kind != NO_THING;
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
    reachability_explore(reachability, reachability->start, NO_GOAL,
                         with_keys(reach, key, key + 1));
    const bool needs_itself = reachability_got_to(reachability, key);
    if (reach->unlocked[key] && !needs_itself) {
        // Another key is the cause.
        return false;
    }
    const int lost = first_lost_without(reach, key);
    const char *bar = needs_itself ? NULL : blame_bar(reach, key);
    const char *fault = "cannot be reached";
    if (needs_itself) {
        fault = reachability_got_to(reachability, key)
                    ? "is behind a door whose key cannot be had without it"
                    : "is behind its own door";
    }
    report_add(reach->report, lost >= 0 ? SEVERITY_ERROR : SEVERITY_WARNING, reach->level->source,
               level_thing(reach->level, THING_KEY, key)->name, "%s %s%s%s", describe(reach, key),
               fault,
               lost >= 0 ? arena_printf(&reach->arena, ", so %s cannot be reached%s",
                                        describe(reach, lost), needs_itself ? "" : " either")
                         : "",
               bar ? bar : "");
    if (bar) {
        suggest_opener(reach);
    } else if (needs_itself) {
        report_suggest(reach->report, "%s",
                       reachability_got_to(reachability, key)
                           ? "move one of the keys outside all of these doors"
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
        if (reach->possible[i] || !should_be_in_reach(goal) ||
            (goal->kind != THING_KEY && reach->unlocked[i] && blamed_key)) {
            continue;
        }
        if (goal->kind == THING_KEY) {
            blamed_key |= report_key(reach, i);
            continue;
        }
        const bool spare = goal->kind == THING_EXIT
                               ? has_exit || (!reach->unlocked[i] && keys_give_exit)
                               : !goal->is_needed;
        const char *bar = blame_bar(reach, i);
        const char *key = reach->unlocked[i] ? " without a key that is out of reach" : "";
        report_add(reach->report, spare ? SEVERITY_WARNING : SEVERITY_ERROR, reach->level->source,
                   goal_written(reach->level, goal), "%s cannot be reached%s", describe(reach, i),
                   bar ? bar : key);
        if (bar) {
            suggest_opener(reach);
        } else if (!reach->unlocked[i]) {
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
        if (reach->reached[i] || !reach->possible[i] || !should_be_in_reach(goal)) {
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
static Winnability report_faults(ReachCheck *reach, Answer can_win) {
    Reachability *reachability = reach->reachability;
    reachability_explore(reachability, reachability->start, NO_KEY,
                         with_keys(reach, 0, reach->level->things[THING_KEY].count));
    for (int i = 0; i < reachability->goals.list.count; i++) {
        reach->unlocked[i] = reachability_got_to(reachability, i);
    }
    ReachBound bound = reach_bound_new(reachability->nav->stage, &reachability->goals, NO_GOAL,
                                       reachability->budget);
    reach->possible = bound.possible;
    const bool is_trapped =
        can_win != ANSWER_YES && goals_make_a_win(&reachability->goals, reach->reached);
    const Trap trap = is_trapped ? reach_bound_find_trap(&bound) : (Trap){TRAP_NONE, 0};
    Winnability winnability = can_win == ANSWER_YES ? WINNABLE : WINNABILITY_UNKNOWN;
    if (!reachability->budget->is_spent) {
        report_impossible(reach);
        report_doubtful(reach);
        const bool blames_events =
            is_trapped && trap.kind == TRAP_NONE &&
            check_no_order_wins(reachability, can_win, reach->report, &winnability);
        if (is_trapped && !blames_events) {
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
    ReachCheck reach = {
        .reachability = reachability, .level = reachability->nav->stage->level, .report = report};
    reach.reached = goals_copy_held(&reach.arena, &reachability->goals, NULL);
    reach.unlocked = goals_copy_held(&reach.arena, &reachability->goals, NULL);
    reach.trial = goals_copy_held(&reach.arena, &reachability->goals, NULL);
    const Answer can_win = reachability_can(reachability, AIM_TO_WIN);
    reachability_explore(reachability, reachability->start, NO_GOAL, reach.reached);
    Winnability winnability = WINNABILITY_UNKNOWN;
    if (!reachability->budget->is_spent) {
        const bool is_faultless =
            can_win == ANSWER_YES && goals_hold_all(&reachability->goals, reach.reached);
        winnability = is_faultless ? WINNABLE : report_faults(&reach, can_win);
    }
    arena_free(&reach.arena);
    return winnability;
}
