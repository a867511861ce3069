// For the commands that write a replay.
#pragma once

#include "engine/text/buffer.h"
#include "game/level/level.h"

// Writes the `level` statement of a replay that is to be saved at `output`. It names the level's
// file where it can, so that the replay goes on testing the level as that is edited. Otherwise it
// holds the level's text.
void replay_output_write_level(Arena *arena, const char *output, const Level *level, Buffer *out);
