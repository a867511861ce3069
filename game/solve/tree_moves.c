#include "game/solve/tree_moves.h"

#include "game/sim/movement.h"
#include "game/sim/player.h"
#include "game/sim/throw.h"
#include "game/sim/tool_use.h"
#include "game/solve/descent.h"

#include <stdlib.h>

enum {
    MOVE_TICKS = TICKS_PER_SECOND / 2,
    LONGEST_WAIT = 6 * MOVE_TICKS,
    VEERS = 2,
    WANDERS = 1,
    AIMS = 6
};

#define SHORTEST_MOVE FIXED_MILLI(90)
#define STALKING_DISTANCE (4 * FIXED_ONE)

typedef struct Lister {
    Arena *arena;
    Solver *solver;
    const State *state;
    Plan *steps;
} Lister;

static Fixed reach_of(const Lister *self, Gait gait) {
    const Stage *stage = self->solver->stage;
    return MOVE_TICKS *
           movement_stride(stage, self->state->player.position, player_speed(&stage->tuning, gait));
}

static void add_move(const Lister *self, Point toward, Gait gait) {
    const Point from = self->state->player.position;
    const Point run = point_sub(toward, from);
    const Fixed length = point_length(run);
    if (length >= SHORTEST_MOVE && (options_gaits(self->solver->options) >> gait & 1)) {
        const Point place =
            point_add(from, point_scale(run, int_min(reach_of(self, gait), length), length));
        ARRAY_PUSH(self->arena, self->steps,
                   (PlanStep){true, gait, .place = plan_round(place),
                              timed_search_travel_ticks(self->solver->stage, from, place, gait)});
    }
}

// It stops short of a wall.
static void add_heading(const Lister *self, Bearing bearing, Gait gait) {
    const Stage *stage = self->solver->stage;
    const Body body = movement_body(stage, self->state, stage->tuning.player_radius);
    const Point from = self->state->player.position;
    for (int thirds = 3; thirds > 0; thirds--) {
        const Point to =
            point_add(from, bearing_offset(bearing, reach_of(self, gait) * thirds / 3));
        if (walls_sweep_clear(body.walls, body.filter, from, to, body.radius - 4 * BODY_SLOP)) {
            add_move(self, to, gait);
            return;
        }
    }
}

static Gait any_gait(Solver *solver) {
    static const Gait GAITS[] = {GAIT_RUN, GAIT_RUN, GAIT_WALK, GAIT_WALK, GAIT_CROUCH};
    const Gait gait = GAITS[rng_between(&solver->rng, 0, COUNT_OF(GAITS) - 1)];
    return options_gaits(solver->options) >> gait & 1 ? gait
                                                      : options_quietest_gait(solver->options);
}

static void add_still(const Lister *self, Act act, Point aim, Ticks ticks) {
    ARRAY_PUSH(self->arena, self->steps,
               (PlanStep){.gait = options_stance(self->solver->options),
                          .act = act,
                          .place = plan_round(aim),
                          .ticks = ticks});
}

// A pocket is at a guard's back, wherever the guard has got to.
static void add_stalking(const Lister *self, const Heuristic *heuristic) {
    const Goals *goals = heuristic->goals;
    for (int i = 0; i < goals->list.count && heuristic->has_pocket; i++) {
        const Goal *goal = &goals->list.items[i];
        if (goal->way != GOAL_POCKET || heuristic->after_goal[i] == INFINITE_COST) {
            continue;
        }
        const Guard *carrier = &self->state->guards[goal_thing(goals->level, goal)->carrier];
        const Point back =
            point_sub(carrier->position, bearing_offset(carrier->facing, FIXED_MILLI(700)));
        if (point_within(self->state->player.position, back, STALKING_DISTANCE)) {
            add_move(self, back, GAIT_WALK);
            add_move(self, back, GAIT_CROUCH);
        }
    }
}

static void add_moves(const Lister *self, const Heuristic *heuristic, const Ensemble *from) {
    Solver *solver = self->solver;
    const Point downhill = descent_next(heuristic, solver->reachability->nav, self->state).place;
    const Bearing onward = bearing_of(point_sub(downhill, self->state->player.position));
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        add_move(self, downhill, gait);
    }
    const Bearing before = bearing_of(point_sub(from->last.place, from->last.from));
    if (from->last.moving && abs(bearing_difference(before, onward)) > DEGREES(3)) {
        add_heading(self, before, from->last.gait);
    }
    for (int i = 0; i < VEERS + WANDERS; i++) {
        const int widest = i < VEERS ? 70 : 180;
        const Bearing bearing = onward + DEGREES(rng_between(&solver->rng, -widest, widest));
        add_heading(self, bearing, any_gait(solver));
    }
    add_stalking(self, heuristic);
}

static void add_use(const Lister *self) {
    const Stage *stage = self->solver->stage;
    const Use use = use_available(stage, self->state);
    const bool leaps = use.kind == USE_VAULT || use.kind == USE_DROP;
    if (use.kind != USE_NOTHING && !use.is_locked) {
        add_still(self, ACT_USE, (Point){0, 0},
                  leaps ? int_max(stage->tuning.player_leap, 1) : ACT_TICKS);
        self->steps->items[self->steps->count - 1].use = use;
    }
}

// Says whether a guard might hear it.
static bool guess_aim(const Lister *self, Point *aim) {
    const Stage *stage = self->solver->stage;
    Rng *rng = &self->solver->rng;
    const Fixed range = stage->tuning.throw_range;
    const Bearing bearing = DEGREES(rng_between(rng, 0, 359));
    const Point offset = bearing_offset(bearing, rng_between(rng, range / 2, range));
    *aim = throw_landing(stage, self->state, point_add(self->state->player.position, offset));
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (point_within(self->state->guards[i].position, *aim, stage->tuning.noise_stone)) {
            return true;
        }
    }
    return false;
}

static void add_tool(const Lister *self, Tool tool, const RouteHints *hints) {
    Solver *solver = self->solver;
    const Act act = act_of_tool(tool);
    if (!options_allow(solver->options, tool_verb(tool)) ||
        tool_available(solver->stage, self->state, tool).refusal != REFUSAL_NONE) {
        return;
    }
    Point aim = {0, 0};
    bool has_aim = !TOOL_TYPES[tool].is_aimed;
    for (int i = 0; i < AIMS && !has_aim; i++) {
        has_aim = guess_aim(self, &aim);
    }
    if (has_aim) {
        add_still(self, act, aim, ACT_TICKS);
    }
    for (int i = 0; i < hints->count && TOOL_TYPES[tool].is_aimed; i++) {
        const PlanStep *step = &hints->items[i].step;
        if (step->act == act && point_within(step->from, self->state->player.position, FIXED_ONE)) {
            add_still(self, act, step->place, ACT_TICKS);
        }
    }
}

void tree_moves_list(Arena *arena, Solver *solver, const Heuristic *guide, const Ensemble *from,
                     const RouteHints *hints, Plan *steps) {
    const Lister self = {arena, solver, ensemble_state(from), steps};
    if (!player_is_hidden(&self.state->player)) {
        add_moves(&self, guide, from);
    }
    add_still(&self, ACT_NONE, (Point){0, 0}, MOVE_TICKS);
    add_still(&self, ACT_NONE, (Point){0, 0},
              rng_between(&solver->rng, 2 * MOVE_TICKS, LONGEST_WAIT));
    add_use(&self);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_tool(&self, tool, hints);
    }
}
