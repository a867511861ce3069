#include "game/sim/guard.h"

#include "game/sim/alarm.h"
#include "game/sim/awareness.h"
#include "game/sim/chase.h"
#include "game/sim/clamber.h"
#include "game/sim/lamp_approach.h"
#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/patrol.h"
#include "game/sim/search.h"
#include "game/sim/sleep.h"
#include "game/sim/smoke.h"
#include "game/sim/standoff.h"
#include "game/sim/tracking.h"
#include "game/sim/travel.h"

enum {
    MOST_GLIMPSES = 3,
    RELIGHT_TICKS = TICKS_PER_SECOND,
    HORN_TICKS = 3 * TICKS_PER_SECOND,
    // After failing to get to a lamp.
    IGNORE_LAMPS_TICKS = 60 * TICKS_PER_SECOND,
};

void guard_go_back(Sim *sim, int index, Cause cause) {
    guard_take_up(sim, index, TASK_ROUND, sim->state->guards[index].last_known, cause);
}

static void keep_round(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    if (guard->dark_lamp != NO_LAMP && sim->state->tick >= guard->lamp_tick) {
        Point place;
        lamp_approach_find(sim, index, guard->dark_lamp, &place);
        guard_take_up(sim, index, TASK_RELIGHT, place, CAUSE_NONE);
        guard_note_stimulus(sim, index, STIMULUS_LAMP);
    } else {
        patrol_step(sim, index);
    }
}

static void listen(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    if (travel_turn_to(tuning, guard, guard->last_known, URGENCY_PATROL) &&
        ++guard->pause_ticks > tuning->look) {
        guard_go_back(sim, index, CAUSE_NONE);
    }
}

static void relight(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const int lamp = guard->dark_lamp;
    const bool in_reach = lamp_approach_is_reached(sim, index, lamp, guard->last_known);
    if (in_reach && ++guard->pause_ticks < RELIGHT_TICKS) {
        return;
    }
    if (in_reach) {
        sim_change_thing(sim, THING_LAMP, lamp, false);
    } else if (!guard->arrived && guard->task_ticks < LONGEST_DETOUR_TICKS) {
        travel_step(sim, index, URGENCY_PATROL);
        return;
    }
    guard->dark_lamp = NO_LAMP;
    guard->lamp_tick = sim->state->tick + (in_reach ? 0 : IGNORE_LAMPS_TICKS);
    guard_go_back(sim, index, CAUSE_NONE);
}

// A glimpse is shrugged off, but a good look is followed up, and so is one glimpse too many.
static void stare(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    travel_turn_to(tuning, guard, guard->last_known, URGENCY_ALARM);
    const bool fed_up = guard->glimpses >= MOST_GLIMPSES;
    if (guard->task_ticks <= (fed_up ? tuning->look / 4 : tuning->look)) {
        return;
    }
    if (guard->curious || fed_up) {
        guard->glimpses = 0;
        guard_take_up(sim, index, TASK_INVESTIGATE, guard->last_known, CAUSE_CURIOSITY);
        guard_note_stimulus(sim, index, STIMULUS_GLIMPSE);
    } else {
        guard_go_back(sim, index, CAUSE_NOTHING_THERE);
    }
}

static void investigate(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (!guard->arrived && guard->task_ticks < LONGEST_DETOUR_TICKS) {
        travel_step(sim, index, URGENCY_PATROL);
    } else if (search_look_about(&sim->stage->guard_tunings[index], guard,
                                 sim->stage->guard_tunings[index].look)) {
        guard_go_back(sim, index, CAUSE_NOTHING_THERE);
    }
}

static void rush(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    travel_run(sim, index);
    if (guard->arrived || guard->task_ticks >= LONGEST_DETOUR_TICKS) {
        guard_take_up(sim, index, TASK_SEARCH, guard->last_known, CAUSE_NONE);
    }
}

static void search(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    // A lookout that nobody has answered tries again, for as long as it has the player in view.
    if (stage_keeps_post(sim->stage, index) && guard->is_thwarted && guard->sees_player &&
        guard->task_ticks % HORN_TICKS == 0) {
        noise_shout(sim, index);
    }
    if (guard->task_ticks > sim->stage->guard_tunings[index].search) {
        guard_give_up(sim, index);
    } else {
        search_step(sim, index);
    }
}

static void choke(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    if (guard->task_ticks >= sim->stage->guard_tunings[index].choke) {
        guard_take_up(sim, index, TASK_SEARCH, guard->last_known, CAUSE_NONE);
    }
}

static const struct {
    Mood mood;
    void (*step)(Sim *sim, int index); // or NULL
} TASKS[TASK_COUNT] = {
    [TASK_ROUND] = {MOOD_CALM, keep_round},
    [TASK_LISTEN] = {MOOD_CALM, listen},
    [TASK_RELIGHT] = {MOOD_CALM, relight},
    [TASK_STARE] = {MOOD_SUSPICIOUS, stare},
    [TASK_INVESTIGATE] = {MOOD_SUSPICIOUS, investigate},
    [TASK_RUSH] = {MOOD_SEARCHING, rush},
    [TASK_SEARCH] = {MOOD_SEARCHING, search},
    [TASK_CHASE] = {MOOD_CHASING, chase_step},
    [TASK_CUT_OFF] = {MOOD_SEARCHING, standoff_cut_off},
    [TASK_FETCH] = {MOOD_SEARCHING, standoff_fetch},
    [TASK_SLEEP] = {MOOD_CALM, NULL},
    [TASK_OUT_COLD] = {MOOD_CALM, sleep_lie},
    [TASK_TRACK] = {MOOD_SUSPICIOUS, tracking_follow},
    [TASK_RETRIEVE] = {MOOD_SUSPICIOUS, tracking_retrieve},
    [TASK_CHOKE] = {MOOD_SEARCHING, choke},
    [TASK_REVIVE] = {MOOD_SEARCHING, sleep_revive},
    [TASK_FLEE] = {MOOD_CHASING, alarm_flee},
    [TASK_RING] = {MOOD_CHASING, alarm_haul},
    [TASK_COWER] = {MOOD_SEARCHING, alarm_cower},
};

