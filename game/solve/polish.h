// Small changes to a route that wins unseen. Each is kept only if the real simulation still does.
//
// What they give lives in `arena`, and they return whether it differs.
#pragma once

#include "game/solve/slack.h"

// Leaves out the tools, lamps and hiding places that the route can do without.
bool polish_tools(Arena *arena, Runner runner, const Plan *plan, Plan *polished);

// Cuts the long waits in which a search with a whistle, smoke, a cosh or a hiding place only
// guessed again.
bool polish_idling(Arena *arena, Runner runner, const Plan *plan, Plan *polished);

// Starts each tight move in the middle of its tolerance, by changing the wait before it.
bool polish_waits(Arena *arena, Runner runner, const Plan *plan, const Slack *slack,
                  Plan *polished);
