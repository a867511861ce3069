// Subgoals for getting past a guard who leaves no safe way: dousing a light, using a tool, or a
// dash. They are guesses, aimed at where the timed search stopped, and only running them tells.
#pragma once

#include "game/solve/subgoals.h"

void distractions_offer(Expansion *expansion, MoveSet move_set);
