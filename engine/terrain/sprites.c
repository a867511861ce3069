#include "engine/terrain/sprites.h"

const SpriteType SPRITE_TYPES[SPRITE_COUNT] = {
    [SPRITE_PINE] = {"pine", 0.95, 1.65, 0.1},
    [SPRITE_FIR] = {"fir", 0.85, 1.5, 0.1},
    [SPRITE_SPRUCE] = {"spruce", 0.8, 1.6, 0.1},
    [SPRITE_OAK] = {"oak", 1.25, 1.5, 0.15},
    [SPRITE_BEECH] = {"beech", 1.05, 1.4, 0.12},
    [SPRITE_MAPLE] = {"maple", 1.05, 1.35, 0.12},
    [SPRITE_BUSH] = {"bush", 1.0, 0.85, 0.25},
    [SPRITE_BRAMBLE] = {"bramble", 0.95, 0.8, 0.25},
    [SPRITE_REEDS] = {"reeds", 0.45, 0.45, 0.05},
    [SPRITE_SEDGE] = {"sedge", 0.45, 0.4, 0.05},
    [SPRITE_TUFT] = {"tuft", 0.2, 0.15, 0.02},
    [SPRITE_FLOWERS] = {"flowers", 0.25, 0.2, 0.02},
    [SPRITE_BOULDER] = {"boulder", 0.85, 0.8, 0.28},
    [SPRITE_CRAG] = {"crag", 0.85, 1.0, 0.28},
    [SPRITE_MASONRY] = {"masonry", 1.1, 1.6, 0.62},
    [SPRITE_LAMP] = {"lamp", 0.35, 1.0, 0.06},
    [SPRITE_LOOT] = {"loot", 0.65, 0.6, 0.16},
    [SPRITE_KEY] = {"key", 0.5, 0.3, 0.1},
};

double sprite_variant_size(int variant) {
    return 1 - 0.14 * (variant % SPRITE_SIZES);
}

void sprite_draw(const Sprites *sprites, const Image *to, SpriteId id, int variant, Vec pivot,
                 Shade shade) {
    const Image *image = &sprites->images[id][variant];
    const double foot = SPRITE_TYPES[id].foot * sprite_variant_size(variant) * sprites->scale;
    // The pivot is rounded by itself, so that a sprite keeps its pixel as the camera moves.
    image_draw(to, image, real_floor(pivot.x) - image->width / 2,
               real_floor(pivot.y) + (int)(foot + 0.5) - image->height, shade);
}
