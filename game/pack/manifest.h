// Reads a pack.txt.
#pragma once

#include "game/pack/pack.h"

// Fills in what `pack->manifest` states, finding its levels in the pack's folder. Returns true if
// it leaves the order to the files' names, by listing none.
bool manifest_read(Arena *arena, Pack *pack, Report *report);

// Whether a file is called as a manifest is, or as a level is.
bool manifest_is_at(const char *path);
bool manifest_may_list(const char *path);
