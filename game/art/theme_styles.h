// What each season and sky does to the picture, apart from the season's own art.
#pragma once

#include "engine/raster/grade.h"
#include "engine/terrain/fog.h"
#include "engine/terrain/materials.h"
#include "game/level/theme.h"

typedef struct SeasonStyle {
    Climate climate;
    // The ground under a cone is drawn this many 256ths of the way to a dark colour before it is
    // tinted, so that the cone shows however pale the ground is.
    Colour cone_shadow;
    uint8_t cone_dimming;
    float lamp_glow; // how much brighter lamplight is than the ground, whose hue may be alike
    double keyline;  // the opacity of a dark edge round pale rings and dots
} SeasonStyle;

typedef struct SkyStyle {
    const Grading *grade; // of the scenery, or NULL for the moonlight that it is painted in
    Colour gloom;         // tints what is out of sight
    Colour glint;         // on water
    Fog fog;
} SkyStyle;

extern const SeasonStyle SEASON_STYLES[SEASON_COUNT];
extern const SkyStyle SKY_STYLES[SKY_COUNT];

// A line over a dark edge must be more opaque, or the two would cancel out.
static inline double opacity_over_keyline(double opacity, double keyline) {
    return real_min(opacity * (1 + keyline), 1);
}

#define COLOUR_KEYLINE ((Colour){14, 26, 58})
#define KEYLINE_WIDTH 0.022 // in hexes
