// Reads a text file as a Source, which lives in `arena`.
#pragma once

#include "engine/base/report.h"

// Returns NULL and the reason if the file cannot be read.
const Source *source_try_load(Arena *arena, const char *path, const char **failure);

// The same, with the reason reported.
const Source *source_load(Arena *arena, const char *path, Report *report);
