// What the player certainly cannot reach, however skilful, even with no guards.
//
// The navigation graph finds ways that are sure to work, but may miss a squeeze or an awkward leap.
// This errs the other way, so it is the only ground for saying that something cannot be reached.
// Once the budget is spent it rules nothing out.
#pragma once

#include "game/navigation/enclosure_graph.h"

typedef struct ReachBound {
    const Stage *stage;
    const Goals *goals;
    Budget *budget;
    bool *possible;        // as `held`
    EnclosureGraph *graph; // with all that is possible, or NULL if nothing can be proven
    Arena arena;
} ReachBound;

// The goal `shunned` is never had; it may be NO_GOAL. No trigger shuts a door from then on.
ReachBound reach_bound_new(const Stage *stage, const Goals *goals, int shunned, Budget *budget);
// The same, part of the way through a run. `held` is as in goal_effects.h.
ReachBound reach_bound_from(const Stage *stage, const Goals *goals, Point from, const bool *held,
                            int shunned, Budget *budget);
void reach_bound_free(ReachBound *bound);

// Whether all that a win needs and some exit are possible, though perhaps not on one run.
bool reach_bound_allows_all(const ReachBound *bound);

// Says of each goal whether it may be reached from a place where the player can stand.
void reach_bound_flood(const ReachBound *bound, Point from, bool *reached);

typedef enum TrapKind {
    TRAP_NONE,    // none is proven
    TRAP_NO_EXIT, // from a goal that a win needs
    TRAP_ORDER,   // whichever thing is taken first, another is left out of reach
} TrapKind;

typedef struct Trap {
    TrapKind kind;
    int goal;
} Trap;

// Looks for a one-way drop that keeps the level from being won.
Trap reach_bound_find_trap(const ReachBound *bound);
