#include "engine/painter/painter_internal.h"

#include "engine/terrain/chunks.h"

#include <assert.h>
#include <string.h>

static Stencil stencil_new(Arena *arena, int width, int height) {
    return (Stencil){ARENA_NEW(arena, uint8_t, width * height), .width = width};
}

void stencil_clear(Stencil *stencil) {
    const Rect area = stencil->marked;
    for (int y = area.top; y < area.bottom; y++) {
        memset(stencil_at(stencil, area.left, y), 0, (size_t)(area.right - area.left));
    }
    stencil->marked = (Rect){0};
}

void stencil_mark(Stencil *stencil, Rect area) {
    stencil->marked = rect_union(stencil->marked, area);
}

Painter painter_new(Arena *arena, int width, int height, int scale, BlockCache *blocks) {
    Painter painter = {.blocks = blocks,
                       .sight = mask_new(arena, width, height),
                       .lit = stencil_new(arena, width, height),
                       .hiding = stencil_new(arena, width, height),
                       .outline = mask_new(arena, width + 2 * CONE_RIM, height + 2 * CONE_RIM),
                       .inner = mask_new(arena, width + 2 * CONE_RIM, height + 2 * CONE_RIM),
                       .tints = ARENA_NEW(arena, uint8_t, width)};
    make_stripes(&painter, arena, width, scale);
    return painter;
}

static void paint_shape(const DrawItem *item, double opacity, const Image *picture) {
    if (item->kind == DRAW_CAPSULE) {
        const Capsule capsule = {item->at, item->capsule.end, item->capsule.radius,
                                 item->capsule.end_radius};
        paint_capsule(picture, capsule, item->colour, opacity, item->capsule.relief);
    } else if (item->kind == DRAW_BLOT) {
        paint_blot(picture, item->at, item->radii, item->colour, opacity);
    } else {
        assert(item->kind == DRAW_RING && "sprites and blocks need painter_paint_batch");
        paint_ring(picture, item->at, item->ring.radius, item->ring.width, item->colour, opacity);
    }
}

void painter_paint_shapes(const DrawBatch *batch, const Image *picture) {
    for (int i = 0; i < batch->items.count; i++) {
        paint_shape(&batch->items.items[i], batch->items.items[i].opacity, picture);
    }
}

static double opacity_of(const Painter *painter, const DrawItem *item) {
    if (item->dimming == 0) {
        return item->opacity;
    }
    const Mask *sight = &painter->sight;
    const uint8_t seen =
        *mask_at(sight, int_clamp(real_floor(item->at.x), 0, sight->bounds.right - 1),
                 int_clamp(real_floor(item->at.y), 0, sight->bounds.bottom - 1));
    return item->opacity * real_mix(1 - item->dimming, 1, seen / 255.0);
}

void painter_paint_batch(const Painter *painter, const Atlas *atlas, const DrawBatch *batch,
                         const Image *picture) {
    for (int i = 0; i < batch->items.count; i++) {
        const DrawItem *item = &batch->items.items[i];
        const double opacity = opacity_of(painter, item);
        if (item->kind == DRAW_SPRITE) {
            atlas_draw(atlas, picture, item->sprite.id, item->sprite.variant, item->at,
                       (Shade){item->sprite.exposure, opacity, item->colour});
        } else if (item->kind == DRAW_BLOCK) {
            block_draw(painter->blocks, picture, item->block.block, item->at,
                       (Shade){item->block.exposure, opacity, item->colour});
        } else if (item->kind == DRAW_PICTURE) {
            const DrawPicture *own = &item->picture.picture;
            sprite_draw_masked(picture, own->sprite, own->left, own->top,
                               (SpriteMask){own->mask, own->mask_stride},
                               (Shade){item->picture.exposure, opacity, item->colour});
        } else {
            paint_shape(item, opacity, picture);
        }
    }
}

void painter_paint_ground(Painter *painter, const DrawList *list, const Image *picture,
                          const Image *backdrop) {
    assert(list->flat.dimming == 0 && "the flat batch is darkened with the ground");
    chunks_draw_ground(list->chunks, list->view, picture, backdrop);
    water_paint(list->ripples, list->chunks, list->view, picture, list->water_seconds);
    painter_paint_batch(painter, list->atlas, &list->flat, picture);
    paint_lights(painter, list, picture);
    paint_darkness(painter, list, picture);
}

void painter_paint_above(Painter *painter, const DrawList *list, const Image *picture) {
    paint_cones(painter, list, picture);
    painter_paint_batch(painter, list->atlas, &list->above, picture);
}
