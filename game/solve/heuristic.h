// How far each node is from a win, for a player who holds certain things and meets no guard.
//
// It steers the search: downhill is toward the goal that is best taken next.
#pragma once

#include "game/navigation/nav_distances.h"
#include "game/navigation/reachability.h"
#include "game/solve/plan.h"
#include "game/solve/tripwires.h"

// What putting a goal off until all else has been done adds to its estimate.
enum { TICKS_PUT_OFF = 600 * TICKS_PER_SECOND };

// A toll of this doubles the time.
enum { TOLL_PARTS = 16 };

typedef enum HeuristicKind {
    HEURISTIC_PLAIN,
    HEURISTIC_THOROUGH, // it runs every errand and cuts every rope that it can, before all else
    HEURISTIC_QUICKEST, // it is as near to the least time as it can be, whatever that sets off
} HeuristicKind;

// How far a run has got.
typedef struct Milestone {
    const bool *held; // as in game/navigation/goal_effects.h
    int vias;         // that have been passed
} Milestone;

// Estimates are in ticks of running.
typedef struct Heuristic {
    const Goals *goals;
    Milestone milestone;
    uint32_t hash; // of that
    HeuristicKind kind;
    int32_t *of_node;
    int32_t *after_goal; // INFINITE_COST for one that is not to be taken now
    bool has_pocket;     // among those that are
    bool looks_ahead;    // by every order of the goals, and not only to the nearest
    Approach via;        // the next; its node is NO_NODE if there is none
    int32_t after_via;
    Tripwires tripwires;
    const bool *off_limits; // for each node, or NULL if none is
    const uint8_t *tolls;   // likewise: how much longer going there is taken to be
} Heuristic;

typedef struct HeuristicCache HeuristicCache;

// What all the heuristics of one search are made from.
typedef struct HeuristicSource {
    Reachability *reachability;
    SolveOptions options;
    const bool *off_limits;
    const uint8_t *tolls;
    HeuristicCache *cache; // of those that it looks ahead to
    int most_ahead;        // of them
} HeuristicSource;

// It lives in `arena`, and copies the milestone.
Heuristic heuristic_make(Arena *arena, const HeuristicSource *source, Milestone milestone,
                         HeuristicKind kind);

// The same, but downhill is toward one place, which is its `via`.
Heuristic heuristic_make_toward(Arena *arena, const HeuristicSource *source, const bool *held,
                                Point place);

// Whether the player could go by a passage, opening its door if need be.
bool heuristic_allows(const Heuristic *heuristic, const Passage *passage);

// The next node downhill, and the passage to it if there is one. It is NO_NODE at a goal.
NodeId heuristic_descend(const Heuristic *heuristic, NavGraph *nav, NodeId node,
                         const Passage **passage);

// What downhill leads to. The next `via` has an approach and no goal; nothing has neither.
typedef struct Destination {
    const Goal *goal;
    const Approach *approach;
} Destination;

Destination heuristic_destination(const Heuristic *heuristic, NavGraph *nav, NodeId node);
