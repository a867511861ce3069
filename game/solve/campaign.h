// A campaign puts a route together from sorties, one for each thing that is fetched.
//
// Each is tried in the gentlest temper first, so one hard place makes only its own part of the
// route tight, and costs only that part's search.
#pragma once

#include "game/solve/solver.h"

// Where the player has just taken something, and can get away with it.
typedef struct Foothold {
    Arena arena;
    Plan steps; // from the one before
    State *state;
    int tempers_tried;
} Foothold;

typedef struct Campaign {
    Solver *solver;
    ARRAY(Foothold) footholds; // the first is the start
    int retreats;              // from footholds that no temper got on from
    bool has_gone_back;
} Campaign;

// It must be freed.
Campaign campaign_start(Solver *solver);
void campaign_free(Campaign *campaign);

// Makes one sortie. If that wins, it gives the whole route, which lives in `arena`.
bool campaign_advance(Arena *arena, Campaign *campaign, Plan *route);

// Gives up the footholds that come after a tick, to find another way from before it.
void campaign_go_back(Campaign *campaign, Ticks tick);
