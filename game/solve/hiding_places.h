// Subgoals that get into a hiding place. The next timed search chooses when to come out.
#pragma once

#include "game/solve/expansion.h"

void hiding_places_offer(Expansion *expansion);
