// A sortie is a tree of real states of the game. From each it forecasts, scouts and thinks of
// errands; an errand that is carried out unseen gives another.
#include "game/solve/follow.h"
#include "game/solve/gambits.h"
#include "game/solve/solver.h"
#include "game/solve/straighten.h"

#include <string.h>

enum {
    MOST_BYTES = 256 << 20,
    // What an errand's cost is changed by: for each thing in hand, for each setback since the last
    // of those was taken, and for each time that its like has been tried.
    TICKS_PER_THING = -120 * TICKS_PER_SECOND,
    TICKS_PER_SETBACK = 8 * TICKS_PER_SECOND,
    TICKS_PER_REPEAT = 6 * TICKS_PER_SECOND,
    // An errand that fails costs far less than a forecast.
    FAILURES_PER_SETBACK = 3,
    SAFE_TICKS = 20 * TICKS_PER_SECOND,
    COUNTERS = 1 << 12,
};

typedef struct Visit Visit;
struct Visit {
    const Visit *parent;
    Plan steps; // from there
    State *state;
    Forecast forecast;
    int things;
    uint32_t milestone; // a hash of which they are
    int rethinks;
    bool is_safe; // the player can get from it to a goal, or to lasting cover
};

typedef struct Option {
    Visit *visit;
    Errand errand;
    WaypointList waypoints;
    int64_t cost;
} Option;

typedef struct Sortie {
    Arena arena;
    size_t bytes;
    Solver *solver;
    Temper temper;
    bool *held;
    const Visit *in_danger; // whose forecast the danger is set to
    ARRAY(Option) options;
    int setbacks_at[COUNTERS], repeats_of[COUNTERS]; // by hashes
    int best_things;
    int32_t best_estimate;
    int failures; // in a row; a setback counts as several
} Sortie;

// It lasts until several more have been made.
static const Prospect *prospect_for(Solver *solver, const bool *held) {
    const size_t size = (size_t)solver->ways->goals.list.count * sizeof(bool);
    for (int i = 0; i < int_min(solver->prospects_made, KEPT_PROSPECTS); i++) {
        if (memcmp(solver->prospects[i].prospect.held, held, size) == 0) {
            return &solver->prospects[i].prospect;
        }
    }
    KeptProspect *kept = &solver->prospects[solver->prospects_made++ % KEPT_PROSPECTS];
    arena_free(&kept->arena);
    kept->prospect = prospect_make(&kept->arena, solver->ways, held);
    return &kept->prospect;
}

static void take_stock(const Sortie *sortie, Visit *visit) {
    const Goals *goals = &sortie->solver->ways->goals;
    visit->things = 0;
    visit->milestone = 0;
    for (int i = 0; i < goals->list.count; i++) {
        sortie->held[i] = goal_is_taken(sortie->solver->stage, visit->state, &goals->list.items[i]);
        visit->things += sortie->held[i];
        visit->milestone = sortie->held[i] ? hash_add(visit->milestone, i) : visit->milestone;
    }
}

static void set_danger(Sortie *sortie, const Visit *visit) {
    if (sortie->in_danger != visit) {
        danger_set(sortie->solver->scout->danger, &visit->forecast, sortie->temper.caution);
        sortie->in_danger = visit;
    }
}

static void note_furthest(const Solver *solver, const Visit *visit, const Survey *survey,
                          int index) {
    const Scout *scout = solver->scout;
    const Arrival *arrival = &scout->arrivals.items[index];
    const int32_t estimate = scout->prospect->of_node[arrival->node];
    Furthest *furthest = solver->furthest;
    if (visit->things > furthest->things ||
        (visit->things == furthest->things && estimate < furthest->estimate)) {
        const Goal *goal = prospect_goal(scout->prospect, solver->ways, arrival->node);
        *furthest = (Furthest){chart_position(scout->chart, arrival->node),
                               visit->state->tick + arrival->tick,
                               visit->state->loot_taken,
                               goal != NULL,
                               goal ? *goal : (Goal){0},
                               gambits_blocker(survey, arrival->node),
                               visit->things,
                               estimate};
    }
}

