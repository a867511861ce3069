// The pictures and fonts that the game is drawn with.
//
// A picture that cannot be read is reported once, and a chequered stand-in takes its place.
#pragma once

#include "engine/base/jobs.h"
#include "engine/platform/font.h"
#include "engine/terrain/materials.h"
#include "engine/text/report.h"
#include "game/art/block_types.h"
#include "game/art/sprite_table.h"
#include "game/level/level.h"

typedef struct Art {
    const char *folder;
    Workers *workers; // that help to read and resize its pictures, or NULL
    SpriteTable sprite_table;
    Texture sprites[MOST_SPRITES];
    Texture skins[BLOCK_KIND_COUNT];
    RoofSkin roofs[ROOF_STYLE_COUNT];
    Texture roof_sheets[ROOF_SHEET_COUNT];
    Materials materials;
    Font *title_font;
    Font *text_font;
} Art;

// Without a font it returns NULL.
const Art *art_load(Arena *arena, const char *assets_folder, Workers *workers, Report *report);

// Only the fonts, from the art's folder. Returns false if it has neither.
bool art_load_fonts(Arena *arena, Art *art, Report *report);

// Lays a season's own pictures over a copy of the art. Where it has none, summer's stay.
void art_load_season(Arena *arena, Art *art, Season season, Report *report);

// The backdrop that a level names, from beside the level or else from the assets.
const Texture *art_load_ground(Arena *arena, const Art *art, const Level *level, Report *report);
