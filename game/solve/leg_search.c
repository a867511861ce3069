// A leg search grows a tree of real states of the game. From each it forecasts the guards, makes a
// timed search and lists subgoals; a subgoal that is carried out unseen gives another state.
#include "game/sim/win.h"
#include "game/solve/follow.h"
#include "game/solve/frontier.h"
#include "game/solve/goal_roles.h"
#include "game/solve/solver.h"
#include "game/solve/straighten.h"

enum {
    MOST_BYTES = 256 << 20,
    // What a subgoal's cost is changed by: for each thing in hand, for each setback since the last
    // of those was taken, and for each time that its like has been tried.
    TICKS_PER_THING = -120 * TICKS_PER_SECOND,
    TICKS_PER_SETBACK = 8 * TICKS_PER_SECOND,
    TICKS_PER_REPEAT = 6 * TICKS_PER_SECOND,
    // A subgoal that fails costs far less than a forecast.
    FAILURES_PER_SETBACK = 3,
    SAFE_TICKS = 20 * TICKS_PER_SECOND,
    COUNTERS = 1 << 12,
};

// A state that the search has got to.
typedef struct Branch Branch;
struct Branch {
    const Branch *parent;
    Plan steps; // from there
    State *state;
    int vias;
    int things;
    uint32_t milestone; // a hash of which they are
    int retries;
    bool is_safe; // the player can get from it to a goal, or to lasting cover
};

typedef struct Option {
    Branch *branch;
    Subgoal subgoal;
    WaypointList waypoints;
    int64_t cost;
} Option;

typedef struct LegSearch {
    Arena arena;
    size_t bytes;
    Solver *solver;
    Strategy strategy;
    const Branch *in_danger; // whose forecast the danger is set to
    const Forecast *forecast;
    ARRAY(Option) options;
    int setbacks_at[COUNTERS], repeats_of[COUNTERS]; // by hashes
    int best_things;
    int32_t best_estimate;
    int failures; // in a row; a setback counts as several
} LegSearch;

static const Heuristic *heuristic_for(const LegSearch *leg, const Branch *branch) {
    return heuristic_cache_find_for(leg->solver->heuristics, branch->state, branch->vias,
                                    leg->strategy.is_thorough ? HEURISTIC_THOROUGH
                                                              : HEURISTIC_PLAIN);
}

static void note_held(const LegSearch *leg, Branch *branch) {
    const Goals *goals = &leg->solver->reachability->goals;
    const Heuristic *heuristic = heuristic_for(leg, branch);
    const bool *held = heuristic->milestone.held;
    branch->things = branch->vias;
    branch->milestone = heuristic->hash;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        branch->things += held[i] && (goal_is_progress(goals, goal) ||
                                      (leg->strategy.is_thorough && goal_is_errand(goals, goal)));
    }
}

static void set_danger(LegSearch *leg, const Branch *branch) {
    if (leg->in_danger != branch) {
        leg->forecast = forecaster_from(leg->solver->forecaster, branch->state);
        danger_set(leg->solver->search->danger, leg->forecast, leg->strategy.caution);
        leg->in_danger = branch;
    }
}

static void note_furthest(const Solver *solver, const Branch *branch, const Expansion *expansion,
                          int index) {
    const TimedSearch *search = solver->search;
    const Arrival *arrival = &search->arrivals.items[index];
    const int32_t estimate = search->heuristic->of_node[arrival->node];
    Furthest *furthest = solver->furthest;
    if (branch->things > furthest->things ||
        (branch->things == furthest->things && estimate < furthest->estimate)) {
        const Destination destination =
            heuristic_destination(search->heuristic, search->nav, arrival->node);
        const Goal *goal = destination.goal;
        const WayOn way = frontier_way_on(expansion, arrival->node);
        *furthest = (Furthest){nav_position(search->nav, arrival->node),
                               branch->state->tick + arrival->tick,
                               win_needed_taken(search->nav->stage, branch->state),
                               goal != NULL,
                               goal ? *goal : (Goal){0},
                               destination.approach && !goal ? branch->vias + 1 : 0,
                               frontier_watcher(expansion, &way, NULL),
                               branch->things,
                               estimate};
    }
}

