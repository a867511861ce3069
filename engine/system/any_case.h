// Finds a file as Windows and macOS would, where the letter case of its name does not matter.
#pragma once

#include "engine/base/arena.h"

// The path itself if something is there; or else a neighbour whose name differs only in its case;
// or else NULL.
const char *system_find_in_any_case(Arena *arena, const char *path);
