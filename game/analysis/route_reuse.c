#include "game/analysis/route_reuse.h"

// Any fair route ranks with any other, and an unfair one by its slack.
static int fairness_of(const Solution *solution) {
    enum { NO_ROUTE = -2, UNMEASURED };
    if (solution->result != SOLVE_ROUTE) {
        return NO_ROUTE;
    }
    return solution->slack.is_measured ? int_min(solution->slack.ticks, FAIR_SLACK) : UNMEASURED;
}

static bool is_better(const Solution *a, const Solution *b) {
    if (fairness_of(a) != fairness_of(b)) {
        return fairness_of(a) > fairness_of(b);
    }
    const Ticks saving = plan_length(&b->plan) - plan_length(&a->plan);
    return saving > 0 || (saving == 0 && a->slack.ticks > b->slack.ticks);
}

Rerun route_reuse(Arena *arena, const Stage *stage, const Solution *other, Budget *budget,
                  Solution *own) {
    const Rerun rerun = solution_rerun(other, stage);
    if (!rerun.wins) {
        return rerun;
    }
    // The steps may take different times here.
    Arena scratch = {0};
    Runner runner = {sim_new(&scratch, stage), .budget = &(Budget){0}};
    Solution borrowed = {.result = SOLVE_ROUTE};
    bool follows = true;
    for (int i = 0; i < other->plan.count && runner.sim->state->outcome == OUTCOME_PLAYING; i++) {
        PlanStep step = other->plan.items[i];
        follows &= plan_run_step(&runner, &step);
        ARRAY_PUSH(arena, &borrowed.plan, step);
    }
    // Measuring slack is slow, and a slower route cannot better a fair one.
    if (follows &&
        (fairness_of(own) < FAIR_SLACK || plan_length(&borrowed.plan) <= plan_length(&own->plan))) {
        borrowed.slack = slack_measure(arena, runner.sim, &borrowed.plan, budget);
        *own = is_better(&borrowed, own) ? borrowed : *own;
    }
    arena_free(&scratch);
    return rerun;
}
