#include "game/solve/plan.h"

#include "game/sim/player.h"
#include "game/sim/tool_use.h"

// A replay would be more patient, so a walk that passes here passes there.
enum { STUCK_TICKS = TICKS_PER_SECOND / 2 };
#define LEAST_PROGRESS FIXED_MILLI(10)

static bool run_tick(Runner *runner, Command command) {
    Sim *sim = runner->sim;
    sim_step(sim, command);
    for (int i = 0; i < sim->stage->level->guards.count && !runner->glimpsed; i++) {
        runner->glimpsed = sim->state->guards[i].sees_player;
        runner->glimpsed_at = sim->state->player.position;
    }
    return sim->state->times_seen == 0 && sim->state->tick < TICKS_LIMIT &&
           (sim->state->player.used & runner->options.without) == 0 &&
           budget_spend(runner->budget, plan_tick_work(sim->stage));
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
        if (state->tick - nearest_tick >= STUCK_TICKS || !run_tick(runner, command)) {
            return false;
        }
    }
    return true;
}

static bool keep_still(Runner *runner, const PlanStep *step) {
    Command command = {.gait = step->gait, .act = step->act, .aim = step->place};
    for (Ticks i = 0; i < step->ticks && runner->sim->state->outcome == OUTCOME_PLAYING; i++) {
        if (!run_tick(runner, command)) {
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

void plan_append(Arena *arena, Plan *plan, const Plan *steps) {
    for (int i = 0; i < steps->count; i++) {
        PlanStep *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
        if (last && plan_step_is_wait(last) && plan_step_is_wait(&steps->items[i])) {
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
    buffer_printf(out, "%s %s", step->gait == GAIT_CROUCH ? "crouch" : "wait",
                  format_time(step->ticks).chars);
}
