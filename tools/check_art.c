#include "tools/commands/check_art.h"

#include "game/assets/ground_file.h"

#ifdef NIGHTJAR_HEADLESS

void check_art(Arena *arena, const Level *level, Report *report) {
    if (level->ground.length > 0) {
        ground_file_check_without_assets(arena, level, report);
    }
}

#else

#include "game/view/art_check.h"
#include "tools/studio/studio.h"

void check_art(Arena *arena, const Level *level, Report *report) {
    art_check(studio_data_path(arena, "assets"), level, report);
}

#endif
