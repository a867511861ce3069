// The items of a batch: where each lies, what it hides, and painting it.
#include "engine/painter/painter_internal.h"

#include <assert.h>

static bool is_shape(const DrawItem *item) {
    return item->kind == DRAW_CAPSULE || item->kind == DRAW_BLOT || item->kind == DRAW_RING ||
           item->kind == DRAW_PUFF;
}

// The image's top left is at `corner` in the picture.
static void paint_shape(const DrawItem *item, double opacity, const Image *image, Vec corner) {
    const Vec at = vec_sub(snapped(item->at), corner);
    if (item->kind == DRAW_CAPSULE) {
        const Capsule capsule = {at, vec_sub(snapped(item->capsule.end), corner),
                                 item->capsule.radius, item->capsule.end_radius};
        paint_capsule(image, capsule, item->colour, opacity, item->capsule.relief);
    } else if (item->kind == DRAW_BLOT) {
        paint_blot(image, at, item->radii, item->colour, opacity);
    } else if (item->kind == DRAW_PUFF) {
        paint_puff(image, (Puff){at, item->puff.radius, item->puff.turn, item->puff.softness},
                   item->colour, opacity);
    } else {
        assert(item->kind == DRAW_RING && "polygons, sprites and blocks need a painter");
        paint_ring(image, at, item->ring.radius, item->ring.width, item->colour, opacity);
    }
}

void painter_paint_shapes(const DrawBatch *batch, const Image *picture) {
    for (int i = 0; i < batch->items.count; i++) {
        paint_shape(&batch->items.items[i], batch->items.items[i].opacity, picture, (Vec){0, 0});
    }
}

static void measure_shape(Stamp *stamp, Viewport view) {
    const DrawItem *item = stamp->item;
    const Vec origin = {view.pixels.left, view.pixels.top};
    const Vec at = snapped(item->at);
    Digest digest = digest_vec(digest_add(0, item->kind), vec_add(at, origin));
    if (item->kind == DRAW_CAPSULE) {
        const Vec ends[] = {at, snapped(item->capsule.end)};
        const Vec radii = {item->capsule.radius, item->capsule.end_radius};
        stamp->bounds = rect_around(ends, 2, real_max(radii.x, radii.y) + 0.5);
        digest = digest_vec(digest_vec(digest, vec_add(ends[1], origin)), radii);
        digest = digest_real(digest, item->capsule.relief);
    } else if (item->kind == DRAW_BLOT) {
        const Vec corners[] = {vec_sub(at, item->radii), vec_add(at, item->radii)};
        stamp->bounds = rect_around(corners, 2, 0);
        digest = digest_vec(digest, item->radii);
    } else if (item->kind == DRAW_PUFF) {
        stamp->bounds = rect_around(&at, 1, item->puff.radius);
        digest = digest_vec(digest, (Vec){item->puff.radius, item->puff.turn});
        digest = digest_real(digest, item->puff.softness);
    } else {
        stamp->bounds = rect_around(&at, 1, item->ring.radius + item->ring.width);
        digest = digest_vec(digest, (Vec){item->ring.radius, item->ring.width});
    }
    stamp->digest = digest_real(digest_colour(digest, item->colour), stamp->opacity);
}

