// A route, as the steps of a replay that a person could have typed.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/use.h"
#include "game/solve/options.h"

// It goes to `place`, or else acts and keeps still for `ticks`.
typedef struct PlanStep {
    bool moving;
    Gait gait;
    Act act;
    Point place; // to go to, or to throw at; it is whole hundredths, as it will be written
    Ticks ticks;

    // As it was run.
    Ticks start;
    Point from;
    Use use;
    int victim; // the guard whom it robs or lays out, or NO_GUARD
    bool takes_loot;
    VerbSet used; // by the end of it, since the run began
} PlanStep;

typedef ARRAY(PlanStep) Plan;

static inline bool plan_step_is_wait(const PlanStep *step) {
    return !step->moving && step->act == ACT_NONE;
}

static inline bool plan_step_uses_tool(const PlanStep *step) {
    return step->act != ACT_NONE && step->act != ACT_USE;
}

// Whether `use` would put out a thing that is in this state. Such a light is worth dousing,
// whatever kind of thing gives it.
static inline bool plan_can_douse(ThingKind kind, bool is_set) {
    const ThingState *states = THING_TYPES[kind].states;
    return states[is_set].shines && states[is_set].use && !states[!is_set].shines;
}

static inline bool plan_use_douses(const Use *use) {
    return use->kind == USE_THING && !use->is_locked && plan_can_douse(use->thing, use->was_set);
}

// Runs steps just as a replay would, and notes what comes of them.
typedef struct Runner {
    Sim *sim;
    Budget *budget;
    SolveOptions options;
    bool glimpsed;                    // by any guard, however briefly
    Point glimpsed_at;                // where the player first was
    const struct Waypoint *balked_at; // that could not be got to, or NULL
} Runner;

// Returns false if the player is seen, gets stuck or goes against the options, or the budget is
// spent.
bool plan_run_step(Runner *runner, PlanStep *step);

// The same, but a wait ends on the tick that it did before, or at once if that has passed.
bool plan_run_on_time(Runner *runner, PlanStep *step);

// It joins waits that meet, and leaves out steps that take no time.
void plan_append(Arena *arena, Plan *plan, const Plan *steps);

// The work of one tick.
static inline int plan_tick_work(const Stage *stage) {
    return 10 + 6 * stage->level->guards.count;
}

Ticks plan_length(const Plan *plan);
VerbSet plan_verbs(const Plan *plan);

// One step, with no line end after it.
void plan_write_step(const PlanStep *step, Buffer *out);
