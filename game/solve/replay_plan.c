#include "game/solve/replay_plan.h"

#include "game/sim/player.h"
#include "game/solve/timed_search.h"

// Keys that were held make one step for as long as they keep this near to a line.
#define STRAYING FIXED_MILLI(100)

typedef struct Translator {
    Arena *arena;
    Runner runner;
    State *before; // the step in hand
    const Step *source;
    ReplayPlan made;
} Translator;

static PlanStep *last_step(const Translator *self) {
    return self->made.plan.count > 0 ? &self->made.plan.items[self->made.plan.count - 1] : NULL;
}

static void add(Translator *self, PlanStep step) {
    PlanStep *last = last_step(self);
    if (last && plan_step_is_wait(last) && plan_step_goes_on(last, &step)) {
        last->ticks += step.ticks;
    } else if (step.ticks > 0) {
        ARRAY_PUSH(self->arena, &self->made.plan, step);
        ARRAY_PUSH(self->arena, &self->made.sources, self->source);
    }
}

static void add_wait(Translator *self, Gait gait, Ticks ticks) {
    PlanStep step = {.gait = gait, .ticks = ticks};
    plan_run_step(&self->runner, &step);
    add(self, step);
}

static void add_walk(Translator *self, const Step *walk) {
    Sim *sim = self->runner.sim;
    PlanStep step = {true, walk->command.gait, .place = walk->place};
    state_copy(sim->stage, self->before, sim->state);
    if (!plan_run_step(&self->runner, &step)) {
        step.ticks = timed_search_travel_ticks(sim->stage, step.from, step.place, step.gait);
        state_copy(sim->stage, sim->state, self->before);
        sim_pass_time(sim, step.ticks);
        sim->state->player.position = step.place;
    }
    add(self, step);
}

static void add_held_keys(Translator *self, const Step *hold) {
    const State *state = self->runner.sim->state;
    PlanStep step = {true, hold->command.gait, .start = state->tick, .from = state->player.position,
                     .victim = NO_GUARD};
    for (; step.ticks < hold->ticks && state->outcome == OUTCOME_PLAYING; step.ticks++) {
        plan_run_tick(&self->runner, hold->command);
    }
    step.place = plan_round(state->player.position);
    PlanStep *last = last_step(self);
    const Wall line = wall_between(last ? last->from : step.from, step.place, 0);
    if (last && last->moving && last->gait == step.gait &&
        self->made.sources.items[self->made.plan.count - 1]->kind == STEP_HOLD &&
        point_length(wall_offset_to(&line, last->place)) <= STRAYING) {
        last->place = step.place;
        last->ticks += step.ticks;
    } else {
        add(self, step);
    }
}

static void add_wait_until(Translator *self, const Step *wait) {
    static const uint32_t NOBODY[(LEVEL_GUARD_LIMIT + 31) / 32] = {0};
    const Sim *sim = self->runner.sim;
    const RunFacts run = {sim->stage, sim->state, .seers = NOBODY};
    for (Ticks i = 0; i < wait->within && !expectation_holds(&wait->expectation, run); i++) {
        add_wait(self, wait->stance, 1);
    }
}

static bool is_still(const Step *step) {
    return step->kind == STEP_HOLD && !step->command.moving;
}

// An act takes the start of the wait after it. The rest stays a wait, which may be cut short or
// found needless. Returns how many ticks it took of that.
static Ticks add_act(Translator *self, const Step *act, const Step *next) {
    const Sim *sim = self->runner.sim;
    const bool waits = next && is_still(next) && next->ticks > 0;
    const Ticks longest = int_max(sim->stage->tuning.player_leap, 1);
    PlanStep step = {.gait = waits ? next->command.gait : sim->state->player.gait,
                     .act = act->command.act,
                     .place = plan_round(act->command.aim),
                     .ticks = waits ? int_min(next->ticks, longest) : 1};
    plan_run_step(&self->runner, &step);
    // A `use` that finds nothing was most likely meant for a pocket whose guard is now elsewhere.
    if (step.act == ACT_USE && step.use.kind == USE_NOTHING) {
        step.use = plan_pretend_pocket(self->runner.sim, step.use);
    }
    add(self, step);
    return waits ? step.ticks : 0;
}

ReplayPlan replay_plan_make(Arena *arena, const Replay *replay, Sim *sim) {
    Budget budget = {0};
    Translator self = {
        arena, {sim, &budget, .ignores_guards = true}, .before = state_new(arena, sim->stage)};
    Ticks taken_by_act = 0;
    sim_restart(sim);
    for (int i = 0; i < replay->steps.count && sim->state->outcome == OUTCOME_PLAYING; i++) {
        const Step *step = self.source = &replay->steps.items[i];
        if (step->kind == STEP_ACT) {
            taken_by_act = add_act(&self, step, i + 1 < replay->steps.count ? step + 1 : NULL);
        } else if (is_still(step)) {
            add_wait(&self, step->command.gait, step->ticks - taken_by_act);
            taken_by_act = 0;
        } else if (step->kind == STEP_GO_TO) {
            add_walk(&self, step);
        } else if (step->kind == STEP_HOLD) {
            add_held_keys(&self, step);
        } else if (step->kind == STEP_WAIT_UNTIL) {
            add_wait_until(&self, step);
        }
    }
    return self.made;
}
