// Searches each of two versions of a level from the other's route. Two searches may settle on
// different routes by chance, and this keeps that from being blamed on an edit.
#pragma once

#include "game/solve/solve.h"

enum { VERSION_COUNT = 2 };

// The better route is mended for the other stage, and replaces its solution unless that is clearly
// better; and so back and forth. What is left between them is then what the edit costs that route.
// New routes live in `arena`. `workers` may be NULL.
void route_exchange(Arena *arena, const Stage *const stages[VERSION_COUNT],
                    Solution *const solutions[VERSION_COUNT], Workers *workers, Budget *budget);