static void find_sprite(Stamp *stamp, const Plan *plan, BlockCache *blocks) {
    const DrawItem *item = stamp->item;
    const DrawList *list = plan->list;
    ShadedSprite *sprite = &stamp->sprite;
    Shade shade = {.opacity = stamp->opacity, .tint = item->colour};
    Digest digest = digest_add(0, item->kind);
    if (item->kind == DRAW_SPRITE) {
        shade.exposure = item->sprite.exposure;
        sprite->sprite = &list->atlas->sprites[item->sprite.id][item->sprite.variant];
        stamp->bounds = atlas_place(list->atlas, item->sprite.id, item->sprite.variant, item->at);
        digest = digest_pair(digest, item->sprite.id, item->sprite.variant);
    } else if (item->kind == DRAW_BLOCK) {
        shade.exposure = item->block.exposure;
        stamp->bounds = block_bounds(blocks, item->block.block, item->at);
        if (!rect_is_empty(rect_intersect(rect_grow(plan->picture, TILE_SIDE), stamp->bounds))) {
            sprite->sprite = block_sprite(blocks, item->block.block);
        }
        digest = digest_add(digest, block_key(blocks, item->block.block));
    } else {
        const DrawPicture *picture = &item->picture.picture;
        shade.exposure = item->picture.exposure;
        sprite->sprite = picture->sprite;
        sprite->mask = (SpriteMask){picture->mask, picture->mask_stride};
        stamp->bounds =
            rect_shift(image_bounds(&picture->sprite->image), picture->left, picture->top);
        digest = digest_add(digest_add(digest, (uintptr_t)picture->sprite->image.pixels),
                            picture->version);
        digest = digest_pair(digest, picture->sprite->image.width, picture->sprite->image.height);
    }
    sprite->shade = sprite_shade(shade);
    for (int i = 0; i < COUNT_OF(sprite->shade.own); i++) {
        digest = digest_pair(digest, sprite->shade.own[i], sprite->shade.grey[i]);
    }
    stamp->digest = digest_pair(digest_add(digest, sprite->shade.opacity),
                                stamp->bounds.left + list->view.pixels.left,
                                stamp->bounds.top + list->view.pixels.top);
}

Stamp stamp_of(const Plan *plan, BlockCache *blocks, const DrawItem *item) {
    Stamp stamp = {item, .opacity = item->opacity};
    if (item->dimming != 0) {
        stamp.opacity *= real_mix(1 - item->dimming, 1, sight_at(plan, item->at));
    }
    if (stamp.opacity <= 0) {
        return stamp;
    }
    if (is_shape(item)) {
        measure_shape(&stamp, plan->list->view);
    } else if (item->kind == DRAW_POLYGON) {
        stamp.bounds = item->polygon.bounds;
        stamp.digest = digest_real(digest_colour(DRAW_POLYGON, item->colour), stamp.opacity);
    } else {
        find_sprite(&stamp, plan, blocks);
    }
    return stamp;
}

// The part of a stamp's sprite that is in a tile.
static Rect part_in(const PixelTile *tile, const Stamp *stamp) {
    return rect_shift(rect_intersect(tile->area, stamp->bounds), -stamp->bounds.left,
                      -stamp->bounds.top);
}

// How much of that part its mask shows.
VECTOR_LOOP static Overlap mask_overlap(SpriteMask mask, Rect part) {
    if (!mask.shown) {
        return OVERLAP_ALL;
    }
    uint8_t in_all = UINT8_MAX;
    uint8_t in_any = 0;
    for (int y = part.top; y < part.bottom; y++) {
        const uint8_t *row = mask.shown + (ptrdiff_t)y * mask.stride;
        for (int x = part.left; x < part.right; x++) {
            in_all &= row[x];
            in_any |= row[x];
        }
    }
    if (in_any == 0) {
        return OVERLAP_NONE;
    }
    return in_all == UINT8_MAX ? OVERLAP_ALL : OVERLAP_SOME;
}

static Digest mask_digest(SpriteMask mask, Rect part, Digest digest) {
    for (int y = part.top; y < part.bottom; y++) {
        uint64_t words[TILE_SIDE / sizeof(uint64_t)] = {0};
        memcpy(words, mask.shown + (ptrdiff_t)y * mask.stride + part.left,
               (size_t)(part.right - part.left));
        for (int i = 0; i < COUNT_OF(words); i++) {
            digest = digest_add(digest, words[i]);
        }
    }
    return digest;
}

// How much of a stamp is to be drawn in a tile, as far as is quick to tell.
static Overlap stamp_overlap(const PixelTile *tile, const Stamp *stamp) {
    const DrawItem *item = stamp->item;
    if (item->kind == DRAW_RING) {
        const Vec centre = tile_point(tile, item->at);
        const double reach = item->ring.width / 2 + 1;
        const bool misses = circle_overlap(centre, item->ring.radius - reach) == OVERLAP_ALL ||
                            circle_overlap(centre, item->ring.radius + reach) == OVERLAP_NONE;
        return misses ? OVERLAP_NONE : OVERLAP_ALL;
    }
    return stamp->sprite.mask.shown ? mask_overlap(stamp->sprite.mask, part_in(tile, stamp))
                                    : OVERLAP_ALL;
}

