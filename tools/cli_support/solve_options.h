// Reads the options that steer the solver. Each function prints what is wrong with one.
#pragma once

#include "game/solve/options.h"
#include "tools/cli_support/command.h"

// What they read lives in `arena`.
Status solve_options_read_without(Arena *arena, const char *list, SolveOptions *options);

// `option` is its name, with the dashes.
Status solve_options_read_places(Arena *arena, const char *option, PathList written,
                                 const Level *level, PlaceList *places);

Status solve_options_read_exit(Arena *arena, const char *written, const Level *level,
                               SolveOptions *options);

Status solve_options_read_like(Arena *arena, const char *path, const Level *level,
                               SolveOptions *options);
