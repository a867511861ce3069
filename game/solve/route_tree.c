#include "game/solve/route_tree.h"

#include "game/solve/descent.h"
#include "game/solve/tree_moves.h"

enum {
    BAND_TICKS = TICKS_PER_SECOND / 2,
    MOVES_AT_ONCE = 16,
    HINTED_AT_ONCE = 3,
    // In tenths. A hinted move's way still to go is real, and not a least estimate.
    HINTED_GREED = 13,
    // What a person would give to make one step fewer.
    TICKS_PER_STEP = 3,
    MOST_BYTES = 256 << 20,
};

// A guard who is off its round is no risk from further away than this.
#define ALERT_RANGE (12 * FIXED_ONE)
#define AMPLE_LURE (4 * FIXED_ONE)

struct Fork {
    Fork *parent;
    Ensemble ensemble;
    Ticks effort;
    int32_t surcharge;
};

typedef struct Attempt {
    QueuedMove move;
    PlanStep step;
    Ensemble ensemble;
    bool passes;
} Attempt;

struct RouteTree {
    Batch batch; // of the attempts
    Attempt *attempts;
    Arena arena;
    size_t bytes;
    Solver *solver;
    HeuristicCache *guide;
    TreeCosts costs;
    const RouteHints *hints;
    Ticks most;
    MoveQueue *free_moves, *hinted_moves;
    Fork *root, *winner;
    Plan steps; // these two are working memory
    HintedMoves hinted;
};

static uint32_t hash_place(uint32_t hash, Point place, Fixed size) {
    return hash_add(hash_add(hash, int_floor_div(place.x, size)), int_floor_div(place.y, size));
}

// What all the moves from one fork share.
typedef struct Outlook {
    Fork *fork;
    const Heuristic *guide, *least; // the second has no tolls
    Ticks risk;
    uint32_t guards; // a hash of what it has done to them
} Outlook;

static void weigh_guards(const RouteTree *tree, Outlook *outlook) {
    const Stage *stage = tree->solver->stage;
    const Ensemble *run = &outlook->fork->ensemble;
    const State *state = ensemble_state(run);
    outlook->risk = fixed_mul(ensemble_alarm(stage, run), tree->costs.per_full_meter);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        outlook->risk +=
            (stage->level->tools[tool] - state->player.tools[tool]) * tree->costs.per_tool;
    }
    for (int i = 0; i < MOST_FLYING; i++) {
        if (state->stones[i].ticks_left > 0) {
            outlook->guards = hash_place(outlook->guards, state->stones[i].to, 3 * FIXED_ONE);
        }
    }
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Guard *guard = &state->guards[i];
        if (guard->task != TASK_ROUND && !guard_is_down(guard) &&
            point_within(guard->position, state->player.position, ALERT_RANGE)) {
            const Fixed nearness =
                ALERT_RANGE - point_distance(guard->position, state->player.position);
            const Round *round = state_round(stage, state, i);
            const Fixed lured =
                round->stops.count > 1
                    ? 0
                    : int_min(point_distance(guard->position, round->stops.items[0].position),
                              AMPLE_LURE);
            outlook->risk += fixed_scale(tree->costs.per_alert_guard -
                                             fixed_mul(lured, tree->costs.off_per_hex_lured),
                                         nearness, ALERT_RANGE);
            outlook->guards =
                hash_place(hash_add(outlook->guards, i), guard->last_known, 4 * FIXED_ONE);
        }
    }
}

static Ticks effort_of(const Fork *from, const PlanStep *step) {
    return from->effort + !plan_step_goes_on(&from->ensemble.last, step) * TICKS_PER_STEP;
}

// A straight line can be a little shorter than any way on the graph.
static Ticks least_left(NavGraph *nav, const Heuristic *least, Point place) {
    const NodeId node = nav_node(nav, lattice_nearest(place));
    const bool is_known =
        least->looks_ahead && node != NO_NODE && least->of_node[node] != INFINITE_COST;
    return is_known ? least->of_node[node] / 8 * 7 : 0;
}

Ticks route_tree_quickest(const RouteTree *tree) {
    return tree->winner ? ensemble_state(&tree->winner->ensemble)->tick : NEVER;
}

static bool is_in_time(const RouteTree *tree, Ticks win) {
    return win < int_min(tree->most, route_tree_quickest(tree));
}