static void count_progress(Sortie *sortie, const Visit *visit, int32_t estimate) {
    int *setbacks = &sortie->setbacks_at[visit->milestone % COUNTERS];
    if (visit->things > sortie->best_things ||
        (visit->things == sortie->best_things && estimate < sortie->best_estimate)) {
        sortie->best_things = visit->things;
        sortie->best_estimate = estimate;
        sortie->failures = *setbacks = 0;
    } else {
        sortie->failures += FAILURES_PER_SETBACK;
        ++*setbacks;
    }
}

static bool finds_safety(const Scout *scout) {
    for (int i = 0; i < scout->arrivals.count; i++) {
        const Arrival *arrival = &scout->arrivals.items[i];
        if (arrival->lull.last - arrival->tick >= SAFE_TICKS) {
            return true;
        }
    }
    return scout->goal_tick != NEVER;
}

static void think(Sortie *sortie, Visit *visit) {
    Solver *solver = sortie->solver;
    take_stock(sortie, visit);
    sortie->in_danger = NULL;
    set_danger(sortie, visit);
    scout_search(solver->scout, visit->state, prospect_for(solver, sortie->held),
                 sortie->temper.may_run);
    if (solver->patience->is_lost) {
        return;
    }
    Survey survey = {&sortie->arena,   solver->ways, solver->scout,
                     &visit->forecast, solver->sim,  .rng = &solver->rng};
    errands_think_of(&survey, sortie->temper.daring);
    const int furthest = errands_furthest(solver->scout);
    int32_t estimate = HOPELESS;
    if (furthest != NO_ARRIVAL) {
        estimate = solver->scout->prospect->of_node[solver->scout->arrivals.items[furthest].node];
        note_furthest(solver, visit, &survey, furthest);
    }
    count_progress(sortie, visit, estimate);
    visit->is_safe = finds_safety(solver->scout);
    for (int i = 0; i < survey.errands.count; i++) {
        const Errand *errand = &survey.errands.items[i];
        const Ticks whim = rng_between(&solver->rng, 0, sortie->temper.whim);
        const Option option = {
            visit, *errand,
            scout_waypoints(&sortie->arena, solver->scout, errand->arrival, errand->place),
            errand_cost(errand) + visit->state->tick + whim +
                (int64_t)visit->things * TICKS_PER_THING};
        ARRAY_PUSH(&sortie->arena, &sortie->options, option);
        sortie->bytes += 3 * sizeof option + (size_t)option.waypoints.capacity * sizeof(Waypoint);
    }
}

// From the simulation as it stands.
static const Visit *add_visit(Sortie *sortie, const Visit *parent, Plan steps) {
    Solver *solver = sortie->solver;
    Visit *visit = ARENA_NEW(&sortie->arena, Visit, 1);
    *visit = (Visit){parent, steps, .state = state_new(&sortie->arena, solver->stage)};
    state_copy(solver->stage, visit->state, solver->sim->state);
    visit->forecast = forecast_make(&sortie->arena, solver->sim, solver->patience);
    sortie->bytes += visit->forecast.bytes + state_size(solver->stage);
    think(sortie, visit);
    return visit;
}

static int *repeats_of(Sortie *sortie, const Option *option) {
    const uint32_t hash =
        hash_add(hash_add(option->visit->milestone, option->errand.kind), option->errand.subject);
    return &sortie->repeats_of[hash % COUNTERS];
}

static Option take_best(Sortie *sortie) {
    int best = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < sortie->options.count; i++) {
        const Option *option = &sortie->options.items[i];
        const int64_t cost =
            option->cost + (int64_t)*repeats_of(sortie, option) * TICKS_PER_REPEAT +
            (int64_t)sortie->setbacks_at[option->visit->milestone % COUNTERS] * TICKS_PER_SETBACK;
        best = cost < least ? i : best;
        least = cost < least ? cost : least;
    }
    patience_spend(sortie->solver->patience, sortie->options.count / 4);
    const Option option = sortie->options.items[best];
    sortie->options.items[best] = sortie->options.items[--sortie->options.count];
    ++*repeats_of(sortie, &option);
    return option;
}

// A little lateness buys a simpler way, but must leave time to get away again.
static Ticks latest_arrival(const Option *option) {
    const Waypoint *last = &option->waypoints.items[option->waypoints.count - 1];
    const bool is_exact = option->errand.kind == ERRAND_THROW || option->errand.kind == ERRAND_DASH;
    const Ticks spare = int_clamp((last->lull.last - last->tick) / 4, 0, 2 * TICKS_PER_SECOND);
    return int_max(option->errand.tick, last->tick + (is_exact ? 0 : spare));
}

