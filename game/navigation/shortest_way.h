// The shortest way through a level, as if it had no guards: by any keys and levers that help,
// through the loot that a win needs in the best order, to an exit.
//
// It is a search over the navigation graph in which a way bends only where a wall makes it
// (Theta*), since counting links would favour the lattice's six directions.
#pragma once

#include "game/navigation/reachability.h"

typedef struct Bend {
    Point place;
    const Passage *passage; // that is crossed to get here from the bend before, or NULL
    const Goal *goal;       // that is had here, or NULL
} Bend;

typedef ARRAY(Bend) Way;

typedef ARRAY(const Passage *) BarredPassages;

// It is empty if there is none, or the budget is spent. The bend of each thing taken is followed by
// a plain one at the same place, so that a runner who turns short of it can still get back to the
// way. It lives in `arena`.
Way shortest_way(Arena *arena, const Reachability *reachability, const BarredPassages *barred);
