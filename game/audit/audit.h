// Finds the faults of design in a level that reads without error.
//
// What makes a level impossible to win is an error, and anything else a warning.
#pragma once

#include "game/audit/ways.h"

// All of those below. If patience is lost, an error says which were left undone.
void audit_level(const Stage *stage, Patience *patience, Report *report);

typedef enum Winnability { WINNABLE, UNWINNABLE, WINNABILITY_UNKNOWN } Winnability;

// Loot, keys and exits that cannot be reached, or perhaps cannot. Unless patience is lost, it
// reports an error for any level that is not surely winnable.
Winnability audit_reach(Ways *ways, Report *report);

// These three are for a winnable level. They find a drop after which a win can be out of reach; a
// hole that gets round a lock; and a par that no run can meet.
void audit_drops(Ways *ways, Report *report);
void audit_holes(Ways *ways, Report *report);
void audit_par(Ways *ways, Report *report);

// Guards who start inside something, may not reach a stop, or can see the start.
void audit_guards(const Stage *stage, Patience *patience, Report *report);

// Gaps that let sight through but not the player.
void audit_walls(const Stage *stage, Patience *patience, Report *report);

// Doors and windows that have no width or lie on a wall, and keys that open nothing.
void audit_fittings(const Stage *stage, Patience *patience, Report *report);