static void count_progress(LegSearch *leg, const Branch *branch, int32_t estimate) {
    int *setbacks = &leg->setbacks_at[branch->milestone % COUNTERS];
    if (branch->things > leg->best_things ||
        (branch->things == leg->best_things && estimate < leg->best_estimate)) {
        leg->best_things = branch->things;
        leg->best_estimate = estimate;
        leg->failures = *setbacks = 0;
    } else {
        leg->failures += FAILURES_PER_SETBACK;
        ++*setbacks;
    }
}

static bool finds_safety(const TimedSearch *search) {
    for (int i = 0; i < search->arrivals.count; i++) {
        const Arrival *arrival = &search->arrivals.items[i];
        if (arrival->interval.last - arrival->tick >= SAFE_TICKS) {
            return true;
        }
    }
    return search->goal_tick != NEVER || search->latest_start >= SAFE_TICKS;
}

static void expand(LegSearch *leg, Branch *branch) {
    Solver *solver = leg->solver;
    note_held(leg, branch);
    leg->in_danger = NULL;
    set_danger(leg, branch);
    const GaitSet gaits = leg->strategy.may_run ? ALL_GAITS : ALL_GAITS & ~(1U << GAIT_RUN);
    timed_search_run(solver->search, branch->state, heuristic_for(leg, branch),
                     gaits & options_gaits(solver->options));
    if (solver->budget->is_spent) {
        return;
    }
    Expansion expansion = {
        &leg->arena, solver->reachability, solver->search,  leg->forecast,
        solver->sim, &solver->rng,         solver->options, .caution = leg->strategy.caution};
    subgoals_list(&expansion, leg->strategy.move_set);
    const int furthest = expansion_furthest(&expansion);
    int32_t estimate = INFINITE_COST;
    if (furthest != NO_ARRIVAL) {
        estimate = expansion_estimate(&expansion, furthest);
    }
    // Errands would pass for progress.
    if (furthest != NO_ARRIVAL && !leg->strategy.is_thorough) {
        note_furthest(solver, branch, &expansion, furthest);
    }
    count_progress(leg, branch, estimate);
    branch->is_safe = finds_safety(solver->search);
    for (int i = 0; i < expansion.subgoals.count; i++) {
        const Subgoal *subgoal = &expansion.subgoals.items[i];
        const Ticks jitter = rng_between(&solver->rng, 0, leg->strategy.jitter);
        const Option option = {
            branch, *subgoal,
            timed_search_waypoints(&leg->arena, solver->search, subgoal->arrival, subgoal->place),
            subgoal_cost(subgoal) + branch->state->tick + jitter +
                (int64_t)branch->things * TICKS_PER_THING};
        ARRAY_PUSH(&leg->arena, &leg->options, option);
        leg->bytes += 3 * sizeof option + (size_t)option.waypoints.capacity * sizeof(Waypoint);
    }
}

// From the simulation as it stands.
static const Branch *add_branch(LegSearch *leg, const Branch *parent, Plan steps, int vias) {
    Solver *solver = leg->solver;
    Branch *branch = ARENA_NEW(&leg->arena, Branch, 1);
    *branch = (Branch){parent, steps, state_new(&leg->arena, solver->stage), .vias = vias};
    state_copy(solver->stage, branch->state, solver->sim->state);
    leg->bytes += state_size(solver->stage);
    expand(leg, branch);
    return branch;
}

static int *repeats_of(LegSearch *leg, const Option *option) {
    const uint32_t hash = hash_add(hash_add(option->branch->milestone, option->subgoal.kind),
                                   option->subgoal.subject);
    return &leg->repeats_of[hash % COUNTERS];
}

static Option take_best(LegSearch *leg) {
    int best = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < leg->options.count; i++) {
        const Option *option = &leg->options.items[i];
        const int64_t cost =
            option->cost + (int64_t)*repeats_of(leg, option) * TICKS_PER_REPEAT +
            (int64_t)leg->setbacks_at[option->branch->milestone % COUNTERS] * TICKS_PER_SETBACK;
        best = cost < least ? i : best;
        least = cost < least ? cost : least;
    }
    budget_spend(leg->solver->budget, leg->options.count / 4);
    const Option option = leg->options.items[best];
    leg->options.items[best] = leg->options.items[--leg->options.count];
    ++*repeats_of(leg, &option);
    return option;
}

// A little lateness buys a simpler way, but must leave time to get away again.
static Ticks latest_arrival(const Option *option) {
    const Waypoint *last = &option->waypoints.items[option->waypoints.count - 1];
    const bool is_exact = SUBGOAL_TYPES[option->subgoal.kind].is_timed;
    const Ticks spare = int_clamp((last->interval.last - last->tick) / 4, 0, 2 * TICKS_PER_SECOND);
    return int_max(option->subgoal.tick, last->tick + (is_exact ? 0 : spare));
}

