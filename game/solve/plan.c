#include "game/solve/plan.h"

#include "game/replay/command_log.h"
#include "game/sim/player.h"
#include "game/sim/tool_use.h"

// A replay would be more patient, so a walk that passes here passes there.
enum { STUCK_TICKS = TICKS_PER_SECOND / 2 };
#define LEAST_PROGRESS FIXED_MILLI(10)
#define STRAYING FIXED_MILLI(20)

Point plan_round(Point place) {
    return number_round_point(place, 2);
}

Mishap mishap_in(const Sim *sim) {
    return (Mishap){sim->state->times_seen > 0 ? sim->seen_by : NO_GUARD, sim->state->tick,
                    .place = sim->state->player.position};
}

static bool had_effect(const Event *event) {
    return event->kind == EVENT_WON || event->kind == EVENT_TRIGGER_FIRED ||
           (event->kind == EVENT_THING_CHANGED && THING_TYPES[event->change.kind].is_taken);
}

static void add_to_log(TickLog *log, const Sim *sim, const Player *before, Command command) {
    const Player *after = &sim->state->player;
    const bool is_yet_to_start =
        !command.moving && point_within(before->position, sim->stage->level->start, FIXED_ONE / 4);
    bool is_exact = command.act != ACT_NONE || is_yet_to_start || player_is_hidden(before) ||
                    after->pressing_ticks > 0 ||
                    !point_equal(after->leapt_from, before->leapt_from);
    for (int i = 0; i < sim->event_count; i++) {
        is_exact |= had_effect(&sim->events[i]);
    }
    ARRAY_PUSH(log->arena, &log->ticks, (LoggedTick){*before, command, after->position, is_exact});
    if (log->reference) {
        reference_note(log->reference, sim);
    }
}

static bool keeps_to_options(Runner *runner) {
    const SolveOptions *options = &runner->options;
    const Sim *sim = runner->sim;
    const Point position = sim->state->player.position;
    runner->vias = options_vias_passed(*options, runner->vias, position);
    if (sim->state->outcome == OUTCOME_WON &&
        (runner->vias < options->via.count ||
         (options->exit && options->exit != level_thing(sim->stage->level, THING_EXIT,
                                                        player_exit_underfoot(sim))))) {
        return false;
    }
    return (sim->state->player.used & options->without) == 0 &&
           options_allow_move(*options, position, position, 0);
}

bool plan_run_tick(Runner *runner, Command command) {
    Sim *sim = runner->sim;
    const Player before = sim->state->player;
    for (int i = 0; runner->ignores_guards && i < sim->stage->level->guards.count; i++) {
        sim->state->guards[i].meter = int_min(sim->state->guards[i].meter, FIXED_HALF);
    }
    if (runner->skipper) {
        skipper_step(runner->skipper, sim, command);
    } else {
        sim_step(sim, command);
    }
    if (runner->log) {
        add_to_log(runner->log, sim, &before, command);
    }
    for (int i = 0; i < sim->stage->level->guards.count && !runner->glimpsed; i++) {
        runner->glimpsed = sim->state->guards[i].sees_player;
        runner->glimpsed_at = sim->state->player.position;
    }
    for (int i = 0; runner->most_meter > 0 && i < sim->stage->level->guards.count; i++) {
        if (sim->state->guards[i].meter > runner->most_meter) {
            return false;
        }
    }
    return sim->state->times_seen == 0 && !(runner->skipper && runner->skipper->is_void) &&
           sim->state->tick < TICKS_LIMIT && keeps_to_options(runner) &&
           budget_spend(runner->budget, plan_tick_work(sim->stage, runner->skipper));
}

static bool go(Runner *runner, const PlanStep *step) {
    const State *state = runner->sim->state;
    Command command = {.gait = step->gait, .moving = true};
    Fixed nearest = INT32_MAX;
    Ticks nearest_tick = state->tick;
    while (state->outcome == OUTCOME_PLAYING &&
           player_head_for(runner->sim->stage, state, step->place, &command)) {
        const Fixed distance = point_distance(state->player.position, step->place);
        if (distance <= nearest - LEAST_PROGRESS || state->player.recovery_ticks > 0) {
            nearest = distance;
            nearest_tick = state->tick;
        }
        if (state->tick - nearest_tick >= STUCK_TICKS || !plan_run_tick(runner, command)) {
            return false;
        }
    }
    return true;
}

static bool keep_still(Runner *runner, const PlanStep *step) {
    Command command = {.gait = step->gait, .act = step->act, .aim = step->place};
    for (Ticks i = 0; i < step->ticks && runner->sim->state->outcome == OUTCOME_PLAYING; i++) {
        if (!plan_run_tick(runner, command)) {
            return false;
        }
        command.act = ACT_NONE;
    }
    return true;
}

