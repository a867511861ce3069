#include "game/art/atlas.h"

#include "engine/platform/png_file.h"

// The moon's light at a quad's two bottom corners. At the top ones it is 1.
#define LIGHT_BOTTOM_LEFT 0.2
#define LIGHT_BOTTOM_RIGHT 1.8

static int variants_of(const SpriteType *type) {
    return type->grows ? SPRITE_VARIANTS : 1;
}

static Rect size_of(const SpriteType *type, int variant, int scale) {
    const double size = sprite_variant_size(variant) * scale;
    return (Rect){0, 0, (int)ceil(type->width * size), (int)ceil(type->height * size)};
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

typedef struct AtlasPainting {
    Loop loop; // once for each sprite
    const Atlas *atlas;
    const Art *art;
} AtlasPainting;

static void paint_variants(const Loop *loop, int id) {
    const Atlas *atlas = ((const AtlasPainting *)loop)->atlas;
    const Art *art = ((const AtlasPainting *)loop)->art;
    const SpriteType *type = &atlas->types[id];
    for (int size = 0; size < int_min(variants_of(type), SPRITE_SIZES); size++) {
        Arena scratch = {0};
        const Rect bounds = size_of(type, size, atlas->scale);
        const Image plain = image_new(&scratch, bounds.right, bounds.bottom);
        picture_resize(&plain, texture_level(&art->sprites[id], 1.2 * plain.width));
        for (int variant = size; variant < variants_of(type); variant += SPRITE_SIZES) {
            const Sprite *sprite = &atlas->sprites[id][variant];
            if (type->grows) {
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
    const SpriteTable *table = &art->sprite_table;
    Rect places[MOST_SPRITES * SPRITE_VARIANTS];
    int count = 0;
    // The sheet is a strip as wide as the widest, so that a sprite's rows lie close in memory.
    int width = 0;
    for (int id = 0; id < table->count; id++) {
        const SpriteType *type = &table->types[id];
        for (int variant = 0; variant < variants_of(type); variant++) {
            places[count] = size_of(type, variant, scale);
            places[count].right += SPRITE_GROUP;
            width = int_max(width, places[count++].right);
        }
    }
    Atlas *atlas = ARENA_NEW(arena, Atlas, 1);
    atlas->scale = scale;
    atlas->types = table->types;
    atlas->sprites = ARENA_NEW(arena, SpriteVariants, table->count);
    atlas->sheet = image_new(arena, width, picture_pack(places, count, width, most_height));

    const Rect *next = places;
    for (int id = 0; id < table->count; id++) {
        const SpriteType *type = &table->types[id];
        for (int variant = 0; variant < variants_of(type); variant++) {
            Rect place = *next++;
            if (!rect_is_empty(place)) {
                place.right -= SPRITE_GROUP;
                atlas->sprites[id][variant] =
                    (Sprite){image_part(&atlas->sheet, place),
                             ARENA_NEW(arena, SpriteRun, place.bottom - place.top)};
            } else if (!warned->has[id]) {
                warned->has[id] = true;
                report_file_warning(report, art->folder,
                                    "the sprite '%s' has no room in the atlas, and is left out",
                                    type->name);
            }
        }
    }
    AtlasPainting painting = {{.body = paint_variants, .count = table->count}, atlas, art};
    loop_run(art->workers, &painting.loop);
    return atlas;
}
