// Errands for getting past a guard who leaves no safe way: dousing a lamp, throwing a stone, or a
// dash. They are guesses, aimed at where the scout was stopped. Running them tells which are good.
#pragma once

#include "game/solve/errands.h"

void gambits_offer(Survey *survey, Daring daring);

// The guard who most watches the way downhill from a node, or NO_GUARD.
int gambits_blocker(const Survey *survey, NodeId node);
