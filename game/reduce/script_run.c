#include "game/reduce/script_run.h"

#include <string.h>

// Only a leap takes the player this far in a tick.
#define LEAP_DISTANCE FIXED_MILLI(300)

// Of one tick. A guard who is off its round looks, listens and steers far more.
enum { PLAYER_WORK = 4, CALM_GUARD_WORK = 2, ALERT_GUARD_WORK = 12 };

ScriptRun *script_run_new(Arena *arena, const Stage *stage, Budget *budget) {
    ScriptRun *run = ARENA_NEW(arena, ScriptRun, 1);
    Budget *route_work = ARENA_NEW(arena, Budget, 1);
    *run = (ScriptRun){arena, sim_new_with_budget(arena, stage, route_work), budget, route_work,
                       .alerts = ARENA_NEW(arena, Alert, stage->level->guards.count)};
    return run;
}

void script_run_start(ScriptRun *run, Script *script) {
    const size_t guard_count = (size_t)run->sim->stage->level->guards.count;
    Replay replay = {.steps = run->replay.steps,
                     .start_written = text_of(script->has_own_start ? "start at" : ""),
                     .start = script->start,
                     .rewinds = script->rewinds,
                     .names_seers = true};
    replay.steps.count = 0;
    for (int i = 0; i < script->steps.count; i++) {
        ARRAY_PUSH(run->arena, &replay.steps, script->steps.items[i].step);
    }
    budget_spend(run->budget, script->steps.count);
    *run = (ScriptRun){run->arena,
                       run->sim,
                       run->budget,
                       run->route_work,
                       script,
                       replay,
                       .alerts = run->alerts,
                       .first_seen = {.guard = NO_GUARD},
                       .latest_seen = {.guard = NO_GUARD}};
    sim_restart(run->sim);
    // One from the last run would pass for this run's, on its tick.
    memset(run->sim->perceptions, 0, guard_count * sizeof(Perception));
    memset(run->alerts, 0, guard_count * sizeof(Alert));
    run->playback = playback_start(&run->replay, run->sim, CHECKPOINTS_IGNORE, NULL);
}

// Any of the next few steps may begin on this tick, since some take no time.
static void settle_waits(ScriptRun *run) {
    enum { STEPS_AHEAD = 6 };
    const int end = int_min(run->steps_begun + STEPS_AHEAD, run->script->steps.count);
    for (int i = run->steps_begun; i < end; i++) {
        ScriptStep *step = &run->script->steps.items[i];
        if (step->ends_at > 0) {
            step->step.ticks = int_max(step->ends_at - run->sim->state->tick, 0);
            run->replay.steps.items[i].ticks = step->step.ticks;
        }
    }
}

static void note_beginnings(ScriptRun *run, int end, Ticks tick, Point position) {
    for (; run->steps_begun < int_min(end, run->script->steps.count); run->steps_begun++) {
        ScriptStep *step = &run->script->steps.items[run->steps_begun];
        step->begin_tick = tick;
        step->begin_at = position;
        step->ends_at = 0;
    }
}

static void note_guards(ScriptRun *run) {
    const Sim *sim = run->sim;
    const State *state = sim->state;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        budget_spend(run->budget,
                     state->guards[i].mood == MOOD_CALM ? CALM_GUARD_WORK : ALERT_GUARD_WORK);
        const Stimulus *stimulus = &sim->perceptions[i].stimulus;
        if (stimulus->tick == state->tick && stimulus->kind != STIMULUS_GLIMPSE &&
            stimulus->kind != STIMULUS_CHASE) {
            run->alerts[i] = (Alert){stimulus->kind, stimulus->noise};
        } else if (state->guards[i].task == TASK_ROUND) {
            run->alerts[i].kind = STIMULUS_NONE;
        }
    }
    if (sim->seen_by != NO_GUARD) {
        const Glimpse *glimpse = &sim->perceptions[sim->seen_by].glimpse;
        run->latest_seen = (Detection){.guard = sim->seen_by,
                                       .tick = state->tick,
                                       .place = state->player.position,
                                       .is_crouched = state->player.gait == GAIT_CROUCH,
                                       .by_touch = glimpse->by_touch,
                                       .by_smell = glimpse->by_smell,
                                       .alert = run->alerts[sim->seen_by]};
        run->first_seen = run->first_seen.guard == NO_GUARD ? run->latest_seen : run->first_seen;
    }
}

static bool is_of_act(const Event *event) {
    switch (event->kind) {
    case EVENT_THING_CHANGED:
        return !THING_TYPES[event->change.kind].is_taken;
    case EVENT_THING_LOCKED:
    case EVENT_TOOL_USED:
    case EVENT_TOOL_REFUSED:
    case EVENT_POCKET_PICKED:
    case EVENT_HID:
    case EVENT_EMERGED:
        return true;
    default:
        return false;
    }
}

// The player acts first in a tick, so the first such event is theirs.
static ActEffect effect_of_act(const Sim *sim, Point before) {
    if (!point_within(before, sim->state->player.position, LEAP_DISTANCE) &&
        sim->state->player.recovery_ticks > 0) {
        return (ActEffect){.result = ACT_LEAPT};
    }
    for (int i = 0; i < sim->event_count; i++) {
        if (is_of_act(&sim->events[i])) {
            return (ActEffect){ACT_MADE_EVENT, sim->events[i]};
        }
    }
    return (ActEffect){.result = ACT_DID_NOTHING};
}

static void note_act(ScriptRun *run, Act act, Point before) {
    const ActEffect effect = effect_of_act(run->sim, before);
    const Event *event = &effect.event;
    uint32_t hash = hash_add(hash_add(act, effect.result), event->kind);
    hash = hash_add(hash, (uint32_t)event->subject);
    hash = hash_add(hash, event->kind == EVENT_THING_CHANGED ? event->change.kind : 0);
    const bool is_refusal = event->kind == EVENT_THING_LOCKED || event->kind == EVENT_TOOL_REFUSED;
    if (effect.result != ACT_DID_NOTHING && !(is_refusal && hash == run->last_effect_hash)) {
        run->effect = effect;
        run->last_effect_hash = hash;
        run->effects_hash = hash_add(run->effects_hash, hash);
        run->was_refused |= is_refusal;
    }
}

bool script_run_tick(ScriptRun *run) {
    const State *state = run->sim->state;
    const Ticks tick = state->tick;
    const Point position = state->player.position;
    const int64_t route_work = run->route_work->work;
    settle_waits(run);
    run->effect.result = ACT_DID_NOTHING;
    const bool has_ticked = playback_tick(&run->playback);
    // A check that follows an act waits for the act's tick.
    const int next = run->playback.next_step;
    const bool is_under_way = has_ticked && run->playback.step_ticks > 0;
    note_beginnings(run, next + is_under_way, tick, position);
    run->script->end_tick = state->tick;
    run->script->end_at = state->player.position;
    if (!has_ticked) {
        return false;
    }
    note_guards(run);
    if (run->playback.command.act != ACT_NONE) {
        note_act(run, run->playback.command.act, position);
    }
    budget_spend(run->budget, PLAYER_WORK + run->route_work->work - route_work);
    return true;
}

void script_run_all(ScriptRun *run, Script *script) {
    script_run_start(run, script);
    while (script_run_tick(run)) {
    }
}

int script_run_failed_step(const ScriptRun *run) {
    const Step *step = run->playback.failure.step;
    return step ? (int)(step - run->replay.steps.items) : -1;
}
