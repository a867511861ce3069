// A solution in words, for the commands and the design view alike. The words live in `arena`, and
// hold the level's own names, so they need making safe for wherever they go.
#pragma once

#include "game/solve/solution.h"
#include "game/solve/unused.h"

// Such as "0.40 s", "1 s or more" or "not measured".
const char *summary_of_slack(Arena *arena, const Slack *slack);

// Such as "0.22 hex", "half a hex or more" or "not measured".
const char *summary_of_margin(Arena *arena, const Margin *margin);

// Such as "14 legs, 3 waits, 1 stone".
const char *summary_of_plan(Arena *arena, const Plan *plan);

// Such as "walk, crouch, smoke", in the words of VERB_NAMES.
const char *summary_of_verbs(Arena *arena, VerbSet verbs);

// Such as "12% of the time (5.20 s)".
const char *summary_of_stillness(Arena *arena, const Plan *plan);

// Such as "the key 'iron', stones".
const char *summary_of_unused(Arena *arena, const UnusedList *unused);

// What would go wrong at the tightest moment, or NULL if the slack is ample or not measured.
const char *summary_of_tightest(Arena *arena, const Level *level, const Solution *solution);

// And at the narrowest place, or NULL if the margin is.
const char *summary_of_narrowest(Arena *arena, const Level *level, const Margin *margin);

// Where the search got stuck.
const char *summary_of_furthest(Arena *arena, const Level *level, const Furthest *furthest);