bool stamps_cull(const PixelTile *tile, Members *stamps) {
    for (int i = stamps->count - 1; i >= 0; i--) {
        const Stamp *stamp = &tile->plan->stamps.items[stamps->items[i]];
        const Rect part = part_in(tile, stamp);
        if (stamp->item->kind != DRAW_BLOCK && stamp->sprite.sprite && stamp->opacity >= 1 &&
            rect_area(part) == TILE_PIXELS && sprite_is_opaque(stamp->sprite.sprite, part) &&
            stamp_overlap(tile, stamp) == OVERLAP_ALL) {
            *stamps = (Members){stamps->items + i, stamps->count - i};
            return true;
        }
    }
    return false;
}

Digest stamps_digest(const PixelTile *tile, Members stamps, Digest digest) {
    for (int i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &tile->plan->stamps.items[stamps.items[i]];
        const Overlap overlap = stamp_overlap(tile, stamp);
        if (overlap != OVERLAP_NONE) {
            digest = digest_add(digest, stamp->digest);
        }
        if (stamp->item->kind == DRAW_POLYGON) {
            region_overlap(tile, stamp->region, &digest);
        } else if (overlap == OVERLAP_SOME) {
            digest = mask_digest(stamp->sprite.mask, part_in(tile, stamp), digest);
        }
    }
    return digest_add(digest, 0);
}

static ShadedSprite sprite_of(const Plan *plan, Scratch *scratch, const Stamp *stamp) {
    ShadedSprite sprite = stamp->sprite;
    if (!sprite.sprite) {
        sprite.sprite = block_paint(plan->blocks, &scratch->block, stamp->item->block.block);
    }
    return sprite;
}

static void fill_polygon(const PixelTile *tile, const Stamp *stamp) {
    const uint8_t *coverage = region_coverage(tile, stamp->region);
    if (coverage) {
        paint_stencil(&tile->image, image_bounds(&tile->image), coverage, TILE_SIDE,
                      stamp->item->colour, stamp->opacity);
    }
}

void stamps_paint(const PixelTile *tile, Members stamps) {
    const Rect area = tile->area;
    for (int i = 0; i < stamps.count; i++) {
        const Stamp *stamp = &tile->plan->stamps.items[stamps.items[i]];
        const Overlap overlap = stamp_overlap(tile, stamp);
        if (overlap == OVERLAP_NONE) {
            continue;
        }
        if (is_shape(stamp->item)) {
            paint_shape(stamp->item, stamp->opacity, &tile->image, (Vec){area.left, area.top});
        } else if (stamp->item->kind == DRAW_POLYGON) {
            fill_polygon(tile, stamp);
        } else {
            ShadedSprite sprite = sprite_of(tile->plan, tile->scratch, stamp);
            sprite.mask.shown = overlap == OVERLAP_SOME ? sprite.mask.shown : NULL;
            sprite_draw_shaded(&tile->image, &sprite, stamp->bounds.left - area.left,
                               stamp->bounds.top - area.top, ROWS_PADDED);
        }
    }
}

void stamps_paint_fleeting(const Plan *plan, Scratch *scratch, const Image *picture, Rect area) {
    const Image part = image_part(picture, area);
    for (int i = plan->first_fleeting; i < plan->stamps.count; i++) {
        const Stamp *stamp = &plan->stamps.items[i];
        if (rect_is_empty(rect_intersect(area, stamp->bounds))) {
            continue;
        }
        if (is_shape(stamp->item)) {
            paint_shape(stamp->item, stamp->opacity, &part, (Vec){area.left, area.top});
        } else {
            const ShadedSprite sprite = sprite_of(plan, scratch, stamp);
            sprite_draw_shaded(&part, &sprite, stamp->bounds.left - area.left,
                               stamp->bounds.top - area.top, ROWS_EXACT);
        }
    }
}
