// What a solid is made of: its colour, and the pattern on it.
#pragma once

#include "engine/raster/image.h"

typedef enum Grain {
    GRAIN_PLAIN,
    GRAIN_WOOD,
    GRAIN_BOARDS,
    GRAIN_STRAW,
    GRAIN_STONE,
    GRAIN_BRICKS,
    GRAIN_CLOTH,
    GRAIN_STRIPES,
    GRAIN_CHECKS,
    GRAIN_WICKER,
    GRAIN_LEAVES,
    GRAIN_METAL,
    GRAIN_WATER,
    GRAIN_UNLIT, // an ember or a hollow, which no light changes and no snow lies on
} Grain;

typedef struct Finish {
    Grain grain;
    Colour colour;
    Colour other; // of stripes and checks
    double lumps; // how far a curved surface is pushed out of true, in hexes
} Finish;

// `uv` is in hexes over the surface, with the grain running along the first.
Colour finish_colour(const Finish *finish, uint32_t seed, Vec uv);

static inline Finish finish_of(Grain grain, Colour colour) {
    return (Finish){grain, .colour = colour};
}

// Only loot is gold, and only the way into a hiding place is HOLLOW.
extern const Finish OAK, WALNUT, DEAL, DRIFTWOOD, BARK, OAK_BOARDS, WALNUT_BOARDS, DEAL_BOARDS;
extern const Finish STONE, DARK_STONE, MARBLE, ASHLAR, BRICK, SOOT, CLAY, SOIL;
extern const Finish LINEN, CANVAS, SACKING, CRIMSON, BLUE, GREEN, OCHRE, LEATHER, PAPER, ROPE;
extern const Finish IRON, STEEL, PEWTER, COPPER, GOLD;
extern const Finish STRAW, WICKER, LEAVES, WATER, BREAD, HOLLOW, EMBER;
