#include "game/sim/sleep.h"

#include "game/sim/guard.h"
#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/travel.h"

enum { REVIVE_TICKS = TICKS_PER_SECOND * 3 / 2 };

// Or twice this, for one who can get no nearer.
#define REVIVE_REACH FIXED_MILLI(900)

void sleep_doze(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (++guard->pause_ticks > sim->stage->guard_tunings[index].doze && guard->meter == 0 &&
        guard->dark_lamp == NO_LAMP) {
        guard_take_up(sim, index, TASK_SLEEP, guard->position, CAUSE_DOZED);
    }
}

void sleep_lay_out(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    guard_take_up(sim, index, TASK_OUT_COLD, guard->position, CAUSE_COSHED);
    guard->meter = 0;
    guard->dark_lamp = NO_LAMP;
}

static void come_to(Sim *sim, int body, int reviver) {
    guard_take_up(sim, body, TASK_SEARCH, sim->state->guards[body].position, CAUSE_CAME_TO);
    guard_note_other(sim, body, STIMULUS_CAME_TO, reviver);
}

void sleep_lie(Sim *sim, int index) {
    if (sim->state->guards[index].task_ticks >= sim->stage->tuning.cosh_time) {
        come_to(sim, index, NO_GUARD);
    }
}

// A body shows anywhere in a cone, but for the stripes of grass and low cover.
static bool sees_body(const Sim *sim, int index, Point body) {
    const Visibility visibility = vision_of(sim->stage, sim->state, index, body);
    return visibility.zone == ZONE_SOLID || visibility.reason == REASON_SHADOW;
}

static bool has_reviver(const Sim *sim, int body) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (sim->state->guards[i].task == TASK_REVIVE && sim->state->guards[i].comrade == body) {
            return true;
        }
    }
    return false;
}

static bool was_reported(const Sim *sim, int index, int body) {
    const Ticks tick = sim->state->guards[body].reported_tick;
    return tick > 0 && sim->state->tick - tick < sim->stage->guard_tunings[index].search;
}

void sleep_look_for_bodies(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        Guard *body = &sim->state->guards[i];
        if (body->task != TASK_OUT_COLD || !sees_body(sim, index, body->position) ||
            has_reviver(sim, i)) {
            continue;
        }
        const bool can_go = !stage_keeps_post(sim->stage, index) &&
                            travel_has_way(sim, index, guard->position, body->position);
        if (!can_go && was_reported(sim, index, i)) {
            continue;
        }
        guard_take_up(sim, index, can_go ? TASK_REVIVE : TASK_SEARCH, body->position, CAUSE_BODY);
        if (can_go) {
            guard->comrade = i;
        } else {
            body->reported_tick = sim->state->tick;
            noise_shout(sim, index);
        }
        guard_note_other(sim, index, STIMULUS_BODY, i);
        return;
    }
}

void sleep_revive(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    const int body = guard->comrade;
    const bool is_down = sim->state->guards[body].task == TASK_OUT_COLD;
    const bool in_reach =
        movement_can_touch(sim->stage, sim->state, guard->position, guard->last_known,
                           (guard->arrived ? 2 : 1) * REVIVE_REACH);
    if (is_down && in_reach) {
        travel_turn_to(tuning, guard, guard->last_known, URGENCY_ALARM);
        if (++guard->pause_ticks < REVIVE_TICKS) {
            return;
        }
        come_to(sim, body, index);
    } else if (is_down && !guard->arrived && guard->task_ticks < LONGEST_DETOUR_TICKS) {
        travel_run(sim, index);
        return;
    }
    guard_take_up(sim, index, TASK_SEARCH, guard->last_known, CAUSE_NONE);
}
