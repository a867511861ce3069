#include "game/navigation/goal_nodes.h"

#include "game/navigation/approaches.h"
#include "game/navigation/goal_effects.h"
#include "game/sim/win.h"

// They are sorted by their events.
static Indexes triggers_of(const Level *level, TriggerKind kind, int subject) {
    const Trigger event = {.kind = kind, .subject = subject};
    Indexes found = {0, 0};
    for (int i = level->triggers.count - 1; i >= 0; i--) {
        if (triggers_share_event(&level->triggers.items[i], &event)) {
            found = (Indexes){i, int_max(found.end, i + 1)};
        }
    }
    return found;
}

static void add_things(Arena *arena, Goals *goals, ThingKind kind) {
    const Level *level = goals->level;
    for (int i = 0; i < level->things[kind].count; i++) {
        const Thing *thing = level_thing(level, kind, i);
        Goal goal = {kind, i, thing->position, .is_needed = win_needs(kind, thing)};
        if (THING_TYPES[kind].states[0].use) {
            goal.way = GOAL_USE;
        } else if (thing->carrier != NO_GUARD) {
            goal.way = GOAL_POCKET;
        }
        if (kind == THING_LOOT || kind == THING_LEVER) {
            goal.triggers =
                triggers_of(level, kind == THING_LOOT ? TRIGGER_TAKEN : TRIGGER_PULLED, i);
        }
        ARRAY_PUSH(arena, &goals->list, goal);
    }
}

static void add_rooms_and_alarm(Arena *arena, Goals *goals) {
    const Level *level = goals->level;
    for (int i = 0; i < level->triggers.count;) {
        const Trigger *trigger = &level->triggers.items[i];
        Goal goal = {NO_THING, trigger->subject, level->start,
                     .triggers = triggers_of(level, trigger->kind, trigger->subject)};
        if (trigger->kind == TRIGGER_ENTERED) {
            goal.way = GOAL_ENTER;
            goal.position = level->rooms.list.items[trigger->subject].middle;
            ARRAY_PUSH(arena, &goals->list, goal);
        } else if (trigger->kind == TRIGGER_ALARM) {
            goal.way = GOAL_ALARM;
            goals->alarm = goals->list.count;
            ARRAY_PUSH(arena, &goals->list, goal);
        }
        i = goal.triggers.end;
    }
}

Goals goals_find(Arena *arena, NavGraph *nav, Budget *budget) {
    Goals goals = {.level = nav->stage->level, .alarm = NO_GOAL};
    add_things(arena, &goals, THING_KEY);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (THING_TYPES[kind].is_taken && kind != THING_KEY) {
            add_things(arena, &goals, kind);
        }
    }
    add_things(arena, &goals, THING_LEVER);
    goals.first_bell = goals.list.count;
    add_things(arena, &goals, THING_BELL);
    add_rooms_and_alarm(arena, &goals);
    add_things(arena, &goals, THING_EXIT);
    goals_find_effects(arena, &goals);
    approaches_find(arena, &goals, nav, budget);
    return goals;
}

int goals_firing(const Goals *goals, int trigger) {
    for (int i = 0; i < goals->list.count; i++) {
        const Indexes fired = goals->list.items[i].triggers;
        if (trigger >= fired.first && trigger < fired.end) {
            return i;
        }
    }
    return NO_GOAL;
}

bool goals_hold_any(const Goals *goals, const bool *held, ThingKind kind) {
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].kind == kind && held[i]) {
            return true;
        }
    }
    return false;
}

bool goals_hold_all(const Goals *goals, const bool *held) {
    for (int i = 0; i < goals->list.count; i++) {
        if (!held[i] && goals->list.items[i].kind != THING_BELL && i != goals->alarm) {
            return false;
        }
    }
    return true;
}

bool goals_open_the_exits(const Goals *goals, const bool *held) {
    int needed_held = 0;
    for (int i = 0; i < goals->list.count; i++) {
        needed_held += held[i] && goals->list.items[i].is_needed;
    }
    return win_is_open(goals->level, needed_held);
}

bool goals_make_a_win(const Goals *goals, const bool *held) {
    return goals_open_the_exits(goals, held) && goals_hold_any(goals, held, THING_EXIT);
}

bool goal_is_taken(const Stage *stage, const State *state, const Goal *goal) {
    if (goal->kind == NO_THING) {
        return state_flag(stage, state, FLAG_TRIGGER_FIRED, goal->triggers.first);
    }
    return goal->kind != THING_EXIT &&
           state_flag(stage, state, thing_flag(goal->kind), goal->index);
}

const char *thing_describe(Arena *arena, const Level *level, ThingKind kind, int index) {
    const char *noun = THING_TYPES[kind].keyword;
    const Thing *thing = level_thing(level, kind, index);
    return thing->name.length > 0
               ? arena_printf(arena, "the %s '%.*s'", noun, TEXT_ARG(thing->name))
               : arena_printf(arena, "the %s at %s", noun, format_cell(thing->position).chars);
}

const char *goal_describe(Arena *arena, const Level *level, const Goal *goal) {
    if (goal->way == GOAL_ENTER) {
        return arena_printf(arena, "the room '%.*s'",
                            TEXT_ARG(level->rooms.list.items[goal->index].name));
    }
    return goal->way == GOAL_ALARM ? "the alarm"
                                   : thing_describe(arena, level, goal->kind, goal->index);
}

const GoalVerb *goal_verb(const Goal *goal) {
    static const GoalVerb CUT = {"cutting the rope of", "cut the rope of"};
    static const GoalVerb VERBS[] = {[GOAL_WALK_OVER] = {"taking", "taken"},
                                     [GOAL_POCKET] = {"taking", "taken"},
                                     [GOAL_USE] = {"pulling", "pulled"},
                                     [GOAL_ENTER] = {"entering", "entered"},
                                     [GOAL_ALARM] = {"setting off", "set off"}};
    return goal->kind == THING_BELL ? &CUT : &VERBS[goal->way];
}

Text goal_written(const Level *level, const Goal *goal) {
    if (goal->kind == NO_THING) {
        return level->triggers.items[goal->triggers.first].written;
    }
    const Thing *thing = goal_thing(level, goal);
    return thing->name.length > 0 ? thing->name : thing->written;
}
