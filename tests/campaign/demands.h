// What is demanded of each level of the campaign, and whether a level meets it.
#pragma once

#include "tests/campaign/mission.h"

typedef enum Demand {
    DEMAND_WORDS,
    DEMAND_CHECK,
    DEMAND_FURNITURE,
    DEMAND_LOOT,
    DEMAND_EXTRAS,
    DEMAND_SIZE,
    DEMAND_SAFE_START,
    DEMAND_NO_FREE_RUN,
    DEMAND_PATIENT_WIN,
    DEMAND_PATIENT_FAIR,
    DEMAND_NO_PADDING,
    DEMAND_RISKY_WIN,
    DEMAND_RISKY_FAIR,
    DEMAND_DIFFERENT_ROUTES,
    DEMAND_PAR,
    DEMAND_CHALLENGES,
    DEMAND_MOVING,
    DEMAND_SOLVABLE,
    DEMAND_COUNT,
} Demand;

const char *demand_name(Demand demand);

// Some are made only of the later levels.
bool demand_applies(Demand demand, const Mission *mission);

// The words live in `arena`.
Verdict demand_judge(Arena *arena, Demand demand, const Mission *mission);

// Whether the solver finds any route that only crouches and waits. The level must have been read.
bool demand_is_won_by_creeping(const Mission *mission);
