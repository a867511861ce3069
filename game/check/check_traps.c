// A trigger that bars a door must leave a way to win, in whatever order the player got there. The
// navigation graph finds the orders, and the bound says whether each dead end is certain.
#include "game/check/check.h"
#include "game/navigation/dead_end_order.h"
#include "game/navigation/reach_bound.h"

// Of a longer order, the middle is left out.
enum { MOST_TOLD = 8 };

// Such as "pulling the lever 'winch'".
static const char *describe_deed(Arena *arena, const Goals *goals, int index) {
    const Goal *goal = &goals->list.items[index];
    return arena_printf(arena, "%s %s", goal_verb(goal)->doing,
                        goal_describe(arena, goals->level, goal));
}

static const char *describe_order(Arena *arena, const Goals *goals, GoalOrder order) {
    const char *words = describe_deed(arena, goals, order.items[0]);
    for (int i = 1; i < order.count; i++) {
        const int left_out = order.count - MOST_TOLD;
        if (i == MOST_TOLD / 2 && left_out > 1) {
            words = arena_printf(arena, "%s, then %d more steps", words, left_out);
            i += left_out;
        }
        words =
            arena_printf(arena, "%s, then %s", words, describe_deed(arena, goals, order.items[i]));
    }
    return words;
}

static bool is_certain(const Reachability *reachability, const DeadEnd *end) {
    ReachBound bound = reach_bound_from(reachability->nav->stage, &reachability->goals, end->place,
                                        end->held, NO_GOAL, reachability->budget);
    const bool allows_win = reach_bound_allows_all(&bound);
    reach_bound_free(&bound);
    return !allows_win;
}

static void report_dead_end(const Goals *goals, const DeadEnd *end, Severity severity,
                            const char *verdict, bool is_sure, Report *report) {
    const Level *level = goals->level;
    Arena *arena = &report->arena;
    const Trigger *trigger =
        end->trigger == NO_TRIGGER ? NULL : &level->triggers.items[end->trigger];
    const char *cause =
        trigger ? arena_printf(arena, "%s is barred",
                               thing_describe(arena, level, THING_DOOR, trigger->target))
                : "no alarm opens the way";
    const char *lost = end->lost == NO_GOAL
                           ? "an exit"
                           : goal_describe(arena, level, &goals->list.items[end->lost]);
    report_add(report, severity, level->source,
               trigger ? trigger->written : goal_written(level, &goals->list.items[end->bell]),
               "%s after %s, %s and %s %s", verdict, describe_order(arena, goals, end->order),
               cause, lost,
               is_sure ? "cannot be reached" : "takes a squeeze or an awkward leap at best");
    if (!trigger) {
        report_suggest(report, "put the bell out of the player's reach, or add another way");
    } else if (end->fatal_count > 0 && end->fatal_count < end->order.count) {
        report_suggest(report,
                       "the run is lost on %s, since each event fires once; put that out of reach "
                       "until later, or add another way",
                       describe_deed(arena, goals, end->order.items[end->fatal_count - 1]));
    } else {
        report_suggest(report, "add another way, or an event that opens one");
    }
}

static void suggest_fewer(Report *report) {
    report_suggest(report,
                   "the search stops after %d steps, which is about ten events that shut doors, or "
                   "open those again, if they can come in any order",
                   MOST_ORDER_STEPS);
}

bool check_no_order_wins(Reachability *reachability, Answer can_win, Report *report,
                         Winnability *winnability) {
    const Goals *goals = &reachability->goals;
    if (!goals->has_ordered) {
        return false;
    }
    if (can_win == ANSWER_UNKNOWN) {
        report_add(report, SEVERITY_ERROR, goals->level->source, goals->level->start_written,
                   "cannot tell whether any order wins: there are too many to try");
        suggest_fewer(report);
        return true;
    }
    Arena arena = {0};
    DeadEnd end = dead_end_at_best(&arena, reachability);
    if (dead_end_has_culprit(&end)) {
        dead_end_shorten(&arena, reachability, &end, &(int){MOST_ORDER_STEPS});
        const bool is_sure = is_certain(reachability, &end);
        report_dead_end(goals, &end, SEVERITY_ERROR,
                        is_sure ? "the level cannot be won in any order: this traps the player"
                                : "cannot tell whether any order wins:",
                        is_sure, report);
        *winnability = is_sure ? UNWINNABLE : WINNABILITY_UNKNOWN;
    }
    arena_free(&arena);
    return dead_end_has_culprit(&end);
}

void check_traps(Reachability *reachability, Report *report) {
    const Goals *goals = &reachability->goals;
    if (!goals->has_ordered) {
        return;
    }
    Arena arena = {0};
    reachability_complete(reachability);
    DeadEnds ends = dead_ends_find(&arena, reachability);
    if (ends.list.count > 0 && reachability_look_closer(reachability)) {
        ends = dead_ends_find(&arena, reachability);
    }
    int steps_left = MOST_ORDER_STEPS;
    for (int i = 0; i < ends.list.count; i++) {
        dead_end_shorten(&arena, reachability, &ends.list.items[i], &steps_left);
        const bool is_sure = is_certain(reachability, &ends.list.items[i]);
        if (!reachability->budget->is_spent) {
            report_dead_end(
                goals, &ends.list.items[i], SEVERITY_WARNING,
                is_sure ? "this traps the player:" : "this may trap the player:", is_sure, report);
        }
    }
    if (ends.is_cut_short && !reachability->budget->is_spent) {
        report_add(
            report, SEVERITY_WARNING, goals->level->source, goals->level->start_written,
            "cannot tell whether %s event traps the player: there are too many orders to try",
            ends.list.count > 0 ? "any other" : "an");
        suggest_fewer(report);
    }
    arena_free(&arena);
}
