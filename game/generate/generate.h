// Makes a level from a seed, and proves it fair. docs/generator.md tells how.
//
// It uses integers and counted work, so a seed gives the same bytes on every machine.
#pragma once

#include "game/solve/solution.h"

enum { EASIEST_DIFFICULTY = 1, USUAL_DIFFICULTY = 3, HARDEST_DIFFICULTY = 5 };

typedef struct HeistSeed {
    uint32_t number;
    int difficulty;
} HeistSeed;

// What the generator is busy with. It goes back to an earlier step when a level falls short.
typedef enum GenerateStep {
    GENERATE_BUILDING,
    GENERATE_FIRST_ROUTE,
    GENERATE_SECOND_ROUTE,
    GENERATE_FAIRNESS, // both are tried a little wrongly, to see that they are fair
    GENERATE_STEP_COUNT,
} GenerateStep;

// Another thread may read it while the level is made.
typedef struct GenerateProgress {
    atomic_int step;    // a GenerateStep
    atomic_int percent; // which never falls
} GenerateProgress;

typedef struct Generated {
    Text text;      // of the level's file, or empty if the budget was spent first
    Solution proof; // the quicker of two fair routes, which sets the par
    Solution other; // which is really different
    int danger;     // as danger.h measures it
} Generated;

// Only the budget's being spent, as when its job is cancelled, stops it from giving a level. The
// workers and the progress may be NULL. The result lives in `arena`.
Generated generate_level(Arena *arena, HeistSeed seed, Budget *budget, Workers *workers,
                         GenerateProgress *progress);
