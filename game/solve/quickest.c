#include "game/solve/quickest.h"

#include "game/solve/polish.h"
#include "game/solve/route_tree.h"
#include "game/solve/tolls.h"

enum {
    KEPT_ROUTES = 4,
    MOVES_PER_SPURT = 1000,
    MOST_SPURTS = 12,
    // Spurts in a row that gain nothing, after which a tree is given up.
    PATIENCE = 5,
    MENDING_PATIENCE = 2,
    MENDING_GREED = 30,
};

typedef struct Kept {
    Arena arena;
    Plan route;
} Kept;

typedef struct Quickener {
    Arena *arena; // the solution's
    Solver *solver;
    Solution *best;
    const Watchfulness *watchfulness;
    HeuristicCache *guide;
    Kept kept[KEPT_ROUTES]; // each is improved apart, so that they may go different ways
} Quickener;

static int any_of(Rng *rng, const int *choices, int count) {
    return choices[rng_between(rng, 0, count - 1)];
}

#define ANY_OF(rng, ...)                                                                           \
    any_of(rng, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

// No one setting suits every level.
static TreeCosts any_costs(Rng *rng) {
    TreeCosts costs = {.per_failure = 120};
    costs.greed = ANY_OF(rng, 16, 22, 30);
    costs.per_tool = ANY_OF(rng, 10, 30, 90);
    costs.per_alert_guard = ANY_OF(rng, 10, 40, 100);
    costs.per_full_meter = ANY_OF(rng, 80, 200, 400);
    costs.off_per_hex_lured = ANY_OF(rng, 0, 40, 100);
    const int spread = ANY_OF(rng, 1, 2);
    costs.per_like[LIKE_AT_ALL] = ANY_OF(rng, 2, 8, 24);
    costs.per_like[LIKE_IN_TIME] = 32 * spread;
    costs.per_like[LIKE_IN_PLACE] = 64 * spread;
    costs.per_like[LIKE_IN_GUARDS] = 24 * spread;
    costs.per_like[LIKE_THROUGHOUT] = 1800;
    return costs;
}

static TollRates any_rates(Rng *rng) {
    TollRates rates = {0};
    rates.watched = ANY_OF(rng, 16, 16, 48, 160);
    rates.slow = ANY_OF(rng, 4, 16);
    rates.straying = ANY_OF(rng, 0, 0, 16);
    rates.chance = ANY_OF(rng, 0, 0, 12);
    return rates;
}

// With the steps that go on in a line made one, unless that is a little too different to win.
static Plan join_steps(Arena *arena, Solver *solver, const Plan *route) {
    Plan joined = {0};
    for (int i = 0; i < route->count; i++) {
        const PlanStep *step = &route->items[i];
        PlanStep *last = joined.count > 0 ? &joined.items[joined.count - 1] : NULL;
        if (last && plan_step_goes_on(last, step)) {
            last->place = step->place;
            last->ticks += step->ticks;
        } else {
            ARRAY_PUSH(arena, &joined, *step);
        }
    }
    Runner runner = solver_runner(solver, 0);
    Plan tried = {0};
    ARRAY_COPY(arena, &tried, &joined);
    if (plan_run(&runner, &tried)) {
        return tried;
    }
    joined.count = 0;
    plan_append(arena, &joined, route);
    return joined;
}

static void keep(Kept *kept, const Plan *route) {
    Kept copy = {0};
    ARRAY_COPY(&copy.arena, &copy.route, route);
    arena_free(&kept->arena);
    *kept = copy;
}

// It goes on for as long as that pays.
static void grow(RouteTree *tree, int patience) {
    for (int spurt = 0, idle = 0; spurt < MOST_SPURTS && idle < patience; spurt++) {
        const Ticks before = route_tree_quickest(tree);
        route_tree_grow(tree, MOVES_PER_SPURT);
        idle = route_tree_quickest(tree) < before - TICKS_PER_SECOND / 4 ? 0 : idle + 1;
    }
}

// Gives an empty plan if it finds none.
static Plan search(Arena *arena, Quickener *self, const RouteHints *hints, Ticks planted,
                   const Lapses *lapses, TreeCosts costs, Ticks most, int patience) {
    Solver *solver = self->solver;
    RouteTree *tree = route_tree_new(solver, self->guide, costs, hints, lapses, most);
    route_tree_plant(tree, planted);
    grow(tree, patience);
    const Plan route =
        route_tree_quickest(tree) == NEVER ? (Plan){0} : route_tree_winner(arena, tree);
    route_tree_free(tree);
    return route;
}

// A route must be under this to be better than the best.
static Ticks time_to_beat(const Quickener *self) {
    return solution_is_fair(self->best) ? plan_length(&self->best->plan) : TICKS_LIMIT;
}

// With no tool that it can do without, so that what it is said to use is true.
static Solution consider(Arena *arena, Quickener *self, const Plan *route) {
    Solver *solver = self->solver;
    const bool must_be_fair = solution_is_fair(self->best);
    const Plan joined = join_steps(arena, solver, route);
    Plan polished;
    if (polish_tools(arena, solver_runner(solver, 0), &joined, &polished)) {
        const Solution found = solver_consider(arena, solver, polished, true, self->best);
        if (solution_is_fair(&found)) {
            return found;
        }
    }
    return solver_consider(arena, solver, joined, must_be_fair, self->best);
}

// Measures a route that would be the best, and mends it for each lapse that is found. Gives it as
// it was last mended.
static Plan prove(Arena *arena, Quickener *self, Plan route, TreeCosts costs) {
    Lapses lapses = {0};
    costs.greed = MENDING_GREED;
    while (plan_length(&route) < time_to_beat(self) && !self->solver->budget->is_spent) {
        const Solution found = consider(arena, self, &route);
        if (!lapses_add(&lapses, &found)) {
            break;
        }
        RouteHints hints = {0};
        hints_add(arena, &hints, self->solver, &found.plan);
        const Plan mended = search(arena, self, &hints, TICKS_LIMIT, &lapses, costs,
                                   time_to_beat(self), MENDING_PATIENCE);
        if (mended.count == 0) {
            break;
        }
        route = mended;
    }
    return route;
}

static void improve(Quickener *self, Kept *kept, const Kept *partner, bool is_first) {
    Arena arena = {0};
    Solver *solver = self->solver;
    Rng *rng = &solver->rng;
    const Ticks length = plan_length(&kept->route);
    const TollRates rates = any_rates(rng);
    heuristic_cache_limit(self->guide, solver->avoided,
                          tolls_make(&arena, solver, self->watchfulness, &kept->route, rates));
    const TreeCosts costs = any_costs(rng);
    const Ticks cut = is_first ? 0 : rng_between(rng, -length / 2, length);
    RouteHints hints = {0};
    hints_add(&arena, &hints, solver, &kept->route);
    if (partner) {
        hints_add(&arena, &hints, solver, &partner->route);
    }
    // Any fair route is better than an unfair one.
    const Ticks most = solution_is_fair(self->best) ? length : 2 * length;
    const Plan route = search(&arena, self, &hints, cut, NULL, costs, most, PATIENCE);
    if (route.count > 0) {
        const PlanStep *before = self->best->plan.items;
        const Plan proven = prove(&arena, self, route, costs);
        if (self->best->plan.items != before) {
            *self->best = solution_copy(self->arena, self->best);
        }
        // Even if it is unfair: a later round more often mends it than finds it again.
        keep(kept, &proven);
    }
    heuristic_cache_empty(self->guide);
    arena_free(&arena);
}

// Each in turn at first, and then the quickest of three draws.
static Kept *choose(Quickener *self, int round) {
    if (round < KEPT_ROUTES) {
        return &self->kept[round];
    }
    Kept *chosen = &self->kept[rng_between(&self->solver->rng, 0, KEPT_ROUTES - 1)];
    for (int i = 0; i < 2; i++) {
        Kept *other = &self->kept[rng_between(&self->solver->rng, 0, KEPT_ROUTES - 1)];
        chosen = plan_length(&other->route) < plan_length(&chosen->route) ? other : chosen;
    }
    return chosen;
}

void quickest_search(Arena *arena, Solver *solver, Solution *solution) {
    Arena scratch = {0};
    Quickener self = {arena, solver, solution, tolls_watchfulness(&scratch, solver),
                      .guide =
                          heuristic_cache_new(&scratch, solver->reachability, solver->options)};
    heuristic_cache_limit(solver->heuristics, solver->avoided, NULL);
    for (int i = 0; i < KEPT_ROUTES; i++) {
        keep(&self.kept[i], &solution->plan);
    }
    for (int round = 0; budget_spend(solver->budget, 1); round++) {
        Kept *kept = choose(&self, round);
        const Kept *partner = &self.kept[rng_between(&solver->rng, 0, KEPT_ROUTES - 1)];
        improve(&self, kept, round >= KEPT_ROUTES && partner != kept ? partner : NULL,
                round < KEPT_ROUTES);
    }
    for (int i = 0; i < KEPT_ROUTES; i++) {
        arena_free(&self.kept[i].arena);
    }
    arena_free(&scratch);
}

// The route is by a player who knows where every guard will be.
Ticks quickest_par(const Plan *route) {
    enum { ROUND_TICKS = 5 * TICKS_PER_SECOND };
    const Ticks allowed = plan_length(route) * 3 / 2 + ROUND_TICKS;
    return (allowed + ROUND_TICKS - 1) / ROUND_TICKS * ROUND_TICKS;
}