void guard_start(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    *guard = (Guard){.dark_lamp = NO_LAMP,
                     .neighbour = NO_GUARD,
                     .sent_by = NO_TRIGGER,
                     .is_sleeper = sim->stage->level->guards.items[index].starts_asleep,
                     .hiding_place = NO_PROP,
                     .comrade = NO_GUARD,
                     .bell = NO_BELL};
    patrol_start(sim, index);
    guard->task = guard->is_sleeper ? TASK_SLEEP : TASK_ROUND;
}

void guard_take_up(Sim *sim, int index, Task task, Point place, Cause cause) {
    Guard *guard = &sim->state->guards[index];
    // One who is already at this task has shown its turn, and said its piece.
    if (task != guard->task) {
        guard->warned_ticks = 0;
        sim_emit(sim, (Event){EVENT_GUARD_REACTED, index, .cause = cause});
    }
    const bool was_down = guard_is_down(guard);
    guard->task = task;
    if (was_down || guard_is_down(guard)) {
        guard->stir_ticks = guard_is_down(guard) ? 0 : STIR_TICKS;
    }
    guard->mood = TASKS[task].mood;
    guard->task_ticks = guard->pause_ticks = guard->held_ticks = 0;
    guard->last_known = place;
    guard->curious = false;
    guard->searched = guard->opened = 0;
    guard->hiding_place = NO_PROP;
    guard->knows_hiding = false;
    guard->comrade = NO_GUARD;
    guard->bell = NO_BELL;
    guard->rummage_ticks = guard->fumble_ticks = 0;
    guard->stuck_ticks = guard->mood == MOOD_CALM ? 0 : guard->stuck_ticks;
    guard->is_thwarted = guard->is_thwarted && guard->mood == MOOD_SEARCHING;
    travel_set_goal(guard, task == TASK_ROUND ? patrol_place(sim, index) : place);
}

void guard_give_up(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    guard->wary = true;
    if (guard->is_thwarted && guard->meter > 0) {
        standoff_move_on(sim, index);
    } else {
        guard_go_back(sim, index, CAUSE_GAVE_UP);
    }
}

void guard_note_stimulus(Sim *sim, int index, StimulusKind kind) {
    guard_note_other(sim, index, kind, NO_GUARD);
}

void guard_note_other(Sim *sim, int index, StimulusKind kind, int other) {
    sim->perceptions[index].stimulus =
        (Stimulus){kind, sim->state->tick, sim->state->guards[index].last_known, .other = other};
}

void guard_note_noise(Sim *sim, int index, NoiseKind kind) {
    guard_note_stimulus(sim, index, STIMULUS_NOISE);
    sim->perceptions[index].stimulus.noise = kind;
}

void guard_tell(Sim *sim, int index, Point place, NoiseKind call) {
    Guard *guard = &sim->state->guards[index];
    if (guard_is_past_telling(guard) || guard->task == TASK_REVIVE) {
        return;
    }
    if (standoff_has_left(guard)) {
        guard->last_known = place;
    } else if (guard->mood != MOOD_CHASING) {
        guard_take_up(sim, index, TASK_RUSH, place, CAUSE_SHOUT);
        guard_note_noise(sim, index, call);
    } else if (!guard->sees_player) {
        guard->last_known = place;
        guard->task_ticks = 0;
    }
}

// One who already has a hand on the player does not stop to cough.
static bool runs_into_smoke(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    return (guard->task == TASK_CHASE || guard->task == TASK_RUSH || guard->task == TASK_TRACK) &&
           smoke_covers(sim->stage, sim->state, guard->position) && !guard->sees_player;
}

// Short of a chase, a guard who has the player in view stands still while the meter fills.
static bool is_making_sure(const Guard *guard) {
    return guard_is_watching(guard) && guard->mood != MOOD_CHASING && !guard->is_thwarted &&
           guard->task != TASK_COWER;
}

void guard_step(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    guard->task_ticks = int_min(guard->task_ticks + 1, TICKS_LIMIT);
    guard->held_ticks = int_max(guard->held_ticks - 1, 0);
    guard->owed_ticks = int_max(guard->owed_ticks - 1, 0);
    awareness_step(sim, index);
    if (guard->clamber_ticks > 0) {
        clamber_step(sim, index);
    } else if (guard->stir_ticks > 0) {
        guard->stir_ticks--;
    } else if (is_making_sure(guard)) {
        travel_turn_to(&sim->stage->guard_tunings[index], guard, guard->last_known, URGENCY_ALARM);
    } else if (runs_into_smoke(sim, index)) {
        guard_take_up(sim, index, TASK_CHOKE, guard->last_known, CAUSE_CHOKED);
    } else if (TASKS[guard->task].step) {
        TASKS[guard->task].step(sim, index);
    }
}
