// Finds the picture that a level's `ground` statement names.
#pragma once

#include "engine/system/file_ref.h"
#include "game/level/level.h"

// Looks beside the level and then in the assets. If there is none it warns at the statement, and
// gives no path. The level must name a ground.
FileRef ground_file_find(Arena *arena, const char *assets_folder, const Level *level,
                         Report *report);

// The same warning, for a build with no assets: it takes the game's own grounds on trust.
void ground_file_check_without_assets(Arena *arena, const Level *level, Report *report);
