// Turns a replay, typed or recorded, into a plan of the route that it means.
#pragma once

#include "game/replay/replay.h"
#include "game/solve/plan.h"

typedef struct ReplayPlan {
    Plan plan;
    ARRAY(const Step *) sources; // of each of its steps
} ReplayPlan;

// It goes on past guards who would see the player and walls that are in the way. A replay that wins
// unseen, moves only to places and waits after each act gives the very same run. It lives in
// `arena`, and uses `sim` as working memory.
ReplayPlan replay_plan_make(Arena *arena, const Replay *replay, Sim *sim);
