#include "game/solve/adjust.h"

enum {
    STEPS_LOOKED_BACK = 12,
    STRIDE = TICKS_PER_SECOND / 4,
    // An edit must get this far past the trouble, or it has only put it off.
    CLEAR_TICKS = 2 * TICKS_PER_SECOND,
    NUDGES = 3,
};

#define NUDGE FIXED_MILLI(150)

// How well an edit mends the trouble, from the worst to the best.
typedef enum Grade {
    GRADE_FAILS,
    GRADE_PASSES,        // as written
    GRADE_PASSES_FAIRLY, // but may only have put the trouble off
    GRADE_CLEARS,
} Grade;

// What is done to one step.
typedef struct Edit {
    int step;
    Ticks delay; // of it, by the wait before it
    Point nudge;
    int gaits_on; // round the list of them
    Grade grade;
} Edit;

typedef struct Adjuster {
    Batch batch;
    Arena arena;
    Solver *solver;
    Plan plan;          // with a wait, which may take no time, before every other step
    Ensemble *before;   // each step, as far as the trouble
    State **waited;     // before each, for as long as has been tried; caught, once that is seen
    int trouble, clear; // steps: an edit that clears the first passes all up to the second
    Edit best;          // so far
    ARRAY(Edit) edits;
    Ensemble trials[LANE_COUNT];
} Adjuster;

static Plan with_waits(Arena *arena, const Plan *route, Gait stance) {
    Plan plan = {0};
    for (int i = 0; i < route->count; i++) {
        const PlanStep *step = &route->items[i];
        if (!plan_step_is_wait(step) && (i == 0 || !plan_step_is_wait(step - 1))) {
            ARRAY_PUSH(arena, &plan, (PlanStep){.gait = stance, .from = step->from});
        }
        ARRAY_PUSH(arena, &plan, *step);
    }
    return plan;
}

// A wait that takes time ends when it did, so that an edit changes as little as it can.
static PlanStep edited(const Adjuster *self, const Edit *edit, int index, Ticks tick) {
    PlanStep step = self->plan.items[index];
    if (plan_step_is_wait(&step) && step.ticks > 0) {
        step.ticks = int_max(step.start + step.ticks - tick, 0);
    }
    if (edit && index == edit->step - 1) {
        step.ticks += edit->delay;
    } else if (edit && index == edit->step) {
        step.place = plan_round(point_add(step.place, edit->nudge));
        step.gait = (Gait)(((int)step.gait + edit->gaits_on) % GAIT_COUNT);
    }
    return step;
}

// Whether a step as it was run has done what it was there for.
static bool does_its_job(const Adjuster *self, int index, const PlanStep *step,
                         const State *after) {
    const PlanStep *meant = &self->plan.items[index];
    return (meant->use.kind == USE_NOTHING ||
            (step->use.kind == meant->use.kind && step->use.was_set == meant->use.was_set)) &&
           (meant->victim == NO_GUARD || meant->act == ACT_NONE || step->victim != NO_GUARD) &&
           (index < self->plan.count - 1 || after->outcome == OUTCOME_WON);
}

// Returns the first step that fails, or one past `clear`.
static int run_as_written(const Adjuster *self, const Edit *edit, Lane lane) {
    const Ensemble *before = &self->before[edit->step - 1];
    State *state = lane.sim->state;
    Runner runner = {lane.sim, lane.budget, self->solver->options, .vias = before->vias};
    int first = edit->step - 1;
    state_copy(lane.sim->stage, state,
               edit->delay > 0 ? self->waited[first++] : ensemble_state(before));
    for (int i = first; i <= self->clear && state->outcome == OUTCOME_PLAYING; i++) {
        PlanStep step = edited(self, edit, i, state->tick);
        if (!plan_run_step(&runner, &step) || !does_its_job(self, i, &step, state)) {
            return i;
        }
    }
    return self->clear + 1;
}

