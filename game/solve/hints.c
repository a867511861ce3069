#include "game/solve/hints.h"

#include "game/sim/movement.h"

#define JOINING_DISTANCE (2 * FIXED_ONE)

void hints_add(Arena *arena, RouteHints *hints, Solver *solver, const Plan *route) {
    Runner runner = solver_runner(solver, 0);
    sim_restart(solver->sim);
    for (int i = 0; i < route->count; i++) {
        const Heuristic *heuristic = heuristic_cache_find_for(
            solver->heuristics, solver->sim->state, runner.vias, HEURISTIC_QUICKEST);
        RouteHint hint = {route->items[i], heuristic->hash,
                          .next = i + 1 < route->count ? hints->count + 1 : NO_HINT};
        hint.ticks_after = plan_length(route) - hint.step.start - hint.step.ticks;
        ARRAY_PUSH(arena, hints, hint);
        plan_run_step(&runner, &hint.step);
    }
}

static bool can_join(const Stage *stage, const State *state, const PlanStep *step) {
    const Point from = state->player.position;
    const Body body = movement_body(stage, state, stage->tuning.player_radius);
    return step->moving && point_within(from, step->place, JOINING_DISTANCE) &&
           !point_within(from, step->place, FIXED_ONE / 8) &&
           walls_sweep_clear(body.walls, body.filter, from, step->place,
                             body.radius - 4 * BODY_SLOP);
}

// The guards are not where the route met them, so its waits may be any length.
static void add_next(Arena *arena, Solver *solver, const RouteHints *hints, int index,
                     HintedMoves *moves) {
    const RouteHint *hint = &hints->items[index];
    ARRAY_PUSH(arena, moves, (HintedMove){hint->step, index});
    if (plan_step_is_wait(&hint->step) && hint->next != NO_HINT) {
        PlanStep wait = hint->step;
        wait.ticks = rng_between(&solver->rng, 1, 2 * wait.ticks);
        ARRAY_PUSH(arena, moves, (HintedMove){wait, index});
        ARRAY_PUSH(arena, moves, (HintedMove){hints->items[hint->next].step, hint->next});
    }
}

void hints_list_moves(Arena *arena, Solver *solver, const RouteHints *hints, const State *state,
                      uint32_t milestone, int followed, HintedMoves *moves) {
    const RouteHint own = followed == NO_HINT ? (RouteHint){.ticks_after = NEVER, .next = NO_HINT}
                                              : hints->items[followed];
    if (own.next != NO_HINT) {
        add_next(arena, solver, hints, own.next, moves);
    }
    for (int i = 0; i < hints->count; i++) {
        const RouteHint *hint = &hints->items[i];
        PlanStep step = hint->step;
        // One who is on a route leaves it only for a short cut.
        if (hint->milestone == milestone && i != own.next &&
            hint->ticks_after < own.ticks_after - TICKS_PER_SECOND &&
            can_join(solver->stage, state, &step)) {
            step.ticks = timed_search_travel_ticks(solver->stage, state->player.position,
                                                   step.place, step.gait);
            ARRAY_PUSH(arena, moves, (HintedMove){step, i});
        }
    }
}
