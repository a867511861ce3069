// Finds the faults of design in a level that reads without error.
//
// What makes a level impossible to win is an error, and anything else a warning.
#pragma once

#include "game/audit/ways.h"

// All of those below. If patience is lost, it says which were left undone.
void audit_level(const Stage *stage, Patience *patience, Report *report);

// Loot, keys and exits that cannot be reached. Returns false if the level cannot be won.
bool audit_reach(Ways *ways, Report *report);

// Guards who start inside something, may not reach a stop, or can see the start.
void audit_guards(const Stage *stage, Patience *patience, Report *report);

// Gaps that let sight through but not the player.
void audit_walls(const Stage *stage, Patience *patience, Report *report);

// Doors and windows that have no width or lie on a wall, and keys that open nothing.
void audit_fittings(const Stage *stage, Patience *patience, Report *report);
