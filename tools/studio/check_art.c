#include "tools/cli/check_art.h"

#include "game/view/art_check.h"
#include "tools/studio/studio.h"

void check_art(Arena *arena, const Level *level, Report *report) {
    art_check(studio_data_path(arena, "assets"), level, report);
}
