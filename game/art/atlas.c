#include "game/art/atlas.h"

#include "engine/platform/png_file.h"

#include <assert.h>

static_assert(SPRITE_COUNT <= 32, "a SpriteSet needs a bit for each");

// The moon's light at a quad's two bottom corners. At the top ones it is 1.
#define LIGHT_BOTTOM_LEFT 0.2
#define LIGHT_BOTTOM_RIGHT 1.8

// The sheet is a strip no wider than this many hexes, so that a sprite's rows lie close in memory.
#define STRIP_WIDTH 1.5

static int variants_of(int id) {
    return SPRITE_TYPES[id].grows ? SPRITE_VARIANTS : 1;
}

static Rect size_of(int id, int variant, int scale) {
    const double size = sprite_variant_size(variant) * scale;
    return (Rect){0, 0, (int)ceil(SPRITE_TYPES[id].width * size),
                  (int)ceil(SPRITE_TYPES[id].height * size)};
}

// The light goes on after the flip, so that every plant is lit from the same side.
static void copy_moonlit(const Image *to, const Image *from, bool flipped) {
    for (int y = 0; y < to->height; y++) {
        for (int x = 0; x < to->width; x++) {
            const Pixel pixel = image_row(from, y)[flipped ? to->width - 1 - x : x];
            const double bottom =
                real_mix(LIGHT_BOTTOM_LEFT, LIGHT_BOTTOM_RIGHT, (x + 0.5) / to->width);
            const double light = real_mix(1, bottom, (y + 0.5) / to->height);
            image_row(to, y)[x] =
                pixel_with_alpha(pixel_of(colour_scale(colour_of(pixel), light)), pixel >> 24);
        }
    }
}

static void paint_variants(const Atlas *atlas, const Art *art, int id) {
    for (int size = 0; size < int_min(variants_of(id), SPRITE_SIZES); size++) {
        Arena scratch = {0};
        const Rect bounds = size_of(id, size, atlas->scale);
        const Image plain = image_new(&scratch, bounds.right, bounds.bottom);
        picture_resize(&plain, texture_level(&art->sprites[id], 1.2 * plain.width));
        for (int variant = size; variant < variants_of(id); variant += SPRITE_SIZES) {
            const Sprite *sprite = &atlas->sprites[id][variant];
            if (SPRITE_TYPES[id].grows) {
                copy_moonlit(&sprite->image, &plain, variant >= SPRITE_SIZES);
            } else {
                image_copy(&sprite->image, &plain, 0, 0);
            }
            sprite_trim(sprite);
        }
        arena_free(&scratch);
    }
}

const Atlas *atlas_build(Arena *arena, const Art *art, int scale, int most_height,
                         SpriteSet *warned, Report *report) {
    Rect places[SPRITE_COUNT * SPRITE_VARIANTS];
    int count = 0;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        for (int variant = 0; variant < variants_of(id); variant++) {
            places[count] = size_of(id, variant, scale);
            places[count++].right += SPRITE_GROUP;
        }
    }
    const int width = (int)ceil(STRIP_WIDTH * scale) + SPRITE_GROUP;
    Atlas *atlas = ARENA_NEW(arena, Atlas, 1);
    atlas->scale = scale;
    atlas->sheet = image_new(arena, width, picture_pack(places, count, width, most_height));

    const Rect *next = places;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        for (int variant = 0; variant < variants_of(id); variant++) {
            Rect place = *next++;
            if (!rect_is_empty(place)) {
                place.right -= SPRITE_GROUP;
                atlas->sprites[id][variant] =
                    (Sprite){image_part(&atlas->sheet, place),
                             ARENA_NEW(arena, SpriteRun, place.bottom - place.top)};
            } else if (!(*warned >> id & 1)) {
                *warned |= 1U << id;
                report_file_warning(report, art->folder,
                                    "the sprite '%s' has no room in the atlas, and is left out",
                                    SPRITE_TYPES[id].name);
            }
        }
        paint_variants(atlas, art, id);
    }
    return atlas;
}
