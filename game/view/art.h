// The pictures and fonts that the game is drawn with.
#pragma once

#include "engine/base/report.h"
#include "engine/platform/font.h"
#include "engine/terrain/sprites.h"

typedef struct Art {
    Image originals[SPRITE_COUNT];
    Font *title_font;
    Font *text_font;
} Art;

// A picture that cannot be read is reported and gets a stand-in. Without a font it returns NULL.
const Art *art_load(Arena *arena, const char *assets_folder, Report *report);

const Sprites *art_scale(Arena *arena, const Art *art, int scale);
