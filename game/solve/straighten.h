// Turns a timed search's zigzag into the few straight moves and waits that a person would make.
#pragma once

#include "game/solve/timed_search.h"

// The danger and the heuristic must be those that the waypoints were found by. The result is a
// selection of them with new times and gaits, which gets to the last by `latest`. The player means
// to stay there until `leaves`.
WaypointList straighten(Arena *arena, const TimedSearch *search, const State *start,
                        const Heuristic *heuristic, const WaypointList *waypoints, Ticks leaves,
                        Ticks latest);
