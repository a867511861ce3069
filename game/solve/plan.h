// A route, as the steps of a replay that a person could have typed.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/use.h"
#include "game/solve/options.h"
#include "game/solve/reference_run.h"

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

// It is an ARRAY of them.
typedef struct Plan {
    PlanStep *items;
    int count, capacity;
} Plan;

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

// A person takes a moment over an act.
enum { ACT_TICKS = TICKS_PER_SECOND / 5 };

// As a plan writes it.
Point plan_round(Point place);

// One tick of a run.
typedef struct LoggedTick {
    Player player; // before it
    Command command;
    Point to;
    bool is_exact; // what it does depends on just where the player is
} LoggedTick;

typedef struct TickLog {
    Arena *arena;
    ARRAY(LoggedTick) ticks;
    Reference *reference; // of the same run, or NULL
} TickLog;

// How a run that should have won unseen did not.
typedef struct Mishap {
    int guard; // who sees the player or is missed, or NO_GUARD if the route goes astray
    Ticks tick;
    Point place;
    bool misses; // the pocket or the blow, whatever follows from that
} Mishap;

// Of a run that has just been stopped.
Mishap mishap_in(const Sim *sim);

// Runs steps just as a replay would, and notes what comes of them.
typedef struct Runner {
    Sim *sim;
    Budget *budget;
    SolveOptions options;
    int vias;                         // that have been passed
    TickLog *log;                     // that each tick is added to, or NULL
    Skipper *skipper;                 // or NULL to simulate every guard
    Fixed most_meter;                 // past which it gives up; or 0 to go on until seen
    bool ignores_guards;              // no meter fills, so that only the way is tested
    bool glimpsed;                    // by any guard, however briefly
    Point glimpsed_at;                // where the player first was
    const struct Waypoint *balked_at; // that could not be got to, or NULL
} Runner;

// Returns false if the player is seen, gets stuck or goes against the options, or the budget is
// spent.
bool plan_run_step(Runner *runner, PlanStep *step);

// The same, for one tick.
bool plan_run_tick(Runner *runner, Command command);

// As plan_run_step, but a wait ends on the tick that it did before, or at once if that has passed.
bool plan_run_on_time(Runner *runner, PlanStep *step);

// Runs a whole plan from the start, and says whether it wins. The steps are noted as they are run.
bool plan_run(Runner *runner, Plan *plan);

// Of a whole plan, with its reference, in `arena`.
TickLog plan_log(Arena *arena, Sim *sim, const Plan *plan, Budget *budget);

// Gives the player what a guard carries, however far off: the thing that a use was meant to take,
// which may be of another level, or else the nearest. Returns that use, or none.
Use plan_pretend_pocket(Sim *sim, Use meant);

// Whether a step only carries on the wait before it, or the move in the same line.
bool plan_step_goes_on(const PlanStep *before, const PlanStep *step);

// It joins waits that meet in one stance, and leaves out steps that take no time.
void plan_append(Arena *arena, Plan *plan, const Plan *steps);

// The work of one tick, in which only those guards count whom `skipper` simulates. It may be NULL.
static inline int plan_tick_work(const Stage *stage, const Skipper *skipper) {
    return 10 + 6 * (skipper ? skipper->simulated.count : stage->level->guards.count);
}

Ticks plan_length(const Plan *plan);
Ticks plan_still_ticks(const Plan *plan);
Fixed plan_still_share(const Plan *plan);
VerbSet plan_verbs(const Plan *plan);

// One step, with no line end after it.
void plan_write_step(const PlanStep *step, Buffer *out);
