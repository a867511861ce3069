#include "game/view/art.h"

#include "engine/platform/picture.h"

static Image stand_in(Arena *arena) {
    enum { SIZE = 32, SQUARE = 8 };
    const Image image = image_new(arena, SIZE, SIZE);
    for (int i = 0; i < SIZE * SIZE; i++) {
        image.pixels[i] = (i % SIZE / SQUARE + i / SIZE / SQUARE) % 2 ? 0xFFFF00FFU : 0xFF202020U;
    }
    return image;
}

static Font *load_font(Arena *arena, const char *path, Report *report) {
    const char *failure = NULL;
    Font *font = font_load(arena, path, &failure);
    if (!font) {
        report_file_error(report, path, "cannot read this font: %s", failure);
        report_suggest(report, "install it again, or run CMake again to find another");
    }
    return font;
}

const Art *art_load(Arena *arena, const char *assets_folder, Report *report) {
    Art *art = ARENA_NEW(arena, Art, 1);
    for (int id = 0; id < SPRITE_COUNT; id++) {
        const char *path =
            arena_printf(arena, "%s/sprites/%s.png", assets_folder, SPRITE_TYPES[id].name);
        const char *failure = picture_load(arena, path, &art->originals[id]);
        if (failure) {
            report_file_error(report, path, "cannot read this picture: %s", failure);
            report_suggest(report, "a chequered stand-in takes its place");
            art->originals[id] = stand_in(arena);
        }
    }
    Font *title = load_font(arena, NIGHTJAR_TITLE_FONT, report);
    Font *text = load_font(arena, NIGHTJAR_TEXT_FONT, report);
    art->title_font = title ? title : text;
    art->text_font = text ? text : title;
    return art->text_font ? art : NULL;
}

static Image mirrored(Arena *arena, const Image *image) {
    const Image mirror = image_new(arena, image->width, image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            image_row(&mirror, y)[x] = image_row(image, y)[image->width - 1 - x];
        }
    }
    return mirror;
}

const Sprites *art_scale(Arena *arena, const Art *art, int scale) {
    Sprites *sprites = ARENA_NEW(arena, Sprites, 1);
    sprites->scale = scale;
    for (int id = 0; id < SPRITE_COUNT; id++) {
        for (int variant = 0; variant < SPRITE_SIZES; variant++) {
            const double size = sprite_variant_size(variant) * scale;
            const Image image =
                picture_resize(arena, &art->originals[id], (int)ceil(SPRITE_TYPES[id].width * size),
                               (int)ceil(SPRITE_TYPES[id].height * size));
            sprites->images[id][variant] = image;
            sprites->images[id][variant + SPRITE_SIZES] = mirrored(arena, &image);
        }
    }
    return sprites;
}
