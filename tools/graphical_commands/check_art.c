#include "tools/cli_support/check_art.h"

#include "game/art/art_check.h"
#include "tools/graphical_commands/resources.h"

void check_art(Arena *arena, const Level *level, Report *report) {
    art_check(resources_data_path(arena, "assets"), level, report);
}