// It is weighed by where it is meant to end, since most are never tried.
static void queue_move(RouteTree *tree, const Outlook *outlook, const PlanStep *step, int hint) {
    NavGraph *nav = tree->solver->reachability->nav;
    Fork *from = outlook->fork;
    const State *state = ensemble_state(&from->ensemble);
    const Point end = tree_moves_end(step, state);
    const Ticks tick = state->tick + step->ticks;
    const Ticks soonest_win = tick + least_left(nav, outlook->least, end);
    const int32_t estimate = hint == NO_HINT ? descent_estimate(outlook->guide, nav, state, end)
                                             : tree->hints->items[hint].ticks_after;
    if (estimate == INFINITE_COST || !is_in_time(tree, soonest_win)) {
        return;
    }
    const uint32_t held = hash_add(outlook->guide->hash, hint);
    const uint32_t guards = hash_add(held, outlook->guards);
    const uint32_t moment = hash_add(hash_add(guards, tick / BAND_TICKS), step->act);
    const int greed = hint == NO_HINT ? tree->costs.greed : HINTED_GREED;
    const QueuedMove move = {
        tick + fixed_scale(estimate, greed, 10) + effort_of(from, step) + outlook->risk,
        estimate / BAND_TICKS,
        {[LIKE_IN_TIME] = hash_add(held, tick / TICKS_PER_SECOND),
         [LIKE_IN_PLACE] =
             hash_place(hash_add(held, tick / (3 * TICKS_PER_SECOND)), end, 2 * FIXED_ONE),
         [LIKE_IN_GUARDS] = guards,
         [LIKE_THROUGHOUT] = plan_step_uses_tool(step)
                                 ? hash_place(moment, step->place, 3 * FIXED_ONE)
                                 : hash_place(moment, end, FIXED_HALF)},
        &from->surcharge,
        from,
        {step->gait, step->moving, .act = step->act, .aim = step->place},
        step->ticks,
        soonest_win,
        hint};
    move_queue_add(hint == NO_HINT ? tree->free_moves : tree->hinted_moves, move);
    tree->bytes += 2 * sizeof move;
}

static void queue_moves(RouteTree *tree, Fork *fork, int followed) {
    Solver *solver = tree->solver;
    const Ensemble *run = &fork->ensemble;
    const State *state = ensemble_state(run);
    Outlook outlook = {
        fork, .guide = heuristic_cache_find_for(tree->guide, state, run->vias, HEURISTIC_QUICKEST)};
    outlook.least =
        heuristic_cache_find(solver->heuristics, outlook.guide->milestone, HEURISTIC_QUICKEST);
    weigh_guards(tree, &outlook);
    tree->steps.count = tree->hinted.count = 0;
    tree_moves_list(&tree->arena, solver, outlook.guide, run, tree->hints, &tree->steps);
    hints_list_moves(&tree->arena, solver, tree->hints, state, outlook.guide->hash, followed,
                     &tree->hinted);
    for (int i = 0; i < tree->steps.count; i++) {
        queue_move(tree, &outlook, &tree->steps.items[i], NO_HINT);
    }
    for (int i = 0; i < tree->hinted.count; i++) {
        queue_move(tree, &outlook, &tree->hinted.items[i].step, tree->hinted.items[i].hint);
    }
    budget_spend(solver->budget, 100 + 30 * (int64_t)tree->steps.count);
}

static Fork *add_fork(RouteTree *tree, const Attempt *attempt) {
    const Stage *stage = tree->solver->stage;
    const QueuedMove *move = &attempt->move;
    Fork *fork = ARENA_NEW(&tree->arena, Fork, 1);
    *fork = (Fork){move->from, ensemble_keep(&tree->arena, stage, &attempt->ensemble),
                   .effort = effort_of(move->from, &attempt->step)};
    tree->bytes += ensemble_size(stage, &fork->ensemble);
    const State *state = ensemble_state(&fork->ensemble);
    if (state->outcome == OUTCOME_PLAYING) {
        queue_moves(tree, fork, move->hint);
    } else if (is_in_time(tree, state->tick)) {
        tree->winner = fork;
    }
    return fork;
}

static void run_attempt(const Batch *batch, int index, Lane lane) {
    const RouteTree *tree = (const RouteTree *)batch;
    Attempt *attempt = &tree->attempts[index];
    ensemble_copy(lane.sim->stage, &attempt->ensemble, &attempt->move.from->ensemble);
    attempt->passes =
        ensemble_run_fairly(&attempt->ensemble, lane, tree->solver->options, &attempt->step) &&
        attempt->step.ticks > 0;
}

