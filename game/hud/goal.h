// What the thief is after just now: in a line of words, and as a place for a sign to point to.
#pragma once

#include "engine/base/vec.h"
#include "game/sim/state.h"

enum { MOST_TITLE_BYTES = 40 };

// For a label: a long title is cut at its first clause, or else at a word.
Text goal_short_title(Text title);

typedef struct GoalLine {
    char chars[200];
} GoalLine;

// It names whoever carries loot that is needed, or a key.
GoalLine goal_line(const Stage *stage, const State *state);

// The nearest loot that is needed, on a belt or not, or once it is all taken the nearest exit. It
// is infinitely far off if there is none.
Vec goal_place(const Stage *stage, const State *state, Vec from);

// Once the loot is all taken, one that would open a barred door on the way out; or NULL.
const Thing *goal_lever(const Stage *stage, const State *state);
