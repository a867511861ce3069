#include "game/solve/solve.h"

#include "game/check/check.h"
#include "game/solve/adjust.h"
#include "game/solve/corridor.h"
#include "game/solve/polish.h"
#include "game/solve/quickest.h"
#include "game/solve/reroute.h"
#include "game/solve/route_search.h"
#include "game/solve/steering.h"

enum {
    // With an unfair route in hand, it looks for a better one for no longer than either of these.
    IMPROVING_WORK = 50000000,
    IMPROVING_BACKTRACKS = 3,
    MOST_ADJUSTMENTS = 2,
};

// The routes that a search finds, on their way to being the solution.
typedef struct Judge {
    Arena *arena;
    Solver *solver;
    Solution *best;
    ARRAY(Plan) unfair; // which are yet to be measured in full
} Judge;

// It is mended for each fault that is found. Gives it as it was last measured.
static Solution consider_adjusted(const Judge *judge, Plan route, int most_adjustments) {
    Arena *arena = judge->arena;
    Solver *solver = judge->solver;
    Lapses lapses = {0};
    Solution found = solver_consider(arena, solver, route, true, judge->best);
    Plan changed;
    for (int i = 0;
         i < most_adjustments && lapses_add(&lapses, &found) &&
         adjust(arena, solver, &found.plan, ADJUST_A_LITTLE, &lapses, &changed) == ADJUSTED;
         i++) {
        found = solver_consider(arena, solver, changed, true, judge->best);
    }
    return found;
}

// Returns the tick of its last fault, or 0.
static Ticks consider_as_it_is(Judge *judge, Plan route) {
    Arena *arena = judge->arena;
    Solver *solver = judge->solver;
    const Solution found = consider_adjusted(judge, route, MOST_ADJUSTMENTS);
    Plan changed;
    if (solution_is_fair(&found) &&
        polish_idling(arena, solver_runner(solver, 0), &found.plan, &changed)) {
        solver_consider(arena, solver, changed, true, judge->best);
    }
    const Mishap *fault = solution_unfair_moment(&found);
    if (fault) {
        ARRAY_PUSH(arena, &judge->unfair, found.plan);
    }
    return fault ? fault->tick : 0;
}

// Tries it polished, and then as it is.
static Ticks consider_route(Judge *judge, Plan route) {
    const Runner runner = solver_runner(judge->solver, 0);
    Plan polished;
    if (polish_tools(judge->arena, runner, &route, &polished) ||
        polish_idling(judge->arena, runner, &route, &polished)) {
        consider_route(judge, polished);
    }
    return solution_is_fair(judge->best) ? 0 : consider_as_it_is(judge, route);
}

static void measure_unfair(Judge *judge) {
    for (int i = 0; i < judge->unfair.count && !solution_is_fair(judge->best); i++) {
        const Solution found = solver_consider(judge->arena, judge->solver, judge->unfair.items[i],
                                               false, judge->best);
        Plan centred;
        if (polish_waits(judge->arena, solver_runner(judge->solver, 0), &found.plan, &found.slack,
                         &centred)) {
            solver_consider(judge->arena, judge->solver, centred, false, judge->best);
        }
    }
    judge->unfair.count = 0;
}

// `like` is a route to keep close to, and to start along; or NULL.
static void search(Judge *judge, const Plan *like) {
    Solver *solver = judge->solver;
    const Solution *solution = judge->best;
    const Budget *budget = solver->budget;
    RouteSearch search = route_search_start(solver);
    Corridor corridor = corridor_round(solver, like);
    if (like) {
        route_search_follow(&search, like);
    }
    int64_t last_work = INT64_MAX;
    int last_backtrack = INT32_MAX;
    while (!solution_is_fair(solution) && !budget->is_spent && budget->work < last_work &&
           search.backtracks <= last_backtrack) {
        if (solution->result == SOLVE_ROUTE && last_work == INT64_MAX) {
            // So that there is something to show if the time runs out.
            if (judge->unfair.count > 0 && !solution_is_measured(solution)) {
                solver_consider(judge->arena, solver, judge->unfair.items[0], false, judge->best);
            }
            last_work = budget->work + IMPROVING_WORK;
            last_backtrack = search.backtracks + IMPROVING_BACKTRACKS;
        }
        corridor_widen(solver, &corridor, search.backtracks);
        Plan route;
        if (route_search_advance(judge->arena, &search, &route)) {
            route_search_go_back(&search, consider_route(judge, route));
        }
    }
    route_search_free(&search);
    measure_unfair(judge);
}

