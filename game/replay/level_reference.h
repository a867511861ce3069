// The `level` statement of a replay that is being written.
#pragma once

#include "game/level/level.h"

// For a replay that is to be saved at `output`. It names the level's file where it can, so that the
// replay goes on testing the level as that is edited. Otherwise it holds the level's text.
void level_reference_write(Arena *arena, const char *output, const Level *level, Buffer *out);
