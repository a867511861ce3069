// Finds the guard whom a level or a replay names, and advises on a name that is wrong.
#pragma once

#include "game/level/level.h"

typedef ARRAY(Text) NameList;

// The guard who has a name. If none has, it gives NO_GUARD, and reports that unless the name is
// among the sorted `faulty` ones, whose own statements are errors.
int find_guard(const Scanner *scanner, const Level *level, const NameList *faulty, Text name);

// Adds the nearest name to the latest diagnostic, or else the names that the level has.
void suggest_guard(Report *report, const Level *level, Text typed);
