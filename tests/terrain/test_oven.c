#include "tests/support.h"

#include "engine/terrain/bake.h"
#include "engine/terrain/oven.h"
#include "game/view/art.h"

enum { SCALE = 24, WIDTH = 300, HEIGHT = 200 };

static Land land_of(Arena *arena, const Level *level) {
    Report report = {0};
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/assets", &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return (Land){&level->map, level->seed, art_scale(arena, art, SCALE)};
}

TEST(chunks_meet_with_no_seam_wherever_the_camera_has_been) {
    const Land land = land_of(arena, level_of(arena, random_level_text(arena, 1)));
    const Image whole = image_new(arena, WIDTH, HEIGHT);
    const Image chunked = image_new(arena, WIDTH, HEIGHT);
    bake_ground(&land, &whole, -21, -13, bake_scratch_new(arena, WIDTH, SCALE));
    Oven *oven = oven_new(arena, &land, WIDTH, HEIGHT);
    oven_draw(oven, &chunked, 500, -400);
    oven_draw(oven, &chunked, -21, -13);
    assert_memory_equal(whole.pixels, chunked.pixels, sizeof(Pixel) * WIDTH * HEIGHT);
}

TEST(cells_are_flat_at_their_height_and_joined_by_terraces_or_cliffs) {
    const Level *level = level_of(arena, "map\n.@ .1 .4>\n. .1 .4\nend\n");
    const Land land = {&level->map, 0, NULL};
    Patch patch = {0};
    assert_near(land_relief(&land, &patch, (Vec){0, 0}).height, 0, 0);
    assert_near(land_relief(&land, &patch, (Vec){1, 0}).height, 1, 0);
    assert_near(land_relief(&land, &patch, (Vec){2, 0}).height, 4, 0);
    assert_near(land_relief(&land, &patch, (Vec){0.5, 0}).height, 0.5, 0.17);
    assert_near(land_relief(&land, &patch, (Vec){0.5, 0}).cliff, 0, 0);
    assert_near(land_relief(&land, &patch, (Vec){1.42, 0}).cliff, 1, 0);
}

SUITE(CASE(chunks_meet_with_no_seam_wherever_the_camera_has_been),
      CASE(cells_are_flat_at_their_height_and_joined_by_terraces_or_cliffs))
