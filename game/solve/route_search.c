#include "game/solve/route_search.h"

// From the easiest on a person to the hardest.
static const Strategy STRATEGIES[] = {
    {.caution = {10, MARGIN_WIDE}, .move_set = MOVE_SET_PLAIN, .setbacks = 3},
    {.caution = {5, MARGIN_WIDE}, .may_run = true, .move_set = MOVE_SET_PLAIN, .setbacks = 4},
    {.caution = {2, MARGIN_CLOSE}, .may_run = true, .move_set = MOVE_SET_PLAIN, .setbacks = 5},
    {.caution = {0, MARGIN_CLOSE}, .may_run = true, .move_set = MOVE_SET_PLAIN, .setbacks = 3},
    {.caution = {5, MARGIN_WIDE}, .may_run = true, .move_set = MOVE_SET_TOOLS, .setbacks = 12},
    {.caution = {2, MARGIN_CLOSE}, .may_run = true, .move_set = MOVE_SET_TOOLS, .setbacks = 16},
    {.caution = {1, MARGIN_CLOSE}, .may_run = true, .move_set = MOVE_SET_DASHES, .setbacks = 16},
};

enum { MOST_DOUBLINGS = 6, MOST_PLAIN_DOUBLINGS = 2, JITTER_TICKS = 20 * TICKS_PER_SECOND };

static SearchState *latest(const RouteSearch *search) {
    return &search->starts.items[search->starts.count - 1];
}

// From the simulation as it stands.
static void gain(RouteSearch *search, const Plan *steps) {
    Solver *solver = search->solver;
    SearchState start = {0};
    plan_append(&start.arena, &start.steps, steps);
    start.state = state_new(&start.arena, solver->stage);
    state_copy(solver->stage, start.state, solver->sim->state);
    ARRAY_PUSH(&solver->arena, &search->starts, start);
}

static void give_up_latest(RouteSearch *search) {
    arena_free(&latest(search)->arena);
    search->starts.count--;
}

RouteSearch route_search_start(Solver *solver) {
    RouteSearch search = {.solver = solver};
    sim_restart(solver->sim);
    gain(&search, &(Plan){0});
    return search;
}

void route_search_free(RouteSearch *search) {
    while (search->starts.count > 0) {
        give_up_latest(search);
    }
}

void route_search_go_back(RouteSearch *search, Ticks tick) {
    while (search->starts.count > 1 && latest(search)->state->tick > tick) {
        give_up_latest(search);
    }
    search->has_gone_back = true;
}

// The mistake may have been made long before, so every other retreat goes twice as far.
static void retreat(RouteSearch *search) {
    search->retreats++;
    search->has_gone_back = true;
    for (int left = search->retreats & -search->retreats; left > 0 && search->starts.count > 1;
         left--) {
        give_up_latest(search);
    }
    latest(search)->strategies_tried = 0;
}

static bool has_tools(const Level *level, const State *state) {
    return state->player.stones > 0 || level->things[THING_LAMP].count > 0 ||
           level->things[THING_DOOR].count > 0;
}

static Strategy next_strategy(RouteSearch *search) {
    if (latest(search)->strategies_tried == COUNT_OF(STRATEGIES)) {
        retreat(search);
    }
    SearchState *from = latest(search);
    Strategy strategy = STRATEGIES[from->strategies_tried++];
    if (strategy.move_set == MOVE_SET_TOOLS &&
        !has_tools(search->solver->stage->level, from->state)) {
        return next_strategy(search);
    }
    // Guesses gain more from persistence than plain searches do.
    strategy.setbacks <<= strategy.move_set == MOVE_SET_PLAIN
                              ? int_min(search->retreats / 2, MOST_PLAIN_DOUBLINGS)
                              : int_min(search->retreats, MOST_DOUBLINGS);
    strategy.jitter = search->has_gone_back ? JITTER_TICKS : 0;
    return strategy;
}

bool route_search_advance(Arena *arena, RouteSearch *search, Plan *route) {
    Arena scratch = {0};
    Plan steps = {0};
    const Strategy strategy = next_strategy(search);
    const bool got_on =
        leg_search_run(&scratch, search->solver, latest(search)->state, strategy, &steps);
    const bool wins = got_on && search->solver->sim->state->outcome == OUTCOME_WON;
    if (wins) {
        *route = (Plan){0};
        for (int i = 0; i < search->starts.count; i++) {
            plan_append(arena, route, &search->starts.items[i].steps);
        }
        plan_append(arena, route, &steps);
    } else if (got_on) {
        gain(search, &steps);
    }
    arena_free(&scratch);
    return wins;
}
