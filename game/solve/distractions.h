// Subgoals for getting past a guard who leaves no safe way: dousing a light, throwing a stone, or a
// dash. They are guesses, aimed at where the timed search stopped, and only running them tells.
#pragma once

#include "game/solve/subgoals.h"

void distractions_offer(Expansion *expansion, MoveSet move_set);

// The guard who most watches the way downhill from a node, or NO_GUARD.
int distractions_blocker(const Expansion *expansion, NodeId node);
