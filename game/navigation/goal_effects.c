#include "game/navigation/goal_effects.h"

#include "game/sim/doors.h"

#include <string.h>

enum { OPENED, BARRED, FLAGS_PER_DOOR };

static const Trigger *trigger_at(const Goals *goals, int index) {
    return &goals->level->triggers.items[index];
}

// An `open` that comes before the `shut` is wasted, so both are ordered.
static void classify_by_doors(const Goals *goals, const bool *is_ever_shut, Goal *goal) {
    goal->opens = goal->kind == THING_KEY;
    for (int i = goal->triggers.first; i < goal->triggers.end; i++) {
        const Trigger *trigger = trigger_at(goals, i);
        goal->opens |= trigger->effect == EFFECT_OPEN;
        goal->is_ordered |= trigger_moves_door(trigger) && is_ever_shut[trigger->target];
    }
}

// Where the alarm moves a door, it matters whether a rope is cut before its bell is rung.
static void classify_by_alarm(const Goals *goals, const Goal *alarm, Goal *goal) {
    const bool matters = alarm->opens || alarm->is_ordered;
    goal->is_ordered |= matters && goal->kind == THING_BELL;
    for (int i = goal->triggers.first; i < goal->triggers.end; i++) {
        if (trigger_at(goals, i)->effect == EFFECT_RING) {
            goal->opens |= alarm->opens;
            goal->is_ordered |= matters;
        }
    }
}

static int add_flags(Goals *goals) {
    goals->flag_count += FLAGS_PER_DOOR;
    return goals->flag_count - FLAGS_PER_DOOR;
}

void goals_find_effects(Arena *arena, Goals *goals) {
    const int doors = goals->level->things[THING_DOOR].count;
    int *door_flags = ARENA_NEW(arena, int, doors);
    bool *is_ever_shut = ARENA_NEW(arena, bool, doors);
    goals->door_flags = door_flags;
    goals->flag_count = goals->list.count;
    for (int i = 0; i < doors; i++) {
        door_flags[i] =
            level_thing(goals->level, THING_DOOR, i)->is_barred ? add_flags(goals) : NO_FLAG;
    }
    for (int i = 0; i < goals->level->triggers.count; i++) {
        const Trigger *trigger = trigger_at(goals, i);
        if (trigger_moves_door(trigger) && door_flags[trigger->target] == NO_FLAG) {
            door_flags[trigger->target] = add_flags(goals);
        }
        if (trigger->effect == EFFECT_SHUT) {
            is_ever_shut[trigger->target] = true;
        }
    }
    for (int i = 0; i < goals->list.count; i++) {
        classify_by_doors(goals, is_ever_shut, &goals->list.items[i]);
    }
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->alarm != NO_GOAL) {
            classify_by_alarm(goals, &goals->list.items[goals->alarm], &goals->list.items[i]);
        }
        goals->has_ordered |= goals->list.items[i].is_ordered;
    }
}

bool *goals_copy_held(Arena *arena, const Goals *goals, const bool *from) {
    bool *held = ARENA_NEW(arena, bool, goals->flag_count);
    return from ? memcpy(held, from, (size_t)goals->flag_count * sizeof(bool)) : held;
}

void goals_move_door(const Goals *goals, bool *held, int door, bool is_open) {
    held[goals->door_flags[door] + OPENED] = is_open;
    held[goals->door_flags[door] + BARRED] = !is_open;
}

void goals_held_in(const Goals *goals, const Stage *stage, const State *state, bool *held) {
    memset(held, false, (size_t)goals->flag_count * sizeof(bool));
    for (int i = 0; i < goals->list.count; i++) {
        held[i] = goal_is_taken(stage, state, &goals->list.items[i]);
    }
    for (int i = 0; i < goals->level->triggers.count; i++) {
        const Trigger *trigger = trigger_at(goals, i);
        if (trigger_moves_door(trigger) && state_flag(stage, state, FLAG_TRIGGER_FIRED, i)) {
            goals_move_door(goals, held, trigger->target,
                            !door_is_barred(stage, state, trigger->target));
        }
    }
}

static void fire(const Goals *goals, bool *held, int goal, bool only_gains, int shunned) {
    const Indexes triggers = goals->list.items[goal].triggers;
    held[goal] = true;
    for (int i = triggers.first; i < triggers.end && goal != shunned; i++) {
        const Trigger *trigger = trigger_at(goals, i);
        if (trigger->effect == EFFECT_OPEN || (trigger->effect == EFFECT_SHUT && !only_gains)) {
            goals_move_door(goals, held, trigger->target, trigger->effect == EFFECT_OPEN);
        } else if (trigger->effect == EFFECT_RING && goals->alarm != NO_GOAL &&
                   !held[goals->alarm] && !held[goals->first_bell + trigger->target]) {
            fire(goals, held, goals->alarm, only_gains, shunned);
        }
    }
}

void goals_take(const Goals *goals, bool *held, int goal) {
    if (!held[goal]) {
        fire(goals, held, goal, false, NO_GOAL);
    }
}

void goals_take_gains(const Goals *goals, bool *held, int goal, int shunned) {
    if (!held[goal] && goals->list.items[goal].kind != THING_BELL) {
        fire(goals, held, goal, true, shunned);
    }
}

bool goals_allow(const Goals *goals, const bool *held, int goal, int after) {
    bool has_rope = goal != goals->alarm;
    for (int i = 0; i < goals->level->things[THING_BELL].count && !has_rope; i++) {
        has_rope = !held[goals->first_bell + i];
    }
    return has_rope && (after == NO_GOAL || held[after]);
}

bool goals_door_is_barred(const Goals *goals, const bool *held, int door) {
    const int flags = goals->door_flags[door];
    const bool starts_barred = level_thing(goals->level, THING_DOOR, door)->is_barred;
    return flags != NO_FLAG && (held[flags + BARRED] || (starts_barred && !held[flags + OPENED]));
}

// Keys come first among the goals, so a key's index is its goal's.
bool goals_door_opens(const Goals *goals, const bool *held, int door, int shunned) {
    if (door == NO_DOOR) {
        return true;
    }
    const int key = level_thing(goals->level, THING_DOOR, door)->key;
    const int flags = goals->door_flags[door];
    return !goals_door_is_barred(goals, held, door) &&
           (key == NO_KEY || (held[key] && key != shunned) ||
            (flags != NO_FLAG && held[flags + OPENED]));
}
