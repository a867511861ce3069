#include "game/solve/reroute.h"

#include "game/sim/player.h"
#include "game/solve/descent.h"

enum { MOST_DETOUR_STEPS = 200 };

// What has moved further than this from the route is fetched last.
#define NEAR_THE_ROUTE (4 * FIXED_ONE)
// A corner this soon after the obstacle was there only to get past it.
#define PAST_THE_OBSTACLE (2 * FIXED_ONE)

typedef struct Rerouter {
    Arena arena;
    Solver *solver;
    Runner runner;
    Plan meant, made;
} Rerouter;

static const State *state_of(const Rerouter *self) {
    return self->runner.sim->state;
}

static bool take_step(Rerouter *self, PlanStep step) {
    const bool done = plan_run_step(&self->runner, &step);
    ARRAY_PUSH(&self->arena, &self->made, step);
    return done;
}

// An act keeps the use that it was meant for, and a pocket is picked wherever its guard is.
static bool run_as_meant(Rerouter *self, PlanStep *step) {
    const Use meant = step->use;
    if (!plan_run_on_time(&self->runner, step)) {
        return false;
    }
    if (meant.kind != USE_POCKET) {
        step->use = meant;
    } else if (step->use.kind != USE_POCKET) {
        step->use = plan_pretend_pocket(self->runner.sim, meant);
    }
    return true;
}

static bool is_crossing(const Use *use) {
    return use->kind == USE_VAULT || use->kind == USE_DROP || use_sets(use, THING_DOOR, true);
}

static bool passes_over(const Goals *goals, const PlanStep *step, const Goal *goal) {
    const Wall move = wall_between(step->from, step->moving ? step->place : step->from, 0);
    return point_length(wall_offset_to(&move, goal->position)) <=
           player_pick_up_distance(goal_thing(goals->level, goal));
}

static bool is_worth_fetching(const Goal *goal) {
    return goal->way == GOAL_WALK_OVER && (goal->is_needed || goal->kind == THING_KEY);
}

// Such a move is never left out.
static bool fetches(const Rerouter *self, const PlanStep *step) {
    const Goals *goals = &self->solver->reachability->goals;
    const PlanStep start = {.from = step->from};
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (is_worth_fetching(goal) && passes_over(goals, step, goal) &&
            !passes_over(goals, &start, goal)) {
            return true;
        }
    }
    return step->takes_loot;
}

// Takes back the last move and any crossing after it, since they lead to where the way used to be.
static void back_up(Rerouter *self, int count) {
    const PlanStep *steps = self->made.items;
    int kept = count - (count > 0 && is_crossing(&steps[count - 1].use));
    kept =
        kept > 0 && steps[kept - 1].moving && !fetches(self, &steps[kept - 1]) ? kept - 1 : count;
    self->made.count = kept;
    sim_restart(self->runner.sim);
    self->runner.vias = 0;
    for (int i = 0; i < kept; i++) {
        run_as_meant(self, &self->made.items[i]);
    }
}

static bool take_step_down(Rerouter *self, const Heuristic *heuristic, Gait gait) {
    const Stage *stage = self->solver->stage;
    const Descent descent =
        descent_next(heuristic, self->solver->reachability->nav, state_of(self));
    const Ticks start = state_of(self)->tick;
    if (!take_step(self, (PlanStep){true, gait, .place = descent.place})) {
        return false;
    }
    const Use use = use_available(stage, state_of(self));
    if (!descent.ends_in_use || !is_crossing(&use)) {
        return state_of(self)->tick > start;
    }
    const Ticks ticks = use.kind == USE_THING ? ACT_TICKS : int_max(stage->tuning.player_leap, 1);
    return take_step(
        self,
        (PlanStep){.gait = options_stance(self->solver->options), .act = ACT_USE, .ticks = ticks});
}

static bool go_round(Rerouter *self, const PlanStep *step) {
    Arena arena = {0};
    Solver *solver = self->solver;
    bool *held = goals_copy_held(&arena, &solver->reachability->goals, NULL);
    goals_held_in(&solver->reachability->goals, solver->stage, state_of(self), held);
    const Heuristic toward = heuristic_make_toward(
        &arena, heuristic_cache_source(solver->heuristics), held, step->place);
    for (int i = 0; i < MOST_DETOUR_STEPS && take_step_down(self, &toward, step->gait); i++) {
    }
    arena_free(&arena);
    return state_of(self)->outcome == OUTCOME_WON ||
           point_within(state_of(self)->player.position, step->place, FIXED_ONE / 4);
}

