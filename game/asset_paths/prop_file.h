// Finds the picture of a kind of prop that a level brings with it.
#pragma once

#include "engine/system/file_ref.h"
#include "game/level/level.h"

// NAME.png beside the level, in any letter case. It has no path if there is none.
FileRef prop_file_find(Arena *arena, const Level *level, const OwnKind *own);

// These warn at the `kind` statement.
void prop_file_warn_missing(const Level *level, const OwnKind *own, Report *report);
void prop_file_warn_unreadable(const Level *level, const OwnKind *own, const char *path,
                               const char *failure, Report *report);
