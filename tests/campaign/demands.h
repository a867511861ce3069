// What is demanded of each level of the campaign, and whether a level meets it.
#pragma once

#include "tests/campaign/proof.h"

// NAME.level, with NAME.replay and risky/NAME.replay from beside it.
typedef struct Mission {
    const char *name;
    int number, out_of; // its place in the campaign, from 1
    const char *fault;  // why the level cannot be read, or NULL
    const Stage *stage;
    Proof patient, risky;
} Mission;

// It lives in `arena`.
Mission mission_load(Arena *arena, const char *level_path, int number, int out_of);

typedef enum Demand {
    DEMAND_HEADING,
    DEMAND_CHECK,
    DEMAND_SIZE,
    DEMAND_SAFE_START,
    DEMAND_NO_FREE_RUN,
    DEMAND_PATIENT_WIN,
    DEMAND_PATIENT_SLACK,
    DEMAND_NO_PADDING,
    DEMAND_RISKY_WIN,
    DEMAND_RISKY_SLACK,
    DEMAND_DIFFERENT_ROUTES,
    DEMAND_PAR,
    DEMAND_SOLVABLE,
    DEMAND_COUNT,
} Demand;

typedef struct Verdict {
    bool is_met;
    const char *figure; // what was measured, in words
} Verdict;

const char *demand_name(Demand demand);

// Some are made only of the later levels.
bool demand_applies(Demand demand, const Mission *mission);

// The words live in `arena`.
Verdict demand_judge(Arena *arena, Demand demand, const Mission *mission);
