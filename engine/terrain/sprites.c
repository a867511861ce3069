#include "engine/terrain/sprites.h"

const SpriteType SPRITE_TYPES[SPRITE_COUNT] = {
    [SPRITE_PINE] = {"pine", 1.05, 1.75, 0.1, true},
    [SPRITE_FIR] = {"fir", 0.95, 1.55, 0.1, true},
    [SPRITE_SPRUCE] = {"spruce", 0.9, 1.7, 0.1, true},
    [SPRITE_OAK] = {"oak", 1.4, 1.55, 0.15, true},
    [SPRITE_BEECH] = {"beech", 1.2, 1.45, 0.12, true},
    [SPRITE_BIRCH] = {"birch", 1.0, 1.6, 0.12, true},
    [SPRITE_MAPLE] = {"maple", 1.2, 1.4, 0.12, true},
    [SPRITE_BUSH] = {"bush", 1.0, 0.85, 0.25, true},
    [SPRITE_BRAMBLE] = {"bramble", 0.95, 0.8, 0.25, true},
    [SPRITE_REEDS] = {"reeds", 0.5, 0.5, 0.05, true},
    [SPRITE_SEDGE] = {"sedge", 0.5, 0.42, 0.05, true},
    [SPRITE_TUFT] = {"tuft", 0.22, 0.16, 0.02, true},
    [SPRITE_FERN] = {"fern", 0.34, 0.2, 0.04, true},
    [SPRITE_FLOWERS] = {"flowers", 0.26, 0.2, 0.02, true},
    [SPRITE_BOULDER] = {"boulder", 0.9, 0.82, 0.28, true},
    [SPRITE_CRAG] = {"crag", 0.9, 1.1, 0.28, true},
    [SPRITE_MASONRY] = {"masonry", 1.1, 1.6, 0.62, false},
};

double sprite_variant_size(int variant) {
    return 1 - 0.14 * (variant % SPRITE_SIZES);
}

Rect atlas_place(const Atlas *atlas, int id, int variant, Vec pivot) {
    const Image *image = &atlas->sprites[id][variant].image;
    const double foot = atlas->types[id].foot * sprite_variant_size(variant) * atlas->scale;
    // The pivot is rounded by itself, so that a sprite keeps its pixel as the camera moves.
    return rect_shift(image_bounds(image), real_floor(pivot.x) - image->width / 2,
                      real_floor(pivot.y) + (int)(foot + 0.5) - image->height);
}

void atlas_draw(const Atlas *atlas, const Image *to, int id, int variant, Vec pivot, Shade shade) {
    const Rect place = atlas_place(atlas, id, variant, pivot);
    sprite_draw(to, &atlas->sprites[id][variant], place.left, place.top, shade);
}
