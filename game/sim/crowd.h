// Guards make way for each other. Where there is no room they squeeze past, so they never jam.
#pragma once

#include "game/sim/sim.h"

// A guard pays no heed to another who is further off than this.
#define CROWD_LOOK_DISTANCE FIXED_MILLI(2000)

// Keeps `neighbour` up to date.
void crowd_look_round(Sim *sim, int index);

// Bends a step toward a waypoint to one side, if the neighbour is in the way.
Point crowd_steer(const Sim *sim, int index, Point waypoint, Point step);

// Whether the guard has come up to a neighbour who is at its goal, or will be first.
bool crowd_fills_goal(const Sim *sim, int index);
