#include "game/solve/steering.h"

#include "game/sim/movement.h"
#include "game/sim/player.h"

// No link between two nodes that are this much further off cuts into what is avoided.
#define AVOID_SPARE FIXED_MILLI(80)

static const char *path_of(const Solver *solver) {
    return solver->stage->level->source->path;
}

static bool can_win(Solver *solver) {
    Reachability *reachability = solver->reachability;
    const bool *held = goals_copy_held(&solver->arena, &reachability->goals, NULL);
    return reachability_can_win(reachability, reachability->start, held) ||
           solver->budget->is_spent;
}

// Whether a level that can be won still can without being seen, and without what is forbidden.
static bool has_way(Solver *solver, Report *report) {
    Reachability *reachability = solver->reachability;
    reachability->stays_unseen = true;
    if (reachability->goals.alarm != NO_GOAL && !can_win(solver)) {
        report_file_error(report, path_of(solver),
                          "the only way that was found needs the alarm, which only a servant who "
                          "has seen the player raises");
        report_suggest(report,
                       "open the way with a lever, or ring the bell with a 'when' statement");
        return false;
    }
    if (options_allow(solver->options, VERB_VAULTS)) {
        return true;
    }
    reachability_drop_leaps(reachability);
    if (!can_win(solver)) {
        report_file_error(report, path_of(solver),
                          "every way that was found has a vault or a drop");
        report_suggest(report, "allow vaults, or add a door or a slope");
        return false;
    }
    return true;
}

static const bool *find_avoided(Solver *solver) {
    NavGraph *nav = solver->reachability->nav;
    bool *is_avoided = ARENA_NEW(&solver->arena, bool, nav_node_count(nav));
    for (NodeId node = 0; node < nav_node_count(nav) && budget_spend(solver->budget, 1); node++) {
        if (solver->reachability->region_of[node] != NO_REGION) {
            const Point place = nav_position(nav, node);
            is_avoided[node] = !options_allow_move(solver->options, place, place, AVOID_SPARE);
        }
    }
    return is_avoided;
}

// The middle of a room may have a table on it. Says whether there is ground near enough.
static bool settle_via(const Solver *solver, Point *via) {
    NavGraph *nav = solver->reachability->nav;
    const Point settled = movement_settle(solver->stage, nav->state, *via, nav->body.radius);
    if (!level_is_solid_at(solver->stage->level, settled) &&
        nav_nearest(nav, nav->body.filter, settled) != NO_NODE) {
        *via = point_within(settled, *via, BODY_SLOP) ? *via : settled;
        return true;
    }
    const NodeId node = nav_nearest(nav, (WallFilter){0}, *via);
    *via = node == NO_NODE ? *via : nav_position(nav, node);
    return node != NO_NODE;
}

// Where the player could get to at best: by any order of goals, and with no door ever shut.
typedef struct Flood {
    NavDistances distances;
    const Solver *solver;
    const bool *off_limits;
    bool *held;
} Flood;

static int32_t flood_cost(const NavDistances *distances, NodeId from, NodeId to,
                          const Passage *passage) {
    const Flood *flood = (const Flood *)distances;
    const Goals *goals = &flood->solver->reachability->goals;
    const bool is_barred =
        (flood->off_limits && (flood->off_limits[from] || flood->off_limits[to])) ||
        (passage && !goals_let_through(goals, flood->held, passage->doors));
    return is_barred ? INFINITE_COST : 1;
}

static bool floods_goal(const Flood *flood, const Goal *goal) {
    const Approach *approaches = flood->solver->reachability->goals.approaches.items;
    for (int i = goal->first; i < goal->end; i++) {
        if (flood->distances.of_node[approaches[i].node] != INFINITE_COST) {
            return true;
        }
    }
    return false;
}

static void flood_from(Flood *flood, NodeId node) {
    const Goals *goals = &flood->solver->reachability->goals;
    for (bool has_gained = true; has_gained && !flood->solver->budget->is_spent;) {
        nav_distances_clear(&flood->distances);
        nav_distances_add_source(&flood->distances, node, 0);
        nav_distances_spread(&flood->distances);
        has_gained = false;
        for (int i = 0; i < goals->list.count; i++) {
            const Goal *goal = &goals->list.items[i];
            if (!flood->held[i] && goal->kind != THING_EXIT && floods_goal(flood, goal)) {
                goals_take_gains(goals, flood->held, i, NO_GOAL);
                has_gained |= goal->opens;
            }
        }
    }
}

static const char *missing_goal(Arena *arena, const Flood *flood) {
    const Goals *goals = &flood->solver->reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        if (goals->list.items[i].is_needed && !flood->held[i]) {
            return goal_describe(arena, goals->level, &goals->list.items[i]);
        }
    }
    return NULL;
}

static const char *missing_exit(Arena *arena, const Flood *flood) {
    const Goals *goals = &flood->solver->reachability->goals;
    const Thing *wanted = flood->solver->options.exit;
    const char *missing = "an exit";
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal->kind != THING_EXIT || (wanted && goal_thing(goals->level, goal) != wanted)) {
            continue;
        }
        if (floods_goal(flood, goal)) {
            return NULL;
        }
        missing = wanted ? goal_describe(arena, goals->level, goal) : missing;
    }
    return missing;
}