// The same with an ensemble, and no further than `end`.
static int run_fairly(const Adjuster *self, const Edit *edit, int end, Lane lane) {
    Ensemble ensemble = self->trials[lane.index];
    ensemble_copy(lane.sim->stage, &ensemble, &self->before[edit->step - 1]);
    const State *state = ensemble_state(&ensemble);
    for (int i = edit->step - 1; i < end && state->outcome == OUTCOME_PLAYING; i++) {
        PlanStep step = edited(self, edit, i, state->tick);
        if (!ensemble_run_fairly(&ensemble, lane, self->solver->options, &step) ||
            !does_its_job(self, i, &step, state)) {
            return i;
        }
    }
    return end;
}

static Grade grade_for(const Adjuster *self, int failing_step) {
    return failing_step > self->clear     ? GRADE_CLEARS
           : failing_step > self->trouble ? GRADE_PASSES_FAIRLY
                                          : GRADE_FAILS;
}

// An ensemble costs far more, so it is run only for an edit that might be the best.
static void try_edit(const Batch *batch, int index, Lane lane) {
    const Adjuster *self = (const Adjuster *)batch;
    Edit *edit = &self->edits.items[index];
    const int end = run_as_written(self, edit, lane);
    if (grade_for(self, end) > self->best.grade) {
        const Grade grade = grade_for(self, run_fairly(self, edit, end, lane));
        edit->grade = grade == GRADE_FAILS ? GRADE_PASSES : grade;
    }
}

// Each round waits a little longer, from where the last left off.
static void wait_on(Adjuster *self, int wait, int round) {
    Solver *solver = self->solver;
    const State *before = ensemble_state(&self->before[wait]);
    Runner runner = solver_runner(solver, 0);
    PlanStep step = edited(self, NULL, wait, before->tick);
    step.ticks = STRIDE + (round == 1 ? step.ticks : 0);
    state_copy(solver->stage, solver->sim->state, round == 1 ? before : self->waited[wait]);
    if (plan_run_step(&runner, &step)) {
        state_copy(solver->stage, self->waited[wait], solver->sim->state);
    } else {
        self->waited[wait]->outcome = OUTCOME_CAUGHT;
    }
}

static void list_edits(Adjuster *self, int index, int round) {
    const PlanStep *step = &self->plan.items[index];
    const int wait = index - 1;
    const Ticks delay = round * STRIDE;
    const Ticks waits = edited(self, NULL, wait, ensemble_state(&self->before[wait])->tick).ticks;
    if (round == 1 || self->waited[wait]->outcome == OUTCOME_PLAYING) {
        wait_on(self, wait, round);
    }
    if (self->waited[wait]->outcome == OUTCOME_PLAYING) {
        ARRAY_PUSH(&self->arena, &self->edits, (Edit){index, .delay = delay});
    }
    if (waits > delay - STRIDE) {
        ARRAY_PUSH(&self->arena, &self->edits, (Edit){index, .delay = -int_min(delay, waits)});
    }
    if (!step->moving || round > NUDGES || index < self->trouble - 4) {
        return;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        ARRAY_PUSH(&self->arena, &self->edits,
                   (Edit){index, .nudge = bearing_offset(DEGREES(60 * side), round * NUDGE)});
    }
    if (round < GAIT_COUNT) {
        ARRAY_PUSH(&self->arena, &self->edits, (Edit){index, .gaits_on = round});
    }
}

static void try_edits(Adjuster *self, int index, int round) {
    self->edits.count = 0;
    list_edits(self, index, round);
    self->batch = (Batch){try_edit, self->edits.count};
    trial_pool_run(self->solver->pool, &self->batch);
    for (int i = 0; i < self->edits.count && !self->solver->budget->is_spent; i++) {
        if (self->edits.items[i].grade > self->best.grade) {
            self->best = self->edits.items[i];
        }
    }
}

// A long wait makes up for whatever came before it, so what is only unfair began after that. But a
// move that is mistimed may have left a guard somewhere else, and no wait makes up for that.
static int first_to_edit(const Adjuster *self, Passing passing) {
    const int earliest = int_max(self->trouble - 2 * STEPS_LOOKED_BACK, 0) + 1;
    const Lapses *lapses = self->before[0].lapses;
    if (passing == PASSES_NOT ||
        (lapses && lapses->count > 0 && lapses->items[lapses->count - 1].shift != 0)) {
        return earliest;
    }
    for (int i = self->trouble; i >= earliest; i--) {
        const PlanStep *step = &self->plan.items[i];
        if (plan_step_is_wait(step) && step->ticks >= ADJUST_A_LITTLE) {
            return int_max(i == self->trouble ? i - 3 : i + 1, earliest);
        }
    }
    return earliest;
}

