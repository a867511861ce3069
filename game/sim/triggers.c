#include "game/sim/triggers.h"

#include "game/sim/alarm.h"
#include "game/sim/doors.h"
#include "game/sim/guard.h"

static void change_unless_so(Sim *sim, ThingKind kind, int index, bool is_set) {
    if (state_flag(sim->stage, sim->state, thing_flag(kind), index) != is_set) {
        sim_change_thing(sim, kind, index, is_set);
    }
}

static void bar_door(Sim *sim, int door, bool is_barred) {
    state_set_flag(sim->stage, sim->state, FLAG_DOOR_BARRED, door, is_barred);
    state_set_flag(sim->stage, sim->state, FLAG_DOOR_UNLOCKED, door, !is_barred);
    if (!is_barred || !door_is_blocked(sim->stage, sim->state, door)) {
        change_unless_so(sim, THING_DOOR, door, !is_barred);
    }
}

static void set_lamp(Sim *sim, int lamp, bool is_dark) {
    state_set_flag(sim->stage, sim->state, FLAG_LAMP_LEFT_DARK, lamp, is_dark);
    change_unless_so(sim, THING_LAMP, lamp, is_dark);
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        Guard *guard = &sim->state->guards[i];
        if (guard->dark_lamp == lamp) {
            guard->dark_lamp = NO_LAMP;
            if (guard->task == TASK_RELIGHT) {
                guard_go_back(sim, i, CAUSE_NONE);
            }
        }
    }
}

// One who is busy takes up a new round when it has finished.
static void rouse(Sim *sim, int index) {
    const Trigger *trigger = &sim->stage->level->triggers.items[index];
    Guard *guard = &sim->state->guards[trigger->target];
    const bool is_sent = trigger->effect == EFFECT_SEND;
    guard->is_sleeper = false;
    if (is_sent) {
        guard->sent_by = index;
        guard->stop = 0;
    }
    if (guard->task == TASK_ROUND && is_sent) {
        guard->warned_ticks = 0;
        sim_emit(sim, (Event){EVENT_GUARD_REACTED, trigger->target, .cause = CAUSE_SENT});
    } else if (guard->task != TASK_SLEEP) {
        return;
    }
    guard_go_back(sim, trigger->target, CAUSE_SENT);
    guard_note_other(sim, trigger->target, STIMULUS_SENT, index);
}

static void take_effect(Sim *sim, int index) {
    const Trigger *trigger = &sim->stage->level->triggers.items[index];
    switch (trigger->effect) {
    case EFFECT_OPEN:
    case EFFECT_SHUT:
        bar_door(sim, trigger->target, trigger->effect == EFFECT_SHUT);
        break;
    case EFFECT_LIGHT:
    case EFFECT_DOUSE:
        set_lamp(sim, trigger->target, trigger->effect == EFFECT_DOUSE);
        break;
    case EFFECT_WAKE:
    case EFFECT_SEND:
        rouse(sim, index);
        break;
    case EFFECT_RING:
        alarm_ring(sim, trigger->target, NO_GUARD);
        break;
    case EFFECT_SAY:
    case EFFECT_KIND_COUNT:
        break;
    }
}

static bool has_fired(const Sim *sim, int index) {
    return state_flag(sim->stage, sim->state, FLAG_TRIGGER_FIRED, index);
}

void triggers_fire(Sim *sim, TriggerKind kind, int subject) {
    for (int i = 0; i < sim->stage->level->triggers.count; i++) {
        const Trigger *trigger = &sim->stage->level->triggers.items[i];
        if (trigger->kind == kind && trigger->subject == subject && !has_fired(sim, i)) {
            state_set_flag(sim->stage, sim->state, FLAG_TRIGGER_FIRED, i, true);
            sim_emit(sim, (Event){EVENT_TRIGGER_FIRED, .subject = i});
            take_effect(sim, i);
        }
    }
}

bool trigger_room_holds(const Level *level, const Trigger *trigger, Point point) {
    const Room *room = &level->rooms.list.items[trigger->subject];
    return box_contains(room->box, point) && polygon_contains(room->outline, point);
}

// Otherwise a step back would leave the player outside the door that was to shut them in.
static bool is_clear_of_doors(const Sim *sim, int room) {
    for (int i = 0; i < sim->stage->level->triggers.count; i++) {
        const Trigger *trigger = &sim->stage->level->triggers.items[i];
        if (trigger->kind == TRIGGER_ENTERED && trigger->subject == room &&
            trigger->effect == EFFECT_SHUT &&
            door_holds_player(sim->stage, sim->state, trigger->target)) {
            return false;
        }
    }
    return true;
}

void triggers_watch_rooms(Sim *sim) {
    const Level *level = sim->stage->level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->kind == TRIGGER_ENTERED && !has_fired(sim, i) &&
            trigger_room_holds(level, trigger, sim->state->player.position) &&
            is_clear_of_doors(sim, trigger->subject)) {
            triggers_fire(sim, TRIGGER_ENTERED, trigger->subject);
        }
    }
}

void triggers_shut_doors(Sim *sim) {
    const Stage *stage = sim->stage;
    Indexes doors = {0,
                     stage->level->triggers.count > 0 ? stage->level->things[THING_DOOR].count : 0};
    for (int door; (door = state_next_flag(stage, sim->state, FLAG_DOOR_BARRED, &doors)) >= 0;) {
        if (state_flag(stage, sim->state, FLAG_DOOR_OPEN, door)) {
            bar_door(sim, door, true);
        }
    }
}
