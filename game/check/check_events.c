// Events that can never fire, since the player cannot get to what sets them off.
#include "game/check/check.h"
#include "game/navigation/reach_bound.h"

typedef struct EventCheck {
    Arena arena;
    Reachability *reachability;
    const Level *level;
    Report *report;
    const bool *reached; // each goal, as if no trigger shut a door
    ReachBound bound;    // once it is needed
    bool has_given_up;   // on the orders of play
} EventCheck;

// An event's triggers are not listed in the order of the file.
static Text first_written(const Level *level, Indexes triggers) {
    Text first = level->triggers.items[triggers.first].written;
    for (int i = triggers.first; i < triggers.end; i++) {
        const Text written = level->triggers.items[i].written;
        first = written.chars < first.chars ? written : first;
    }
    return first;
}

static bool is_ruled_out(EventCheck *events, int goal) {
    const Reachability *reachability = events->reachability;
    if (!events->bound.stage) {
        events->bound = reach_bound_new(reachability->nav->stage, &reachability->goals, NO_GOAL,
                                        reachability->budget);
    }
    return !events->bound.possible[goal];
}

static bool is_always_shut_away(EventCheck *events, int goal) {
    Reachability *reachability = events->reachability;
    if (!reachability->goals.has_ordered || events->has_given_up) {
        return false;
    }
    const Aim aim = {goal, .shunned = NO_GOAL};
    Answer answer = reachability_can(reachability, aim);
    if (answer == ANSWER_NO && reachability_look_closer(reachability)) {
        answer = reachability_can(reachability, aim);
    }
    events->has_given_up = answer == ANSWER_UNKNOWN;
    return answer == ANSWER_NO;
}

static void report_silent_alarm(EventCheck *events, Text written) {
    const Level *level = events->level;
    const char *cause = "no servant who can get to a bell ever sees the player, and no event that "
                        "rings one can fire";
    if (level->things[THING_BELL].count == 0) {
        cause = "the level has no bell";
    } else if (!check_has_servant(level) && !level_has_effect(level, EFFECT_RING, ANY_TARGET)) {
        cause = "nobody and nothing rings a bell";
    }
    report_add(events->report, SEVERITY_WARNING, level->source, written,
               "this event can never fire: %s", cause);
    report_suggest(events->report, "an alarm needs a 'bell', and a guard 'as servant' or an event "
                                   "that says 'ring BELL'");
}

static void inspect_event(EventCheck *events, int index) {
    const Goal *goal = &events->reachability->goals.list.items[index];
    const Text written = first_written(events->level, goal->triggers);
    const bool is_reached = events->reached[index];
    if (!(is_reached ? is_always_shut_away(events, index) : is_ruled_out(events, index)) ||
        events->reachability->budget->is_spent) {
        return;
    }
    if (!is_reached && goal->way == GOAL_ALARM) {
        report_silent_alarm(events, written);
        return;
    }
    report_add(events->report, SEVERITY_WARNING, events->level->source, written,
               "this event can never fire: %s cannot be reached%s",
               goal_describe(&events->arena, events->level, goal),
               is_reached ? " before another event bars the way" : "");
}

void check_events(Reachability *reachability, Report *report) {
    const Goals *goals = &reachability->goals;
    if (goals->level->triggers.count == 0) {
        return;
    }
    EventCheck events = {.reachability = reachability, goals->level, report};
    bool *reached = goals_copy_held(&events.arena, goals, NULL);
    reachability_explore(reachability, reachability->start, NO_GOAL, reached);
    if (goals->alarm != NO_GOAL && !reached[goals->alarm]) {
        reachability_look_closer(reachability);
        reachability_explore(reachability, reachability->start, NO_GOAL, reached);
    }
    events.reached = reached;
    for (int i = 0; i < goals->list.count && !report_is_full(report); i++) {
        if (goals->list.items[i].triggers.first < goals->list.items[i].triggers.end) {
            inspect_event(&events, i);
        }
    }
    reach_bound_free(&events.bound);
    arena_free(&events.arena);
}