// Of the best that there are, the smallest and then the latest. It is NULL if none is any gain.
static const Edit *find_edit(Adjuster *self, Passing passing, Ticks most) {
    const int first = first_to_edit(self, passing);
    const int last = int_min(self->trouble + 1, self->plan.count - 1);
    const Grade unedited = passing == PASSES_NOT ? GRADE_FAILS : GRADE_PASSES;
    most = passing == PASSES_NOT ? most : int_min(most, 4 * ADJUST_A_LITTLE);
    self->best = (Edit){.grade = unedited};
    self->clear = self->trouble;
    for (Ticks past = 0; past < CLEAR_TICKS && self->clear + 1 < self->plan.count;) {
        past += self->plan.items[++self->clear].ticks;
    }
    for (int round = 1; round * STRIDE <= most && !self->solver->budget->is_spent; round++) {
        for (int i = last; i >= first && self->best.grade != GRADE_CLEARS; i--) {
            if (!plan_step_is_wait(&self->plan.items[i])) {
                try_edits(self, i, round);
            }
        }
    }
    return self->best.grade > unedited ? &self->best : NULL;
}

// Runs a step from the ensemble before it into the next, and keeps it as it was run.
static Passing advance(Adjuster *self, const Edit *edit, int index, Passing worst) {
    const Solver *solver = self->solver;
    Ensemble *next = &self->before[index + 1];
    if (!ensemble_state(next)) {
        *next = ensemble_new(&self->arena, solver->sim);
        self->waited[index + 1] = state_new(&self->arena, solver->stage);
    }
    ensemble_copy(solver->stage, next, &self->before[index]);
    PlanStep step = edited(self, edit, index, ensemble_state(next)->tick);
    Passing passing = ensemble_run(next, solver->pool->lanes[0], solver->options, &step);
    passing = does_its_job(self, index, &step, ensemble_state(next)) ? passing : PASSES_NOT;
    self->plan.items[index] = passing <= worst ? step : self->plan.items[index];
    return passing;
}

Adjustment adjust(Arena *arena, Solver *solver, const Plan *route, Ticks most, const Lapses *lapses,
                  Plan *mended) {
    Adjuster self = {.solver = solver};
    self.plan = with_waits(&self.arena, route, options_stance(solver->options));
    self.before = ARENA_NEW(&self.arena, Ensemble, self.plan.count + 1);
    self.waited = ARENA_NEW(&self.arena, State *, self.plan.count + 1);
    self.before[0] = ensemble_new(&self.arena, solver->sim);
    self.before[0].lapses = lapses;
    self.waited[0] = state_new(&self.arena, solver->stage);
    for (int i = 0; i < LANE_COUNT; i++) {
        self.trials[i] = ensemble_new(&self.arena, solver->sim);
    }
    Adjustment result = ADJUST_UNCHANGED;
    int done = 0;
    for (; done < self.plan.count && result != ADJUST_FAILED &&
           ensemble_state(&self.before[done])->outcome == OUTCOME_PLAYING;
         done++) {
        const Passing passing = advance(&self, NULL, done, PASSES_FAIRLY);
        self.trouble = done;
        const Edit *edit = passing == PASSES_FAIRLY ? NULL : find_edit(&self, passing, most);
        for (int i = edit ? edit->step - 1 : done; i <= done && passing != PASSES_FAIRLY; i++) {
            result = advance(&self, edit, i, PASSES_UNFAIRLY) == PASSES_NOT ? ADJUST_FAILED
                     : edit && result != ADJUST_FAILED                      ? ADJUSTED
                                                                            : result;
        }
    }
    const bool wins =
        result != ADJUST_FAILED && ensemble_state(&self.before[done])->outcome == OUTCOME_WON;
    self.plan.count = wins ? done : self.plan.count;
    *mended = (Plan){0};
    plan_append(arena, mended, &self.plan);
    arena_free(&self.arena);
    return wins ? result : ADJUST_FAILED;
}
