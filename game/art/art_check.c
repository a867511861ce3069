#include "game/art/art_check.h"

#include "engine/platform/png_file.h"
#include "game/art/art.h"
#include "game/art/prop_pictures.h"
#include "game/asset_paths/ground_file.h"
#include "game/level/shown_text.h"

#include <inttypes.h>

static void check_ground(Arena *arena, const char *assets_folder, const Level *level,
                         Report *report) {
    const FileRef file = ground_file_find(arena, assets_folder, level, report);
    const char *failure = file.path ? picture_load_file(arena, file, &(Image){0}) : NULL;
    if (failure) {
        report_add(report, SEVERITY_WARNING, level->source, level->ground,
                   "cannot read the picture of this ground, '%s': %s", file.path, failure);
        report_suggest(report, "a chequered stand-in takes its place");
    }
}

// One warning for each text is enough.
static void check_characters(const Font *font, const Level *level, Text written, Report *report) {
    for (Text rest = written; rest.length > 0;) {
        const Text from = rest;
        const Codepoint next = text_take_char(&rest);
        if (next > '~' && !unicode_is_control(next) && !font_can_draw(font, next)) {
            const Text character = text_prefix(from, from.length - rest.length);
            report_add(report, SEVERITY_WARNING, level->source, character,
                       "no installed font can draw '%.*s' (U+%04" PRIX32 "), so it shows as a box",
                       TEXT_ARG(character), next);
            report_suggest(report, "install an outline font that has it, as players will need to");
            return;
        }
    }
}

void art_check(const char *assets_folder, const Level *level, Report *report) {
    Arena arena = {0};
    if (level->ground.length > 0) {
        check_ground(&arena, assets_folder, level, report);
    }
    for (int i = 0; i < level->props.own_kinds.count; i++) {
        prop_pictures_read_own(&arena, level, &level->props.own_kinds.items[i], &(Image){0},
                               report);
        arena_free(&arena);
    }
    // The game's own fonts are no fault of the level's, and whatever draws will tell of them.
    Report ignored = {0};
    Art art = {.folder = assets_folder};
    if (art_load_fonts(&arena, &art, &ignored)) {
        for (int i = 0; i < shown_text_count(level); i++) {
            const ShownText text = shown_text(level, i);
            check_characters(text.kind == SHOWN_TITLE ? art.title_font : art.text_font, level,
                             text.written, report);
        }
    }
    report_free(&ignored);
    arena_free(&arena);
}
