// Going downhill on a heuristic in straight moves, as a player who paid no heed to guards would.
#pragma once

#include "game/solve/heuristic.h"

// The estimate at a very place, with the doors as a state has them; or INFINITE_COST.
int32_t descent_estimate(const Heuristic *heuristic, NavGraph *nav, const State *state,
                         Point place);

typedef struct Descent {
    Point place;      // the furthest that a straight move gets to. It may be where the player is
    bool ends_in_use; // of a door or a low wall, or to drop
} Descent;

Descent descent_next(const Heuristic *heuristic, NavGraph *nav, const State *state);
