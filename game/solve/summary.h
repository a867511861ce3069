// A solution in words, for the commands and the design view alike. The words live in `arena`, and
// hold the level's own names, so they need making safe for wherever they go.
#pragma once

#include "game/solve/solve.h"

// Such as "0.40 s", "1 s or more" or "not measured".
const char *summary_of_slack(Arena *arena, const Slack *slack);

// Such as "14 legs, 3 waits, 1 stone".
const char *summary_of_plan(Arena *arena, const Plan *plan);

// Such as "walk, crouch, smoke", in the words of VERB_NAMES.
const char *summary_of_verbs(Arena *arena, VerbSet verbs);

// What would go wrong at the tightest moment, or NULL if the slack is ample or not measured.
const char *summary_of_tightest(Arena *arena, const Level *level, const Solution *solution);

// Where the search got stuck.
const char *summary_of_furthest(Arena *arena, const Level *level, const Furthest *furthest);

// The tolerance at the tightest moment, or NULL as above.
const Tolerance *summary_tightest_tolerance(const Slack *slack);
