// Walls, floors and roofs, worked out point by point. `uv` runs from 0 to 1 across a picture.
#pragma once

#include "engine/terrain/materials.h"
#include "game/art/block_types.h"
#include "game/level/theme.h"
#include "tools/art/palette.h"
#include "tools/art/pattern.h"

// Snow by night, where it lies on something that stands up.
#define LYING_SNOW ((Palette){{128, 148, 190}, {206, 218, 242}})

// A point on a block's top or face. engine/painter/block.h says how a skin is laid out.
typedef struct SkinPoint {
    uint32_t seed;
    Season season;
    Vec uv;
    bool on_top;
    double along; // in blocks
    double down;  // from 0 to 1, across the top or down the face
} SkinPoint;

// In skins.c.
Colour stone_skin(BlockPart part, SkinPoint point);
Colour chimney_skin(SkinPoint point);

// In wall_skins.c. Where a season has no skin of its own, the game uses summer's.
bool wall_has_skin(Season season, WallMaterial material, BlockPart part);
Pixel wall_skin(WallMaterial material, BlockPart part, SkinPoint point);

// In floors.c.
Pixel floor_pixel(FloorPicture picture, Season season, uint32_t seed, Vec uv);

// In roofs.c.
Pixel roof_pixel(RoofStyle style, RoofPicture picture, Season season, uint32_t seed, Vec uv);
Pixel roof_sheet_pixel(RoofSheet sheet, Season season, uint32_t seed, Vec uv);

// A colour that covers a share of the pixel, from 0 to 1.
static inline Pixel pixel_covering(Colour colour, double share) {
    return pixel_between(0, pixel_of(colour), (unsigned)(real_clamp(share, 0, 1) * 256));
}

// From -1 to 1 across each whole number's span.
static inline double across_piece(double at) {
    return 2 * (at - floor(at)) - 1;
}

// From 1 within `half` of a line to 0 just outside it.
static inline double on_line(double distance, double half, double soft) {
    return real_ease(half + soft, half - soft, fabs(distance));
}
