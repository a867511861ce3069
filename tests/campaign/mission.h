// A level of the campaign, with its proofs.
#pragma once

#include "tests/campaign/proof.h"

typedef struct Mission {
    const char *name;
    int number, out_of; // its place in the campaign, from 1
    const char *fault;  // why the level cannot be read, or NULL
    const Stage *stage;
    Proof patient; // NAME.replay
    Proof risky;   // risky/NAME.replay
    // challenges/NAME.KIND.replay, for each challenge that those two do not earn.
    ARRAY(Proof) challengers;
} Mission;

// It lives in `arena`.
Mission mission_load(Arena *arena, const char *level_path, int number, int out_of);

typedef struct Verdict {
    bool is_met;
    const char *figure; // what was measured, in words
} Verdict;
