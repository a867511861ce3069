// What the headless build has in place of the other files.
#include "engine/zip/zip_bundle.h"

static const char ABSENT[] =
    "this headless build has no zip library; unzip it and name the folder, or use the full game";

const char *bundle_unzip(Arena *arena, Text zip, Bundle *bundle) {
    (void)arena;
    (void)zip;
    (void)bundle;
    return ABSENT;
}

const char *bundle_zip(Arena *arena, const Bundle *bundle, Text *zip) {
    (void)arena;
    (void)bundle;
    (void)zip;
    return ABSENT;
}