static void go_on_to_win(Rerouter *self) {
    Solver *solver = self->solver;
    const Gait gait = options_gaits(solver->options) >> GAIT_WALK & 1
                          ? GAIT_WALK
                          : options_quietest_gait(solver->options);
    back_up(self, self->made.count);
    for (int i = 0; i < MOST_DETOUR_STEPS && state_of(self)->outcome == OUTCOME_PLAYING; i++) {
        if (!take_step_down(self,
                            heuristic_cache_find_for(solver->heuristics, state_of(self),
                                                     self->runner.vias, HEURISTIC_QUICKEST),
                            gait)) {
            return;
        }
    }
}

// Adds a move to something that the route passes near, but not over.
static void add_fetching(Rerouter *self, const Goal *goal) {
    const Goals *goals = &self->solver->reachability->goals;
    int nearest = -1;
    Fixed least = NEAR_THE_ROUTE;
    for (int i = 0; i < self->meant.count; i++) {
        const PlanStep *step = &self->meant.items[i];
        if (passes_over(goals, step, goal)) {
            return;
        }
        if (step->moving && point_within(step->place, goal->position, least)) {
            nearest = i;
            least = point_distance(step->place, goal->position);
        }
    }
    if (nearest < 0 || goal->first == goal->end) {
        return;
    }
    ARRAY_PUSH(&self->arena, &self->meant, (PlanStep){0});
    PlanStep *steps = self->meant.items;
    for (int i = self->meant.count - 1; i > nearest; i--) {
        steps[i] = steps[i - 1];
    }
    least = INT32_MAX;
    for (int i = goal->first; i < goal->end; i++) {
        const Point point = goals->approaches.items[i].point;
        const Fixed distance =
            2 * point_distance(point, goal->position) + point_distance(point, steps[nearest].place);
        steps[nearest + 1].place = distance < least ? plan_round(point) : steps[nearest + 1].place;
        least = int_min(least, distance);
    }
}

// Whether it was a crossing, or nothing, and would now do something else.
static bool is_pointless(const Rerouter *self, const PlanStep *step) {
    const Use use = use_available(self->solver->stage, state_of(self));
    return step->act == ACT_USE && (is_crossing(&step->use) || step->use.kind == USE_NOTHING) &&
           !is_crossing(&use);
}

// Returns the last step that it has stood in for, or -1 if it found no way.
static int follow(Rerouter *self, int index) {
    PlanStep step = self->meant.items[index];
    const int count = self->made.count;
    if (is_pointless(self, &step)) {
        return index;
    }
    if (run_as_meant(self, &step)) {
        ARRAY_PUSH(&self->arena, &self->made, step);
        return index;
    }
    const bool skips = index + 1 < self->meant.count && self->meant.items[index + 1].moving &&
                       !fetches(self, &self->meant.items[index]) &&
                       point_within(state_of(self)->player.position, step.place, PAST_THE_OBSTACLE);
    back_up(self, count);
    return step.moving && go_round(self, &self->meant.items[index + skips]) ? index + skips : -1;
}

Plan reroute(Arena *arena, Solver *solver, const Plan *route) {
    Rerouter self = {.solver = solver, .runner = solver_runner(solver, 0)};
    const Goals *goals = &solver->reachability->goals;
    self.runner.ignores_guards = true;
    ARRAY_COPY(&self.arena, &self.meant, route);
    for (int i = 0; i < goals->list.count; i++) {
        const Goal *goal = &goals->list.items[i];
        if (is_worth_fetching(goal)) {
            add_fetching(&self, goal);
        }
    }
    sim_restart(solver->sim);
    int done = 0;
    while (done < self.meant.count && state_of(&self)->outcome == OUTCOME_PLAYING) {
        const int last = follow(&self, done);
        if (last < 0) {
            break;
        }
        done = last + 1;
    }
    if (done == self.meant.count && state_of(&self)->outcome == OUTCOME_PLAYING) {
        go_on_to_win(&self);
    }
    Plan rerouted = {0};
    plan_append(arena, &rerouted, &self.made);
    if (state_of(&self)->outcome == OUTCOME_PLAYING) {
        plan_append(arena, &rerouted, &(Plan){self.meant.items + done, self.meant.count - done, 0});
    }
    arena_free(&self.arena);
    return rerouted;
}
