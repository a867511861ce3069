// Lists what the player might do next, from where a timed search got to.
#pragma once

#include "game/solve/expansion.h"

// How far a search will go beyond walking, waiting and opening doors.
typedef enum MoveSet { MOVE_SET_PLAIN, MOVE_SET_TOOLS, MOVE_SET_DASHES } MoveSet;

// Fills the list with the most promising.
void subgoals_list(Expansion *expansion, MoveSet move_set);
