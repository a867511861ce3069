// Paths that lead to a zip, or on into one, as heists.zip/mill.level does.
#pragma once

#include "engine/system/file_ref.h"
#include "engine/text/report.h"

// By its name, unless it is a folder. It need not exist.
bool zip_path_is_zip(const char *path);

// The bundle lives in `arena`. Returns NULL and reports the reason if it cannot be read.
const Bundle *zip_path_load(Arena *arena, const char *path, Report *report);

// Whether writing `other` would replace what `path` leads to: that file, or the zip that holds it.
bool zip_path_is_stored_at(const char *path, const char *other);

// For a path that the user typed. If it goes through a zip, that is read into `arena`, and there is
// no path in the result if it cannot be.
FileRef zip_path_follow(Arena *arena, const char *path, Report *report);
