// Tries one version of a level's route on another. Two searches may settle on different routes by
// chance, and giving each the other's keeps that from being blamed on an edit.
#pragma once

#include "game/solve/solve.h"

// Replaces `own` with `other`'s route if that wins this stage unseen and is fairer, or as fair
// and quicker. `other` must have a route. Returns how that fared.
Rerun route_reuse(Arena *arena, const Stage *stage, const Solution *other, Budget *budget,
                  Solution *own);
