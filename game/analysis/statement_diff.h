// What an edit has changed in the parts of a level that a route or an exposure map may not show:
// its events and what they work, the cast's roles, tools, talk and challenges.
#pragma once

#include "game/level/level.h"

// Each is a line much like its statement, with its places resolved.
typedef ARRAY(const char *) LineList;

typedef struct StatementDiff {
    LineList removed, added; // in alphabetical order
} StatementDiff;

// It lives in `arena`. Layout, comments, the order of statements and the names of places make no
// difference, and two levels of version 1 have none.
StatementDiff statement_diff_find(Arena *arena, const Level *before, const Level *after);
