#include "game/solve/tolls.h"

#include "game/solve/corridor.h"

#define NEAR_THE_ROUTE FIXED_ONE
#define FAR_FROM_THE_ROUTE (4 * FIXED_ONE)
#define PATCH (6 * FIXED_ONE)

struct Watchfulness {
    int16_t samples[GAIT_COUNT];
};

Watchfulness *tolls_watchfulness(Arena *arena, Solver *solver) {
    const int nodes = nav_node_count(solver->reachability->nav);
    Watchfulness *of_node = ARENA_NEW(arena, Watchfulness, nodes);
    Danger *danger = solver->search->danger;
    State *start = state_new(arena, solver->stage);
    sim_restart(solver->sim);
    state_copy(solver->stage, start, solver->sim->state);
    danger_set(danger, forecaster_from(solver->forecaster, start), (Caution){0});
    for (NodeId node = 0; node < nodes && budget_spend(solver->budget, 1); node++) {
        for (Gait gait = 0; gait < GAIT_COUNT && solver->reachability->region_of[node] != NO_REGION;
             gait++) {
            of_node[node].samples[gait] = (int16_t)danger_samples(danger, node, gait);
        }
    }
    return of_node;
}

// A guard who passes now and then can be timed, so it counts for far less than one who stays.
static int toll_for_guards(const int16_t *samples, TollRates rates) {
    const int crouched = samples[GAIT_CROUCH] * samples[GAIT_CROUCH] / FORECAST_SAMPLES;
    return (rates.watched * crouched +
            rates.slow * (4 * samples[GAIT_WALK] + samples[GAIT_RUN]) / 4) /
           FORECAST_SAMPLES;
}

uint8_t *tolls_make(Arena *arena, Solver *solver, const Watchfulness *watchfulness,
                    const Plan *route, TollRates rates) {
    const NavGraph *nav = solver->reachability->nav;
    const Fixed *distances = corridor_distances(arena, solver, route);
    const uint32_t seed = rng_next(&solver->rng);
    uint8_t *tolls = ARENA_NEW(arena, uint8_t, nav_node_count(nav));
    for (NodeId node = 0; node < nav_node_count(nav); node++) {
        const Point place = lattice_position(nav_cell(nav, node));
        const Fixed strayed =
            int_clamp(distances[node], NEAR_THE_ROUTE, FAR_FROM_THE_ROUTE) - NEAR_THE_ROUTE;
        const uint32_t luck = hash_add(hash_add(seed, place.x / PATCH), place.y / PATCH);
        const int toll = toll_for_guards(watchfulness[node].samples, rates) +
                         fixed_scale(rates.straying, strayed, FAR_FROM_THE_ROUTE - NEAR_THE_ROUTE) +
                         (int)(luck % (uint32_t)(rates.chance + 1));
        tolls[node] = (uint8_t)int_min(toll, UINT8_MAX);
    }
    return tolls;
}
