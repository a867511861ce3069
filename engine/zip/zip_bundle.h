// Turns a zip into a bundle and back, with libzip. The headless build has none, and says so.
//
// A zip may come from a stranger. It is refused whole if it is past a limit, or has a link or a
// name that leads outside it. Hidden files, and those that macOS adds, are passed over.
//
// Functions that can fail return NULL on success, and otherwise the reason in words.
#pragma once

#include "engine/system/bundle.h"

enum {
    BUNDLE_LIMIT_BYTES = 64 << 20, // of the zip, and again of all that it holds
    BUNDLE_LIMIT_ENTRIES = 4096,
    BUNDLE_LIMIT_NAME_BYTES = 255,
};

// Adds the files of a zip to an empty bundle, and finishes it. They live in `arena`.
const char *bundle_unzip(Arena *arena, Text zip, Bundle *bundle);

// The same files always give the same bytes, which live in `arena`.
const char *bundle_zip(Arena *arena, const Bundle *bundle, Text *zip);
