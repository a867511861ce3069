// The sprites of the plants and rocks that stand on the terrain, and the atlas that sprites are
// drawn from.
#pragma once

#include "engine/raster/sprite.h"

typedef enum SpriteId {
    SPRITE_PINE,
    SPRITE_FIR,
    SPRITE_SPRUCE,
    SPRITE_OAK,
    SPRITE_BEECH,
    SPRITE_BIRCH,
    SPRITE_MAPLE,
    SPRITE_BUSH,
    SPRITE_BRAMBLE,
    SPRITE_REEDS,
    SPRITE_SEDGE,
    SPRITE_TUFT,
    SPRITE_FERN,
    SPRITE_FLOWERS,
    SPRITE_BOULDER,
    SPRITE_CRAG,
    SPRITE_MASONRY,
    SPRITE_COUNT,
} SpriteId;

// A sprite that grows comes in a few sizes, each as it is and mirrored. Variant 0 is as it is.
enum { SPRITE_SIZES = 3, SPRITE_VARIANTS = 2 * SPRITE_SIZES };

// In hexes. The pivot, where it meets the ground, is centred and `foot` above the bottom edge.
typedef struct SpriteType {
    const char *name;
    double width, height, foot;
    bool grows; // it has variants, and its picture is lit only from above: the atlas adds the moon
} SpriteType;

extern const SpriteType SPRITE_TYPES[SPRITE_COUNT];

typedef Sprite SpriteVariants[SPRITE_VARIANTS];

// Every variant at one scale, packed into one image and ready to draw pixel for pixel. It numbers
// the terrain's sprites by SpriteId, and may have any others after those.
typedef struct Atlas {
    int scale; // pixels to a hex
    Image sheet;
    const SpriteType *types;
    SpriteVariants *sprites; // empty where one is missing
} Atlas;

// How large a variant is beside variant 0.
double sprite_variant_size(int variant);

// The pixels that a sprite takes, with its pivot at a position in pixels.
Rect atlas_place(const Atlas *atlas, int id, int variant, Vec pivot);

// Draws it there.
void atlas_draw(const Atlas *atlas, const Image *to, int id, int variant, Vec pivot, Shade shade);
