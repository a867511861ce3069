#include "game/solve/polish.h"

#include <stdlib.h>

typedef struct Polisher {
    Arena arena;
    Sim *sim;
    Budget *budget;
    Plan plan, trial; // with the same steps as the original, though some may take no time
    bool has_changed;
} Polisher;

static Polisher polisher_for(Sim *sim, const Plan *plan, Budget *budget) {
    Polisher polisher = {.sim = sim, .budget = budget};
    ARRAY_COPY(&polisher.arena, &polisher.plan, plan);
    return polisher;
}

static void try_step(Polisher *polisher, int index, PlanStep changed) {
    Runner runner = {polisher->sim, .budget = polisher->budget};
    ARRAY_COPY(&polisher->arena, &polisher->trial, &polisher->plan);
    polisher->trial.items[index] = changed;
    sim_restart(polisher->sim);
    for (int i = 0; i < polisher->trial.count; i++) {
        if (!plan_run_on_time(&runner, &polisher->trial.items[i])) {
            return;
        }
    }
    if (polisher->sim->state->outcome == OUTCOME_WON) {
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

bool polish_tools(Arena *arena, Sim *sim, const Plan *plan, Budget *budget, Plan *polished) {
    Polisher polisher = polisher_for(sim, plan, budget);
    for (int i = plan->count - 1; i >= 0 && !budget->is_spent; i--) {
        PlanStep step = polisher.plan.items[i];
        if (step.act == ACT_THROW || plan_use_douses(&step.use)) {
            step.act = ACT_NONE;
            try_step(&polisher, i, step);
        }
    }
    return finish(arena, &polisher, polished);
}

bool polish_waits(Arena *arena, Sim *sim, const Plan *plan, const Slack *slack, Budget *budget,
                  Plan *polished) {
    Polisher polisher = polisher_for(sim, plan, budget);
    for (int i = 0; i < slack->moves.count && !budget->is_spent; i++) {
        const Move *move = &slack->moves.items[i];
        const Ticks early = move->leeways[TIMING_EARLY].ticks;
        const Ticks late = move->leeways[TIMING_LATE].ticks;
        if (move->step > 0 && plan_step_is_wait(&plan->items[move->step - 1]) &&
            int_min(early, late) < FAIR_SLACK && abs(late - early) > 1) {
            PlanStep wait = polisher.plan.items[move->step - 1];
            wait.ticks = int_max(wait.ticks + (late - early) / 2, 0);
            try_step(&polisher, move->step - 1, wait);
        }
    }
    return finish(arena, &polisher, polished);
}
