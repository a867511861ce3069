#include "tools/cli_support/check_art.h"

#include "game/asset_paths/ground_file.h"

void check_art(Arena *arena, const Level *level, Report *report) {
    if (level->ground.length > 0) {
        ground_file_check_without_assets(arena, level, report);
    }
}