static bool follow(Sortie *sortie, const Option *option, const WaypointList *waypoints,
                   Runner *runner, Plan *steps) {
    Solver *solver = sortie->solver;
    *runner = (Runner){solver->sim, .patience = solver->patience};
    steps->count = 0;
    state_copy(solver->stage, solver->sim->state, option->visit->state);
    // Part of the caution is spent on leaving out stops that are too short for a person.
    const Ticks leeway = sortie->temper.caution.beats * BEAT_TICKS / 3;
    return follow_errand(&sortie->arena, runner, waypoints, &option->errand, leeway, steps);
}

// What the scout thought it could get to is now in doubt.
static void rethink(Sortie *sortie, Visit *visit) {
    const int failures = sortie->failures;
    Furthest *furthest = sortie->solver->furthest;
    furthest->estimate = furthest->things == visit->things ? HOPELESS : furthest->estimate;
    think(sortie, visit);
    sortie->failures = failures;
}

// Leaves the simulation at its end. A glimpse that nobody planned is a fault in the danger, which
// is mended; but the errand still counts if the player got away with it. A way that
// cannot be followed is a fault in the chart, and is gone round.
static bool carry_out(Sortie *sortie, const Option *option, Plan *steps) {
    enum { MOST_RETHINKS = 3, MOST_BARRED = 16 };
    Solver *solver = sortie->solver;
    Arena scratch = {0};
    Runner runner;
    set_danger(sortie, option->visit);
    const WaypointList straight = straighten(&scratch, solver->scout, option->visit->state,
                                             &option->waypoints, latest_arrival(option));
    bool done = follow(sortie, option, &straight, &runner, steps);
    arena_free(&scratch);
    if (option->errand.kind == ERRAND_DASH || (done && !runner.glimpsed)) {
        return done;
    }
    if (runner.glimpsed && option->visit->rethinks++ < MOST_RETHINKS) {
        danger_beware(solver->scout->danger, runner.glimpsed_at);
        rethink(sortie, option->visit);
        return false;
    }
    done = done || follow(sortie, option, &option->waypoints, &runner, steps);
    Scout *scout = solver->scout;
    if (!done && runner.balked_at && !runner.glimpsed && scout->barred.count < MOST_BARRED) {
        ARRAY_PUSH(scout->arena, &scout->barred, runner.balked_at->node);
        rethink(sortie, option->visit);
    }
    return done;
}

static void add_steps_to(Arena *arena, Plan *plan, const Visit *visit) {
    if (visit) {
        add_steps_to(arena, plan, visit->parent);
        plan_append(arena, plan, &visit->steps);
    }
}

static bool has_hope(const Sortie *sortie) {
    return sortie->options.count > 0 && !sortie->solver->patience->is_lost &&
           sortie->failures < sortie->temper.setbacks * FAILURES_PER_SETBACK &&
           sortie->bytes < MOST_BYTES;
}

bool sortie_make(Arena *arena, Solver *solver, const State *from, Temper temper, Plan *plan) {
    Arena own = {0};
    Sortie *sortie = ARENA_NEW(&own, Sortie, 1);
    sortie->solver = solver;
    sortie->temper = temper;
    sortie->held = ARENA_NEW(&own, bool, solver->ways->goals.list.count);
    sortie->best_things = -1;
    solver->scout->barred.count = 0;
    state_copy(solver->stage, solver->sim->state, from);
    const int things = add_visit(sortie, NULL, (Plan){0})->things;
    bool got_on = false;
    while (!got_on && has_hope(sortie)) {
        const Option option = take_best(sortie);
        Plan steps = {0};
        if (!carry_out(sortie, &option, &steps)) {
            sortie->failures++;
            continue;
        }
        got_on = solver->sim->state->outcome == OUTCOME_WON;
        if (!got_on) {
            const Visit *visit = add_visit(sortie, option.visit, steps);
            got_on = visit->things > things && visit->is_safe;
            state_copy(solver->stage, solver->sim->state, visit->state);
        }
        if (got_on) {
            add_steps_to(arena, plan, option.visit);
            plan_append(arena, plan, &steps);
        }
    }
    arena_free(&sortie->arena);
    arena_free(&own);
    return got_on;
}
