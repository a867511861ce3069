// The styles of roof: one for each material, and stripes for canvas. assets/roofs has their skins.
#pragma once

#include "engine/terrain/roof_skin.h"
#include "game/level/rooms.h"

typedef enum RoofStyle {
    ROOF_STYLE_THATCH = ROOF_THATCH,
    ROOF_STYLE_SLATE = ROOF_SLATE,
    ROOF_STYLE_SHINGLE = ROOF_SHINGLE,
    ROOF_STYLE_CANVAS = ROOF_CANVAS,
    ROOF_STYLE_RED_CANVAS,
    ROOF_STYLE_BLUE_CANVAS,
    ROOF_STYLE_COUNT,
} RoofStyle;

extern const RoofType ROOF_TYPES[ROOF_STYLE_COUNT];

// What follows a style's name in each of its files'.
extern const char *const ROOF_PICTURE_SUFFIXES[ROOF_PICTURE_COUNT];
extern const char *const ROOF_SHEET_NAMES[ROOF_SHEET_COUNT];

// For a room that has a roof. Its name chooses a tent's stripes, and a round tent always has some.
RoofStyle roof_style_of(const Room *room);
