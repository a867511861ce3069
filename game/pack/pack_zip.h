// A copy of a pack as one file, which is how the game keeps those that it installs.
#pragma once

#include "game/pack/pack.h"

// The bytes of a zip that reads as the same pack, in `arena`. Of a folder it takes only levels,
// replays, pictures and notes. Returns NULL, or else the reason why it cannot be made.
const char *pack_zip(Arena *arena, const Pack *pack, Text *zip);