// The first thing that the player could not get to, and in `after` how many vias come before it.
static const char *first_missing(Arena *arena, Flood *flood, int *after) {
    NavGraph *nav = flood->distances.nav;
    const PlaceList *via = &flood->solver->options.via;
    flood_from(flood, nav_start(nav));
    const char *goal = missing_goal(arena, flood);
    for (; *after < via->count && !goal; ++*after) {
        const NodeId node = nav_nearest(nav, nav->body.filter, via->items[*after]);
        if (flood->distances.of_node[node] == INFINITE_COST) {
            return arena_printf(arena, "%s", format_cell(via->items[*after]).chars);
        }
        flood_from(flood, node);
    }
    return goal ? goal : missing_exit(arena, flood);
}

// What is missing may only be behind a door that this would open.
static void suggest_opener(Arena *arena, const Flood *flood, Report *report) {
    const Goals *goals = &flood->solver->reachability->goals;
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal->opens && !goal->is_needed && !flood->held[i]) {
            report_suggest(report, "%s is cut off too", goal_describe(arena, goals->level, goal));
            return;
        }
    }
}

static bool has_steered_way(Solver *solver, Report *report) {
    const bool *off_limits = solver->avoided;
    Arena arena = {0};
    NavGraph *nav = solver->reachability->nav;
    const SolveOptions options = solver->options;
    Flood flood = {{flood_cost, nav, NAV_FROM_SOURCES,
                    ARENA_NEW(&arena, int32_t, nav_node_count(nav)), &arena,
                    .budget = solver->budget},
                   solver,
                   off_limits,
                   goals_copy_held(&arena, &solver->reachability->goals, NULL)};
    int after = 0;
    const char *missing = first_missing(&arena, &flood, &after);
    if (missing && !solver->budget->is_spent) {
        report_file_error(report, path_of(solver),
                          "no way was found to %s%s%s, even with no guards", missing,
                          after > 0 ? arena_printf(&arena, " from %s",
                                                   format_cell(options.via.items[after - 1]).chars)
                                    : "",
                          off_limits ? " that keeps 2 hexes from what is avoided" : "");
        suggest_opener(&arena, &flood, report);
    }
    arena_free(&arena);
    return !missing;
}

// Whether some order of the goals and the vias wins, where that can be told.
static bool has_steered_order(Solver *solver, Report *report) {
    NavGraph *nav = solver->reachability->nav;
    const Milestone start = {
        .held = goals_copy_held(&solver->arena, &solver->reachability->goals, NULL)};
    const Heuristic *heuristic = heuristic_cache_find(solver->heuristics, start, HEURISTIC_PLAIN);
    if (heuristic->of_node[nav_start(nav)] != INFINITE_COST || solver->budget->is_spent) {
        return true;
    }
    report_file_error(report, path_of(solver),
                      "no one run can go where it is asked to and also win, even with no guards");
    report_suggest(report, "a drop, a door that an event shuts, or another exit is in the way");
    return false;
}

// An exit would end the run before the player got to a last via on it, so that is the exit to take.
static void end_at_last_via(const Level *level, SolveOptions *options) {
    for (int i = 0; i < level->things[THING_EXIT].count && options->via.count > 0; i++) {
        const Thing *exit = level_thing(level, THING_EXIT, i);
        if ((!options->exit || options->exit == exit) &&
            point_within(exit->position, options->via.items[options->via.count - 1], FIXED_HALF)) {
            options->exit = exit;
            options->via.count--;
            return;
        }
    }
}

static bool has_places_clear(Solver *solver, Report *report) {
    SolveOptions *options = &solver->options;
    const NavGraph *nav = solver->reachability->nav;
    const Point start = player_start_position(solver->stage, nav->state);
    if (!options_allow_move(*options, start, start, 0)) {
        report_file_error(report, path_of(solver),
                          "the start is within 2 hexes of a place that is to be avoided");
        return false;
    }
    const PlaceList asked = options->via;
    options->via = (PlaceList){0};
    for (int i = 0; i < asked.count; i++) {
        Point via = asked.items[i];
        const bool has_ground = settle_via(solver, &via);
        if (!has_ground || !options_allow_move(*options, via, via, 0)) {
            report_file_error(report, path_of(solver), "the route cannot pass %s: %s",
                              format_cell(asked.items[i]).chars,
                              has_ground ? "it is within 2 hexes of a place that is to be avoided"
                                         : "there is nowhere near it to stand");
            return false;
        }
        ARRAY_PUSH(&solver->arena, &options->via, via);
    }
    return true;
}

SolveResult steering_prepare(Solver *solver, Report *report) {
    if (!has_way(solver, report)) {
        return SOLVE_DOUBTFUL;
    }
    if (!has_places_clear(solver, report)) {
        return SOLVE_RULED_OUT;
    }
    end_at_last_via(solver->stage->level, &solver->options);
    solver->avoided = solver->options.avoid.count > 0 ? find_avoided(solver) : NULL;
    solver->heuristics = heuristic_cache_new(&solver->arena, solver->reachability, solver->options);
    heuristic_cache_limit(solver->heuristics, solver->avoided, NULL);
    const bool is_possible = !options_steer(solver->options) ||
                             (has_steered_way(solver, report) && has_steered_order(solver, report));
    return is_possible || solver->budget->is_spent ? SOLVE_NONE_YET : SOLVE_RULED_OUT;
}
