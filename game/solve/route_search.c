#include "game/solve/route_search.h"

#include "game/solve/goal_roles.h"

// From the easiest on a person to the hardest.
static const Strategy STRATEGIES[] = {
    {{10, CLEARANCE_WIDE, SCENT_CARE_POOL}, MOVE_SET_PLAIN, 3, .may_run = false},
    {{5, CLEARANCE_WIDE, SCENT_CARE_POOL}, MOVE_SET_PLAIN, 4, .may_run = true},
    {{5, CLEARANCE_WIDE, SCENT_CARE_TRAIL},
     MOVE_SET_PLAIN,
     4,
     .may_run = true,
     .is_for_hounds = true},
    {{2, CLEARANCE_CLOSE, SCENT_CARE_TRAIL}, MOVE_SET_PLAIN, 5, .may_run = true},
    {{0, CLEARANCE_CLOSE, SCENT_CARE_TRAIL}, MOVE_SET_PLAIN, 3, .may_run = true},
    {{2, CLEARANCE_CLOSE, SCENT_CARE_NONE},
     MOVE_SET_PLAIN,
     6,
     .may_run = true,
     .is_for_hounds = true},
    {{5, CLEARANCE_WIDE, SCENT_CARE_TRAIL}, MOVE_SET_TOOLS, 12, .may_run = true},
    {{2, CLEARANCE_CLOSE, SCENT_CARE_TRAIL}, MOVE_SET_TOOLS, 16, .may_run = true},
    {{2, CLEARANCE_CLOSE, SCENT_CARE_NONE},
     MOVE_SET_TOOLS,
     12,
     .may_run = true,
     .is_for_hounds = true},
    {{1, CLEARANCE_CLOSE, SCENT_CARE_NONE}, MOVE_SET_DASHES, 16, .may_run = true},
};

// Trouble this soon after a start is put down to how the player got there.
enum { GETAWAY_TICKS = 3 * TICKS_PER_SECOND };

enum { MOST_DOUBLINGS = 6, MOST_PLAIN_DOUBLINGS = 2, JITTER_TICKS = 20 * TICKS_PER_SECOND };

static LegStart *latest(const RouteSearch *search) {
    return &search->starts.items[search->starts.count - 1];
}

// From the simulation as it stands.
static void add_start(RouteSearch *search, const Plan *steps, int vias) {
    Solver *solver = search->solver;
    LegStart start = {.vias = vias};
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
    add_start(&search, &(Plan){0}, 0);
    return search;
}

void route_search_free(RouteSearch *search) {
    while (search->starts.count > 0) {
        give_up_latest(search);
    }
}

// A place where the route waits is likely to be one where another can.
void route_search_follow(RouteSearch *search, const Plan *steps) {
    Arena arena = {0};
    Plan leg = {0};
    Runner runner = solver_runner(search->solver, 0);
    sim_restart(runner.sim);
    for (int i = 0; i < steps->count && runner.sim->state->outcome == OUTCOME_PLAYING; i++) {
        PlanStep step = steps->items[i];
        if (leg.count > 0 && (plan_step_is_wait(&step) || leg.items[leg.count - 1].takes_loot)) {
            add_start(search, &leg, runner.vias);
            leg.count = 0;
        }
        if (!plan_run_step(&runner, &step)) {
            break;
        }
        ARRAY_PUSH(&arena, &leg, step);
    }
    const Ticks lost = runner.sim->state->tick;
    while (search->starts.count > 1 && latest(search)->state->tick > lost - GETAWAY_TICKS) {
        give_up_latest(search);
    }
    arena_free(&arena);
}

void route_search_go_back(RouteSearch *search, Ticks tick) {
    while (search->starts.count > 1 && latest(search)->state->tick > tick - GETAWAY_TICKS) {
        give_up_latest(search);
    }
    search->has_gone_back = true;
}

// The mistake may have been made long before, so every other backtrack goes twice as far.
static void backtrack(RouteSearch *search) {
    search->backtracks++;
    search->has_gone_back = true;
    for (int left = search->backtracks & -search->backtracks; left > 0 && search->starts.count > 1;
         left--) {
        give_up_latest(search);
    }
    latest(search)->strategies_tried = 0;
}

static bool has_tools(const Stage *stage, const State *state) {
    const Level *level = stage->level;
    bool has_any = stage->hiding_places.count > 0;
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        has_any |= state->player.tools[tool] > 0;
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingState *states = THING_TYPES[kind].states;
        has_any |= level->things[kind].count > 0 && (states[0].use || states[1].use);
    }
    return has_any;
}

static bool has_errands(const Goals *goals) {
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal_is_errand(goals, goal) || goal->kind == THING_BELL) {
            return true;
        }
    }
    return false;
}

static Strategy next_strategy(RouteSearch *search) {
    if (latest(search)->strategies_tried == COUNT_OF(STRATEGIES)) {
        backtrack(search);
    }
    LegStart *from = latest(search);
    Strategy strategy = STRATEGIES[from->strategies_tried++];
    const Stage *stage = search->solver->stage;
    if ((strategy.is_for_hounds && stage->hounds.count == 0) ||
        (strategy.move_set == MOVE_SET_TOOLS && !has_tools(stage, from->state))) {
        return next_strategy(search);
    }
    // Guesses gain more from persistence than plain searches do.
    strategy.setbacks <<= strategy.move_set == MOVE_SET_PLAIN
                              ? int_min(search->backtracks / 2, MOST_PLAIN_DOUBLINGS)
                              : int_min(search->backtracks, MOST_DOUBLINGS);
    strategy.is_thorough =
        search->backtracks % 2 == 1 && has_errands(&search->solver->reachability->goals);
    strategy.jitter = search->has_gone_back ? JITTER_TICKS : 0;
    return strategy;
}

bool route_search_advance(Arena *arena, RouteSearch *search, Plan *route) {
    Arena scratch = {0};
    Plan steps = {0};
    const Strategy strategy = next_strategy(search);
    int vias = latest(search)->vias;
    const bool got_on =
        leg_search_run(&scratch, search->solver, latest(search)->state, &vias, strategy, &steps);
    const bool wins = got_on && search->solver->sim->state->outcome == OUTCOME_WON;
    if (wins) {
        *route = (Plan){0};
        for (int i = 0; i < search->starts.count; i++) {
            plan_append(arena, route, &search->starts.items[i].steps);
        }
        plan_append(arena, route, &steps);
    } else if (got_on) {
        add_start(search, &steps, vias);
    }
    arena_free(&scratch);
    return wins;
}

bool route_search_sketch(Arena *arena, Solver *solver, Plan *route) {
    const Strategy strategy = {
        {5, CLEARANCE_WIDE, SCENT_CARE_TRAIL}, MOVE_SET_PLAIN, 12, .may_run = true};
    Arena scratch = {0};
    State *from = state_new(&scratch, solver->stage);
    int vias = 0;
    bool got_on = true;
    sim_restart(solver->sim);
    while (got_on && solver->sim->state->outcome == OUTCOME_PLAYING) {
        Plan steps = {0};
        state_copy(solver->stage, from, solver->sim->state);
        got_on = leg_search_run(&scratch, solver, from, &vias, strategy, &steps);
        plan_append(arena, route, &steps);
    }
    arena_free(&scratch);
    return got_on;
}
