#include "game/solve/corridor.h"

#define NARROWEST_CORRIDOR (2 * FIXED_ONE)

// After these there is no limit.
enum { MOST_WIDENINGS = 4 };

static int32_t walking_distance(const NavDistances *distances, NodeId from, NodeId to,
                                const Passage *passage) {
    (void)passage;
    return point_distance(nav_position(distances->nav, from), nav_position(distances->nav, to));
}

Fixed *corridor_distances(Arena *arena, Solver *solver, const Plan *route) {
    NavGraph *nav = solver->reachability->nav;
    NavDistances distances = {walking_distance,
                              nav,
                              NAV_FROM_SOURCES,
                              ARENA_NEW(arena, Fixed, nav_node_count(nav)),
                              arena,
                              .budget = solver->budget};
    nav_distances_clear(&distances);
    for (int i = 0; i < route->count; i++) {
        const PlanStep *step = &route->items[i];
        const Point run = step->moving ? point_sub(step->place, step->from) : (Point){0, 0};
        const int parts = point_length(run) / FIXED_HALF + 1;
        for (int j = 0; j <= parts; j++) {
            const NodeId node =
                nav_node(nav, lattice_nearest(point_add(step->from, point_scale(run, j, parts))));
            if (node != NO_NODE) {
                nav_distances_add_source(&distances, node, 0);
            }
        }
    }
    nav_distances_spread(&distances);
    return distances.of_node;
}

Corridor corridor_round(Solver *solver, const Plan *route) {
    const int nodes = nav_node_count(solver->reachability->nav);
    return route ? (Corridor){corridor_distances(&solver->arena, solver, route),
                              ARENA_NEW(&solver->arena, bool, nodes), -1}
                 : (Corridor){0};
}

void corridor_widen(Solver *solver, Corridor *corridor, int backtracks) {
    if (!corridor->distances || corridor->widenings >= int_min(backtracks, MOST_WIDENINGS)) {
        return;
    }
    NavGraph *nav = solver->reachability->nav;
    corridor->widenings = int_min(backtracks, MOST_WIDENINGS);
    const Fixed width =
        backtracks < MOST_WIDENINGS ? NARROWEST_CORRIDOR << backtracks : INFINITE_COST;
    for (NodeId node = 0; node < nav_node_count(nav); node++) {
        corridor->off_limits[node] =
            corridor->distances[node] > width || (solver->avoided && solver->avoided[node]);
    }
    heuristic_cache_limit(solver->heuristics, corridor->off_limits, NULL);
}
