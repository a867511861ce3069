// A replay that claims to win a level unseen, and what can be measured of it.
#pragma once

#include "game/analysis/course.h"
#include "game/level/challenge_set.h"

typedef struct Proof {
    const char *fault; // why it proves nothing, or NULL; the rest is then empty
    Plan plan;         // which plays just as the replay does
    ARRAY(int) lines;  // of the file, for each step of the plan
    Course course;
    ChallengeSet earned;
} Proof;

// The stage's level must have been read from a file. The proof lives in `arena`.
Proof proof_load(Arena *arena, const char *path, const Stage *stage);

// Steps of a plan, one after another, that do nothing but wait.
typedef struct Pause {
    int first, end;
    Ticks ticks;
} Pause;

// The first that lasts at least `shortest`, and without which the plan wins unseen and sooner.
// It has no ticks if there is none.
Pause proof_needless_pause(const Proof *proof, const Stage *stage, Ticks shortest);

// The first thing that was reported, with its line, or NULL. It frees the report.
const char *proof_first_complaint(Arena *arena, Report *report);
