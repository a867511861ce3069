#include "game/solve/polish.h"

#include <stdlib.h>

typedef struct Polisher {
    Arena arena;
    Runner runner;
    Plan plan, trial; // with the same steps as the original, though some may take no time
    bool has_changed;
} Polisher;

static Polisher polisher_for(Runner runner, const Plan *plan) {
    Polisher polisher = {.runner = runner};
    ARRAY_COPY(&polisher.arena, &polisher.plan, plan);
    return polisher;
}

// The steps of a copy of the plan, to be changed and then tried.
static PlanStep *start_trial(Polisher *polisher) {
    ARRAY_COPY(&polisher->arena, &polisher->trial, &polisher->plan);
    return polisher->trial.items;
}

static void run_trial(Polisher *polisher) {
    Runner runner = polisher->runner;
    sim_restart(runner.sim);
    for (int i = 0; i < polisher->trial.count; i++) {
        if (!plan_run_on_time(&runner, &polisher->trial.items[i])) {
            return;
        }
    }
    if (runner.sim->state->outcome == OUTCOME_WON) {
        ARRAY_COPY(&polisher->arena, &polisher->plan, &polisher->trial);
        polisher->has_changed = true;
    }
}

static bool finish(Arena *arena, Polisher *polisher, Plan *polished) {
    *polished = (Plan){0};
    plan_append(arena, polished, &polisher->plan);
    arena_free(&polisher->arena);
    return polisher->has_changed;
}

bool polish_tools(Arena *arena, Runner runner, const Plan *plan, Plan *polished) {
    Polisher polisher = polisher_for(runner, plan);
    int emerges = plan->count - 1; // the step that ends the next spell in hiding
    for (int i = plan->count - 1; i >= 0 && !runner.budget->is_spent; i--) {
        const PlanStep step = polisher.plan.items[i];
        const bool hides = step.use.kind == USE_HIDE;
        emerges = step.use.kind == USE_EMERGE ? i : emerges;
        if (plan_step_uses_tool(&step) || plan_use_douses(&step.use) || hides) {
            PlanStep *steps = start_trial(&polisher);
            steps[i].act = steps[hides ? emerges : i].act = ACT_NONE;
            run_trial(&polisher);
        }
    }
    return finish(arena, &polisher, polished);
}

static void cut_wait(Polisher *polisher, int index, Ticks kept) {
    PlanStep *steps = start_trial(polisher);
    const Ticks cut = steps[index].ticks - kept;
    steps[index].ticks = kept;
    for (int i = index + 1; i < polisher->trial.count; i++) {
        steps[i].start -= cut;
    }
    run_trial(polisher);
}

bool polish_idling(Arena *arena, Runner runner, const Plan *plan, Plan *polished) {
    enum { LONG_TICKS = 30 * TICKS_PER_SECOND, STRIDE = 6 * TICKS_PER_SECOND };
    // Stones and lamps are not among them, so that a level 1 file keeps its route.
    const VerbSet guesses =
        1U << VERB_WHISTLE | 1U << VERB_SMOKE | 1U << VERB_COSH | 1U << VERB_HIDING;
    Polisher polisher = polisher_for(runner, plan);
    for (int i = plan->count - 1; i >= 0 && (plan_verbs(plan) & guesses) != 0; i--) {
        for (Ticks kept = 0; kept < LONG_TICKS && plan_step_is_wait(&plan->items[i]) &&
                             polisher.plan.items[i].ticks >= LONG_TICKS && !runner.budget->is_spent;
             kept += STRIDE) {
            cut_wait(&polisher, i, kept);
        }
    }
    return finish(arena, &polisher, polished);
}

bool polish_waits(Arena *arena, Runner runner, const Plan *plan, const Slack *slack,
                  Plan *polished) {
    Polisher polisher = polisher_for(runner, plan);
    for (int i = 0; i < slack->moves.count && !runner.budget->is_spent; i++) {
        const Move *move = &slack->moves.items[i];
        const Ticks early = move->leeways[TIMING_EARLY].ticks;
        const Ticks late = move->leeways[TIMING_LATE].ticks;
        if (move->step > 0 && plan_step_is_wait(&plan->items[move->step - 1]) &&
            int_min(early, late) < FAIR_SLACK && abs(late - early) > 1) {
            PlanStep *wait = &start_trial(&polisher)[move->step - 1];
            wait->ticks = int_max(wait->ticks + (late - early) / 2, 0);
            run_trial(&polisher);
        }
    }
    return finish(arena, &polisher, polished);
}
