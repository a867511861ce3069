// Advice on a guard's name that a level or a replay has got wrong.
#pragma once

#include "game/level/level.h"

// Adds the nearest name to the latest diagnostic, or else the names that the level has.
void suggest_guard(Report *report, const Level *level, Text typed);
