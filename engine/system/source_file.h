// The text files that users keep: levels, replays and the like. A Source lives in `arena`.
#pragma once

#include "engine/system/file_ref.h"
#include "engine/text/report.h"

// For a path that the user typed, which may be a pipe. Returns NULL and reports the reason if it
// cannot be read.
const Source *source_load(Arena *arena, const char *path, Report *report);

// The same for any other path, which must be an ordinary file.
const Source *source_load_ordinary(Arena *arena, const char *path, Report *report);

// The same, but it may be in a bundle.
const Source *source_load_file(Arena *arena, FileRef file, Report *report);

// The same, for a caller that words its own report.
const Source *source_try_load_file(Arena *arena, FileRef file, const char **failure);

// As system_write_file and system_update_file, but they refuse what is too large to be loaded.
const char *source_save(const char *path, Text bytes);
const char *source_save_over(const char *path, Text expected, Text bytes);
