// Pictures that are worked out point by point, where `uv` runs from 0 to 1 across them.
#pragma once

#include "engine/terrain/materials.h"
#include "game/art/block_types.h"
#include "game/level/theme.h"
#include "tools/art/palette.h"

// One point of a terrain's three images. Stamps are turned, so none is lit from a side.
typedef struct Texel {
    Colour diffuse;
    double height, mixer;
} Texel;

// In ground.c. Where a season has no texels of its own, the game uses summer's.
bool terrain_has_texels(Season season, Terrain terrain);
Texel terrain_texel(Season season, Terrain terrain, uint32_t seed, Vec uv);
Colour sheet_colour(SheetId sheet, uint32_t seed, Vec uv);

// In backdrops.c.
enum { BACKDROP_COUNT = 3 };
extern const char *const BACKDROP_NAMES[BACKDROP_COUNT];
double backdrop_grey(int backdrop, uint32_t seed, Vec uv);

// In skins.c. The top of masonry at a point, in hexes. It runs on from one cell into the next.
Colour masonry_colour(uint32_t seed, Vec point);
