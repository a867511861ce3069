// How far each node is from winning, for a player who holds certain things, if there were no
// guards.
//
// It steers the search: downhill is toward the goal that is best taken next.
#pragma once

#include "game/audit/ways.h"

enum { HOPELESS = INT32_MAX };

// Estimates are in ticks of running.
typedef struct Prospect {
    const bool *held; // a flag for each goal
    int32_t *of_node;
    int32_t *after_goal; // HOPELESS for one that is not to be taken now
} Prospect;

// It lives in `arena`, and copies `held`.
Prospect prospect_make(Arena *arena, Ways *ways, const bool *held);

// Whether the player could go by a passage, opening its door if need be.
bool prospect_allows(const Prospect *prospect, const Chart *chart, const Passage *passage);

// The next node downhill, and the passage to it if there is one. It is NO_NODE at a goal.
NodeId prospect_descend(const Prospect *prospect, Chart *chart, NodeId node,
                        const Passage **passage);

// The goal that downhill leads to, or NULL.
const Goal *prospect_goal(const Prospect *prospect, const Ways *ways, NodeId node);