RouteTree *route_tree_new(Solver *solver, HeuristicCache *guide, TreeCosts costs,
                          const RouteHints *hints, const Lapses *lapses, Ticks most) {
    Arena first = {0};
    RouteTree *tree = ARENA_NEW(&first, RouteTree, 1);
    *tree = (RouteTree){{.run = run_attempt}, .arena = first, .solver = solver, guide, costs, hints,
                        .most = most};
    Arena *arena = &tree->arena;
    tree->attempts = ARENA_NEW(arena, Attempt, MOVES_AT_ONCE);
    for (int i = 0; i < MOVES_AT_ONCE; i++) {
        tree->attempts[i].ensemble = ensemble_new(arena, solver->sim);
    }
    tree->free_moves = move_queue_new(arena, costs.per_like, solver->budget);
    tree->hinted_moves = move_queue_new(arena, costs.per_like, solver->budget);
    tree->root = ARENA_NEW(arena, Fork, 1);
    tree->root->ensemble = ensemble_new(arena, solver->sim);
    tree->root->ensemble.lapses = lapses;
    queue_moves(tree, tree->root, NO_HINT);
    return tree;
}

void route_tree_free(RouteTree *tree) {
    Arena arena = tree->arena;
    arena_free(&arena);
}

void route_tree_plant(RouteTree *tree, Ticks until) {
    const Solver *solver = tree->solver;
    Attempt *attempt = tree->attempts;
    Fork *from = NULL;
    for (int i = 0; i < tree->hints->count; i++) {
        attempt->step = tree->hints->items[i].step;
        from = attempt->step.start == 0 ? tree->root : from;
        if (from && attempt->step.start + attempt->step.ticks < until) {
            attempt->move = (QueuedMove){.from = from, .hint = i};
            ensemble_copy(solver->stage, &attempt->ensemble, &from->ensemble);
            const bool is_fair = ensemble_run_fairly(&attempt->ensemble, solver->pool->lanes[0],
                                                     solver->options, &attempt->step);
            from = !is_fair ? NULL : attempt->step.ticks > 0 ? add_fork(tree, attempt) : from;
        }
    }
}

static void fill_batch(RouteTree *tree, MoveQueue *queue, int count) {
    for (QueuedMove move; tree->batch.count < count && move_queue_take(queue, &move);) {
        if (!is_in_time(tree, move.soonest_win)) {
            move_queue_uncount(queue, &move);
            continue;
        }
        const Command command = move.command;
        Attempt *attempt = &tree->attempts[tree->batch.count++];
        attempt->move = move;
        attempt->step =
            (PlanStep){command.moving, command.gait, command.act, command.aim, .ticks = move.ticks};
    }
}

// A run from which moves fail is most likely doomed already.
static void note_failure(RouteTree *tree, const QueuedMove *move) {
    move->from->surcharge += tree->costs.per_failure;
    move_queue_uncount(move->hint == NO_HINT ? tree->free_moves : tree->hinted_moves, move);
}

void route_tree_grow(RouteTree *tree, int moves) {
    const Budget *budget = tree->solver->budget;
    for (; moves > 0 && tree->bytes < MOST_BYTES && !budget->is_spent; moves -= MOVES_AT_ONCE) {
        tree->batch.count = 0;
        fill_batch(tree, tree->hinted_moves, HINTED_AT_ONCE);
        fill_batch(tree, tree->free_moves, MOVES_AT_ONCE);
        trial_pool_run(tree->solver->pool, &tree->batch);
        for (int i = 0; i < tree->batch.count && !budget->is_spent; i++) {
            if (tree->attempts[i].passes) {
                add_fork(tree, &tree->attempts[i]);
            } else {
                note_failure(tree, &tree->attempts[i].move);
            }
        }
    }
}

Plan route_tree_winner(Arena *arena, const RouteTree *tree) {
    Plan route = {0};
    for (const Fork *fork = tree->winner; fork->parent; fork = fork->parent) {
        ARRAY_PUSH(arena, &route, fork->ensemble.last);
    }
    for (int i = 0; i < route.count / 2; i++) {
        const PlanStep swapped = route.items[i];
        route.items[i] = route.items[route.count - 1 - i];
        route.items[route.count - 1 - i] = swapped;
    }
    return route;
}