static bool follow(LegSearch *leg, const Option *option, const WaypointList *waypoints,
                   Runner *runner, Plan *steps) {
    Solver *solver = leg->solver;
    *runner = solver_runner(solver, option->branch->vias);
    steps->count = 0;
    state_copy(solver->stage, solver->sim->state, option->branch->state);
    // Part of the caution is spent on leaving out stops that are too short for a person.
    const Ticks tolerance = leg->strategy.caution.samples * SAMPLE_TICKS / 3;
    return follow_subgoal(&leg->arena, runner, waypoints, &option->subgoal, tolerance, steps);
}

// What the timed search seemed able to get to is now in doubt.
static void expand_again(LegSearch *leg, Branch *branch) {
    const int failures = leg->failures;
    Furthest *furthest = leg->solver->furthest;
    furthest->estimate = furthest->things == branch->things ? INFINITE_COST : furthest->estimate;
    expand(leg, branch);
    leg->failures = failures;
}

// Leaves the simulation at its end. A glimpse that nobody planned is a fault in the danger, which
// is mended; but the subgoal still counts if the player got away with it. A way that cannot be
// followed is a fault in the navigation graph, and is gone round.
static bool carry_out(LegSearch *leg, const Option *option, Runner *runner, Plan *steps) {
    enum { MOST_RETRIES = 3, MOST_BARRED = 16 };
    Solver *solver = leg->solver;
    Arena scratch = {0};
    set_danger(leg, option->branch);
    const WaypointList straight = straighten(&scratch, solver->search, option->branch->state,
                                             heuristic_for(leg, option->branch), &option->waypoints,
                                             option->subgoal.tick, latest_arrival(option));
    bool done = follow(leg, option, &straight, runner, steps);
    arena_free(&scratch);
    if (option->subgoal.kind == SUBGOAL_DASH || (done && !runner->glimpsed)) {
        return done;
    }
    if (runner->glimpsed && option->branch->retries++ < MOST_RETRIES) {
        danger_beware(solver->search->danger, runner->glimpsed_at);
        expand_again(leg, option->branch);
        return false;
    }
    done = done || follow(leg, option, &option->waypoints, runner, steps);
    TimedSearch *search = solver->search;
    if (!done && runner->balked_at && !runner->glimpsed && search->barred.count < MOST_BARRED) {
        ARRAY_PUSH(search->arena, &search->barred, runner->balked_at->node);
        expand_again(leg, option->branch);
    }
    return done;
}

static void add_steps_to(Arena *arena, Plan *plan, const Branch *branch) {
    if (branch) {
        add_steps_to(arena, plan, branch->parent);
        plan_append(arena, plan, &branch->steps);
    }
}

static bool has_hope(const LegSearch *leg) {
    return leg->options.count > 0 && !leg->solver->budget->is_spent &&
           leg->failures < leg->strategy.setbacks * FAILURES_PER_SETBACK && leg->bytes < MOST_BYTES;
}

bool leg_search_run(Arena *arena, Solver *solver, const State *from, int *vias, Strategy strategy,
                    Plan *plan) {
    Arena own = {0};
    LegSearch *leg = ARENA_NEW(&own, LegSearch, 1);
    leg->solver = solver;
    leg->strategy = strategy;
    leg->best_things = -1;
    solver->search->barred.count = 0;
    state_copy(solver->stage, solver->sim->state, from);
    const int things = add_branch(leg, NULL, (Plan){0}, *vias)->things;
    bool got_on = false;
    while (!got_on && has_hope(leg)) {
        const Option option = take_best(leg);
        Plan steps = {0};
        Runner runner;
        if (!carry_out(leg, &option, &runner, &steps)) {
            leg->failures++;
            continue;
        }
        got_on = solver->sim->state->outcome == OUTCOME_WON;
        if (!got_on) {
            const Branch *branch = add_branch(leg, option.branch, steps, runner.vias);
            got_on = branch->things > things && branch->is_safe;
            state_copy(solver->stage, solver->sim->state, branch->state);
        }
        if (got_on) {
            add_steps_to(arena, plan, option.branch);
            plan_append(arena, plan, &steps);
            *vias = runner.vias;
        }
    }
    arena_free(&leg->arena);
    arena_free(&own);
    return got_on;
}
