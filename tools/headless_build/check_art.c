#include "tools/cli_support/check_art.h"

#include "game/asset_paths/ground_file.h"
#include "game/asset_paths/prop_file.h"

void check_art(Arena *arena, const Level *level, Report *report) {
    if (level->ground.length > 0) {
        ground_file_check_without_assets(arena, level, report);
    }
    for (int i = 0; i < level->props.own_kinds.count; i++) {
        const OwnKind *own = &level->props.own_kinds.items[i];
        if (!prop_file_find(arena, level, own).path) {
            prop_file_warn_missing(level, own, report);
        }
    }
}
