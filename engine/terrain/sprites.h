// The pictures in assets/sprites, and how large each stands in the world.
#pragma once

#include "engine/paint/image.h"

typedef enum SpriteId {
    SPRITE_PINE,
    SPRITE_FIR,
    SPRITE_SPRUCE,
    SPRITE_OAK,
    SPRITE_BEECH,
    SPRITE_MAPLE,
    SPRITE_BUSH,
    SPRITE_BRAMBLE,
    SPRITE_REEDS,
    SPRITE_SEDGE,
    SPRITE_TUFT,
    SPRITE_FLOWERS,
    SPRITE_BOULDER,
    SPRITE_CRAG,
    SPRITE_MASONRY,
    SPRITE_LAMP,
    SPRITE_LOOT,
    SPRITE_KEY,
    SPRITE_COUNT,
} SpriteId;

// Each sprite comes in a few sizes, each as it is and mirrored.
enum { SPRITE_SIZES = 3, SPRITE_VARIANTS = 2 * SPRITE_SIZES };

// In hexes. The pivot, where it meets the ground, is centred and `foot` above the bottom edge.
typedef struct SpriteType {
    const char *name;
    double width, height, foot;
} SpriteType;

extern const SpriteType SPRITE_TYPES[SPRITE_COUNT];

// Every variant at one scale, ready to draw pixel for pixel. Variant 0 is the sprite as it is.
typedef struct Sprites {
    int scale; // pixels to a hex
    Image images[SPRITE_COUNT][SPRITE_VARIANTS];
} Sprites;

// How large a variant is beside variant 0.
double sprite_variant_size(int variant);

// Draws a sprite with its pivot at a position in pixels.
void sprite_draw(const Sprites *sprites, const Image *to, SpriteId id, int variant, Vec pivot,
                 Shade shade);
