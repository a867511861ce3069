// Finds a navigation graph's doors, vaults and drops, and the gaps too narrow for its links.
#pragma once

#include "game/navigation/nav_graph.h"

// Each adds what it finds to the graph, which is in `arena`, and so ends any PassageRange.
void passages_find_doors(Arena *arena, NavGraph *nav, Budget *budget);
void passages_find_leaps_and_gaps(Arena *arena, NavGraph *nav, Budget *budget);

// Finds leaps that can be made only from odd places, such as slantwise at a wall's end. That is
// slow, so it looks only where regions meet, and only at walls that are not yet flagged in `tried`.
// It stops once the budget's work has come to `last_work`.
void passages_find_awkward(Arena *arena, NavGraph *nav, Budget *budget, const int32_t *region_of,
                           bool *tried, int64_t last_work);