static void sketch(const Judge *judge) {
    Runner runner = solver_runner(judge->solver, 0);
    Plan route = {0};
    if (route_search_sketch(judge->arena, judge->solver, &route) && plan_run(&runner, &route)) {
        judge->best->result = SOLVE_ROUTE;
        judge->best->plan = route;
    }
}

static void make_fair(const Judge *judge, const Plan *route) {
    Plan copy = {0};
    plan_append(judge->arena, &copy, route);
    const Solution found = consider_adjusted(judge, copy, 2 * MOST_ADJUSTMENTS);
    *judge->best = found.result == SOLVE_ROUTE ? found : *judge->best;
}

// Changes as little of a route as will make it win again. Gives it as far as that could be done.
static Plan mend(Judge *judge, const Plan *like) {
    Arena *arena = judge->arena;
    Solver *solver = judge->solver;
    Plan mended = {0};
    plan_append(arena, &mended, like);
    solver_consider(arena, solver, mended, false, judge->best);
    if (solution_is_fair(judge->best)) {
        return mended;
    }
    const Plan rerouted = reroute(arena, solver, like);
    if (adjust(arena, solver, &rerouted, ADJUST_FREELY, NULL, &mended) != ADJUST_FAILED) {
        consider_route(judge, mended);
    }
    return mended;
}

static void mend_or_search(Judge *judge, const Plan *like) {
    Solver *solver = judge->solver;
    const Plan mended = like ? mend(judge, like) : (Plan){0};
    search(judge, like ? &mended : NULL);
    // A fair route that is further off is better than an unfair one.
    if (like && !solution_is_fair(judge->best)) {
        heuristic_cache_limit(solver->heuristics, solver->avoided, NULL);
        search(judge, NULL);
    }
}

static void start_searching(Arena *arena, Solver *solver, Solution *solution) {
    const SolveOptions options = solver->options;
    NavGraph *nav = solver->reachability->nav;
    solution->is_mapped = true;
    solver->pool = trial_pool_new(&solver->arena, solver->stage, solver->budget, options.workers);
    solver->sim = trial_pool_sim(solver->pool);
    solver->forecaster = forecaster_new(&solver->arena, solver->sim, solver->budget);
    Danger *danger = danger_new(&solver->arena, nav, solver->pool, options_stance(options));
    solver->search = timed_search_new(&solver->arena, nav, danger, solver->budget);
    Judge judge = {arena, solver, .best = solution};
    if (options.aim == SOLVE_TO_SKETCH) {
        sketch(&judge);
    } else if (options.aim == SOLVE_TO_MAKE_FAIR) {
        make_fair(&judge, options.like);
    } else {
        mend_or_search(&judge, options.like);
    }
    if (options.is_quickest && solution->result == SOLVE_ROUTE) {
        quickest_search(arena, solver, solution);
    }
    danger_free(danger);
}

void solve_with(Arena *arena, const Stage *stage, SolveOptions options, Budget *budget,
                Report *report, Solution *solution) {
    *solution = (Solution){.furthest = {stage->level->start, .guard = NO_GUARD, .things = -1}};
    Solver solver = {
        .stage = stage, .options = options, .budget = budget, .furthest = &solution->furthest};
    solver.reachability = reachability_new(&solver.arena, stage, budget);
    const Winnability winnability = check_reach(solver.reachability, report);
    if (winnability != WINNABLE) {
        solution->result = winnability == UNWINNABLE ? SOLVE_UNREACHABLE
                           : budget->is_spent        ? SOLVE_NONE_YET
                                                     : SOLVE_DOUBTFUL;
    } else {
        solution->result = steering_prepare(&solver, report);
    }
    if (solution->result == SOLVE_NONE_YET && !budget->is_spent) {
        start_searching(arena, &solver, solution);
    }
    if (solver.heuristics) {
        heuristic_cache_empty(solver.heuristics);
    }
    arena_free(&solver.arena);
}
