// Finds the nodes of a navigation graph from which each goal can be had.
#pragma once

#include "game/navigation/goal_nodes.h"

// For goals_find, once the list is whole.
void approaches_find(Arena *arena, Goals *goals, NavGraph *nav, Budget *budget);