static int victim_of(const Sim *sim, const PlanStep *step) {
    if (step->use.kind == USE_POCKET) {
        return sim->stage->things[step->use.thing][step->use.subject].carrier;
    }
    if (step->act != ACT_COSH) {
        return NO_GUARD;
    }
    const ToolUse blow = tool_available(sim->stage, sim->state, TOOL_COSH);
    return blow.refusal == REFUSAL_NONE ? blow.guard : NO_GUARD;
}

bool plan_run_step(Runner *runner, PlanStep *step) {
    const State *state = runner->sim->state;
    step->start = state->tick;
    step->from = state->player.position;
    step->use = step->act == ACT_USE ? use_available(runner->sim->stage, state) : (Use){0};
    step->victim = victim_of(runner->sim, step);
    const int loot_before = state->loot_taken;
    const bool done = step->moving ? go(runner, step) : keep_still(runner, step);
    step->ticks = state->tick - step->start;
    step->takes_loot = state->loot_taken > loot_before;
    step->used = state->player.used;
    return done;
}

bool plan_run_on_time(Runner *runner, PlanStep *step) {
    if (plan_step_is_wait(step)) {
        step->ticks = int_max(step->start + step->ticks - runner->sim->state->tick, 0);
    }
    return plan_run_step(runner, step);
}

bool plan_run(Runner *runner, Plan *plan) {
    sim_restart(runner->sim);
    runner->vias = 0;
    for (int i = 0; i < plan->count; i++) {
        if (!plan_run_step(runner, &plan->items[i])) {
            return false;
        }
    }
    return runner->sim->state->outcome == OUTCOME_WON;
}

TickLog plan_log(Arena *arena, Sim *sim, const Plan *plan, Budget *budget) {
    sim_restart(sim);
    TickLog log = {arena, .reference = reference_new(arena, sim)};
    Plan copy = {0};
    ARRAY_COPY(arena, &copy, plan);
    plan_run(&(Runner){sim, budget, .log = &log}, &copy);
    return log;
}

Use plan_pretend_pocket(Sim *sim, Use meant) {
    const State *state = sim->state;
    Use nearest = {0};
    Fixed least = INT32_MAX;
    for (int i = 0; i < sim->stage->carried.count; i++) {
        const Carried *carried = &sim->stage->carried.items[i];
        const bool is_meant = meant.kind == USE_POCKET && meant.thing == carried->kind &&
                              meant.subject == carried->index;
        const Fixed distance = is_meant ? 0
                                        : point_distance(state->guards[carried->guard].position,
                                                         state->player.position);
        if (distance < least &&
            !state_flag(sim->stage, state, thing_flag(carried->kind), carried->index)) {
            nearest = (Use){USE_POCKET, carried->kind, .subject = carried->index};
            least = distance;
        }
    }
    if (nearest.kind == USE_POCKET) {
        player_take(sim, nearest.thing, nearest.subject);
    }
    return nearest;
}

bool plan_step_goes_on(const PlanStep *before, const PlanStep *step) {
    if (!step->moving || !before->moving) {
        return plan_step_is_wait(step) && plan_step_is_wait(before) && step->gait == before->gait;
    }
    const Wall line = wall_between(before->from, step->place, 0);
    return step->gait == before->gait &&
           point_length(wall_offset_to(&line, before->place)) <= STRAYING;
}

void plan_append(Arena *arena, Plan *plan, const Plan *steps) {
    for (int i = 0; i < steps->count; i++) {
        PlanStep *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
        if (last && plan_step_is_wait(last) && plan_step_goes_on(last, &steps->items[i])) {
            last->ticks += steps->items[i].ticks;
            last->used |= steps->items[i].used;
        } else if (steps->items[i].ticks > 0) {
            ARRAY_PUSH(arena, plan, steps->items[i]);
        }
    }
}

Ticks plan_length(const Plan *plan) {
    const PlanStep *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    return last ? last->start + last->ticks : 0;
}

Ticks plan_still_ticks(const Plan *plan) {
    Ticks ticks = 0;
    for (int i = 0; i < plan->count; i++) {
        ticks += plan->items[i].moving ? 0 : plan->items[i].ticks;
    }
    return ticks;
}

Fixed plan_still_share(const Plan *plan) {
    return fixed_scale(FIXED_ONE, plan_still_ticks(plan), int_max(plan_length(plan), 1));
}

VerbSet plan_verbs(const Plan *plan) {
    return plan->count > 0 ? plan->items[plan->count - 1].used : 0;
}

void plan_write_step(const PlanStep *step, Buffer *out) {
    if (step->moving) {
        buffer_printf(out, "%s to %s", GAIT_NAMES[step->gait], format_point(step->place).chars);
        return;
    }
    if (step->act == ACT_USE) {
        buffer_printf(out, "use\n");
    } else if (plan_step_uses_tool(step)) {
        const ToolType *tool = &TOOL_TYPES[tool_of_act(step->act)];
        buffer_printf(out, "%s", tool->step);
        if (tool->is_aimed) {
            buffer_printf(out, " %s", format_point(step->place).chars);
        }
        buffer_append_char(out, '\n');
    }
    command_write_hold((Command){.gait = step->gait}, step->ticks, out);
}
