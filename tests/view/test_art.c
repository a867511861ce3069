#include "tests/support.h"

#include "engine/platform/png_file.h"
#include "game/art/atlas.h"

TEST(a_missing_folder_gives_one_message_and_visible_stand_ins) {
    Report report = {0};
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/no-such-folder", NULL, &report);
    assert_int_equal(report.error_count, 1);
    assert_contains(report_to_string(arena, &report), "no-such-folder: error: cannot find");
    assert_int_equal(art->sprites[SPRITE_OAK].levels[0].pixels[8], 0xFFFF00FFU);
    assert_int_equal(art->materials.stamps[TERRAIN_GRASS][STAMP_DIFFUSE].levels[0].pixels[8],
                     0xFFFF00FFU);
}

static void check_look(Arena *arena, const SpriteTable *table, const ThingLook *look) {
    if (!look->sprite) {
        return;
    }
    const char *path =
        arena_printf(arena, NIGHTJAR_SOURCE_DIR "/assets/sprites/%s.png", look->sprite);
    Image image;
    if (picture_load(arena, path, &image)) {
        fail_msg(
            "there is no %s: add a recipe to tools/art/things.c, and run `nightjar-art assets`",
            path);
    }
    const SpriteType *type = &table->types[sprite_table_find(table, look->sprite)];
    if (type->width != look->width / 1000.0 || type->height != look->height / 1000.0 ||
        type->foot != look->foot / 1000.0) {
        fail_msg("the sprite '%s' is given two sizes: give each size its own name", look->sprite);
    }
    for (int i = 0; i < image.width * image.height; i++) {
        const bool is_inside =
            rect_contains(rect_grow(image_bounds(&image), -1), i % image.width, i / image.width);
        if (!is_inside && image.pixels[i] >> 24 > 128) {
            fail_msg("%s is cut off at its edge: give it more room", path);
        }
    }
    if (fabs(image.width / type->width * type->height - image.height) > 2) {
        fail_msg("%s is not the shape that things.c gives it: run `nightjar-art assets`", path);
    }
}

TEST(every_thing_has_its_pictures) {
    const SpriteTable table = sprite_table_make();
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        if (kind != THING_DOOR && !type->states[0].look.sprite) {
            fail_msg("a %s would be invisible: give it a look in things.c", type->keyword);
        }
        check_look(arena, &table, &type->states[0].look);
        check_look(arena, &table, &type->states[1].look);
        check_look(arena, &table, &type->lock);
        const ThingStyles styles = thing_styles((ThingKind)kind);
        for (int i = 0; i < styles.count; i++) {
            if (i > 0 && !styles.items[i].looks[0].sprite) {
                fail_msg("'%s' has no look of its own in thing_styles.c", styles.items[i].name);
            }
            check_look(arena, &table, &styles.items[i].looks[0]);
            check_look(arena, &table, &styles.items[i].looks[1]);
        }
    }
}

TEST(every_sprite_has_a_place_of_its_own_in_one_atlas_at_any_scale) {
    const Art *art = shared_resources(arena).art;
    static const int SCALES[] = {4, 60, 148};
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        Report report = {0};
        SpriteSet warned = {0};
        const Atlas *atlas = atlas_build(arena, art, SCALES[i], 65535, &warned, &report);
        assert_int_equal(report.warning_count, 0);
        bool *taken = ARENA_NEW(arena, bool, atlas->sheet.width * atlas->sheet.height);
        for (int j = 0; j < art->sprite_table.count * SPRITE_VARIANTS; j++) {
            const int id = j / SPRITE_VARIANTS;
            const Image *image = &atlas->sprites[id][j % SPRITE_VARIANTS].image;
            assert_int_equal(image->width > 0, j % SPRITE_VARIANTS == 0 || atlas->types[id].grows);
            for (int k = 0; k < image->width * image->height; k++) {
                bool *pixel = &taken[image_row(image, k / image->width) + k % image->width -
                                     atlas->sheet.pixels];
                assert_false(*pixel);
                *pixel = true;
            }
        }
    }
}

TEST(a_plant_is_shaded_at_its_bottom_left_and_lit_at_its_bottom_right_flipped_or_not) {
    Art art = *shared_resources(arena).art;
    const Image grey = image_new(arena, 8, 8);
    image_fill(&grey, 0xFF646464U);
    art.sprites[SPRITE_OAK] = texture_new(arena, &grey);
    const Atlas *atlas = atlas_build(arena, &art, 60, 65535, &(SpriteSet){0}, &(Report){0});
    for (int variant = 0; variant < SPRITE_VARIANTS; variant += SPRITE_SIZES) {
        const Image *image = &atlas->sprites[SPRITE_OAK][variant].image;
        const Pixel *bottom = image_row(image, image->height - 1);
        assert_near(colour_of(image->pixels[0]).g, 100, 3);
        assert_near(colour_of(bottom[0]).g, 20, 3);
        assert_near(colour_of(bottom[image->width - 1]).g, 180, 3);
    }
}

TEST(a_sprite_missing_from_the_atlas_warns_once_and_is_skipped) {
    const Art *art = shared_resources(arena).art;
    Report report = {0};
    SpriteSet warned = {0};
    atlas_build(arena, art, 20, 30, &warned, &report);
    const int warnings = report.warning_count;
    const Atlas *atlas = atlas_build(arena, art, 20, 30, &warned, &report);
    assert_in_range(warnings, 1, art->sprite_table.count);
    assert_int_equal(report.warning_count, warnings);
    assert_contains(report_to_string(arena, &report), "the sprite 'pine' has no room in the atlas");

    const Image picture = image_new(arena, 64, 64);
    const Image blank = image_new(arena, 64, 64);
    atlas_draw(atlas, &picture, SPRITE_PINE, 0, (Vec){32, 50}, SHADE_PLAIN);
    assert_same_pixels(&blank, &picture);
}

TEST(a_sprite_is_clipped_at_every_edge_and_shaded_as_a_colour_would_be) {
    const Image sheet = image_new(arena, 11 + SPRITE_GROUP, 5);
    const Sprite sprite = {image_part(&sheet, (Rect){0, 0, 11, 5}), ARENA_NEW(arena, SpriteRun, 5)};
    image_fill(&sprite.image, 0xFFC86432U);
    sprite_trim(&sprite);
    const Shade shade = {0.3, 1, {300, 255, 200}};
    const Colour expected = colour_shade((Colour){200, 100, 50}, shade);
    for (int i = 0; i < 34 * 15; i++) {
        const Rect place = rect_shift(image_bounds(&sprite.image), i % 34 - 12, i / 34 - 6);
        const Image picture = image_new(arena, 21, 8);
        sprite_draw(&picture, &sprite, place.left, place.top, shade);
        for (int j = 0; j < 21 * 8; j++) {
            const bool covered = rect_contains(place, j % 21, j / 21);
            assert_near(colour_of(picture.pixels[j]).r, covered ? expected.r : 0, covered ? 2 : 0);
        }
    }
}

SUITE(CASE(a_missing_folder_gives_one_message_and_visible_stand_ins),
      CASE(every_thing_has_its_pictures),
      CASE(every_sprite_has_a_place_of_its_own_in_one_atlas_at_any_scale),
      CASE(a_plant_is_shaded_at_its_bottom_left_and_lit_at_its_bottom_right_flipped_or_not),
      CASE(a_sprite_missing_from_the_atlas_warns_once_and_is_skipped),
      CASE(a_sprite_is_clipped_at_every_edge_and_shaded_as_a_colour_would_be))
