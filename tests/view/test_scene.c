#include "tests/support.h"

#include "game/sim/vision.h"
#include "game/view/scene.h"

enum { WIDTH = 640, HEIGHT = 360, COLS = 14, ROWS = 9 };

// The player stands at 3,4 on a field, with tall grass down the top of column 9.
static Sim *field_with(Arena *arena, const char *statements) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s\nmap\n", statements);
    for (int i = 0; i < COLS * ROWS; i++) {
        const char *mark = i == 4 * COLS + 3 ? "@" : "";
        const bool tall = i % COLS == 9 && i / COLS < 4;
        buffer_printf(&text, "%c%s%c", tall ? '*' : '.', i == 0 ? ">" : mark,
                      (i + 1) % COLS ? ' ' : '\n');
    }
    return sim_of(arena, arena_printf(arena, "%send", buffer_text(&text).chars));
}

typedef struct Shot {
    Image picture;
    Camera camera;
} Shot;

static Shot shoot(Arena *arena, const Sim *sim) {
    Report report = {0};
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/assets", &report);
    assert_string_equal(report_to_string(arena, &report), "");
    Scene *scene = scene_open(arena, sim->stage, art);
    const Image picture = image_new(arena, WIDTH, HEIGHT);
    scene_paint(scene, &picture, (Moment){sim->state, sim->state, 0}, 0);
    scene_close(scene);
    return (Shot){picture, scene->camera};
}

static Colour colour_at(const Shot *shot, Vec point) {
    const Vec pixel = camera_to_pixels(&shot->camera, point);
    return colour_of(image_row(&shot->picture, (int)pixel.y)[(int)pixel.x]);
}

static double difference(const Shot *a, const Shot *b, Vec point) {
    const Colour first = colour_at(a, point);
    const Colour second = colour_at(b, point);
    return fabsf(first.r - second.r) + fabsf(first.g - second.g) + fabsf(first.b - second.b);
}

TEST(ground_in_the_fan_keeps_its_brightness_and_the_rest_is_dark_but_not_black) {
    const Sim *open = field_with(arena, "");
    const Shot plain = shoot(arena, open);
    const Shot walled = shoot(arena, field_with(arena, "wall (6 2) (6 5)"));
    Scene *scene = scene_open(arena, open->stage,
                              art_load(arena, NIGHTJAR_SOURCE_DIR "/assets", &(Report){0}));
    const Shot baked = {image_new(arena, WIDTH, HEIGHT), plain.camera};
    scene_paint(scene, &baked.picture, (Moment){open->state, open->state, 0}, 0);
    oven_draw(scene->canvas.oven, &baked.picture, baked.camera.left, baked.camera.top);
    scene_close(scene);
    for (int i = 0; i < 20; i++) {
        const Vec seen = {4.8, 1 + 0.25 * i};
        const Vec hidden = {8, 2 + 0.15 * i};
        assert_near(difference(&walled, &baked, seen), 0, 0);
        assert_near(difference(&plain, &baked, hidden), 0, 0);
        assert_near(colour_at(&walled, hidden).g / colour_at(&baked, hidden).g, 0.35, 0.1);
    }
}

TEST(a_guard_is_hidden_outside_the_fan_unless_noticing_the_player) {
    const Vec chest = {7, 3.1};
    const Shot empty = shoot(arena, field_with(arena, "wall (6 2) (6 5)"));
    Sim *sim = field_with(arena, "wall (6 2) (6 5)\nguard A at (7 3.5) face e");
    const Shot hidden = shoot(arena, sim);
    assert_near(difference(&empty, &hidden, chest), 0, 0);
    sim->state->guards[0].meter = FIXED_HALF;
    const Shot revealed = shoot(arena, sim);
    assert_true(difference(&empty, &revealed, chest) > 60);
}

// The share of a stripe's period, along a row, that the cone has made redder.
static double tinted_share(const Shot *without, const Shot *with, Vec point) {
    const int period = with->camera.scale / 5;
    int tinted = 0;
    for (int i = 0; i < period; i++) {
        const Vec at = {point.x + (i - period / 2.0) / with->camera.scale, point.y};
        tinted += colour_at(with, at).r > colour_at(without, at).r * 0.8F + 12;
    }
    return (double)tinted / period;
}

TEST(a_cone_is_painted_solid_or_striped_just_where_the_guard_would_see_so) {
    const char *scenery =
        "wall low (8.5 4.2) (8.5 5.2)\nlamp (11.5 3.5) radius 1.2\nset player.sight 30";
    const Sim *sim =
        field_with(arena, arena_printf(arena, "%s\nguard A at (6.5 3.5) face e", scenery));
    const Shot without = shoot(arena, field_with(arena, scenery));
    const Shot with = shoot(arena, sim);
    static const struct {
        Vec point;
        Zone zone;
    } SPOTS[] = {
        {{8.2, 3.4}, ZONE_SOLID},   {{11.9, 3.9}, ZONE_SOLID},   {{11.5, 1.6}, ZONE_STRIPED},
        {{9.3, 4.9}, ZONE_STRIPED}, {{9.45, 2.6}, ZONE_STRIPED}, {{7.5, 1}, ZONE_NONE},
        {{13.3, 3.5}, ZONE_NONE},
    };
    static const double SHARES[] = {[ZONE_NONE] = 0, [ZONE_STRIPED] = 0.5, [ZONE_SOLID] = 1};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        const Zone zone = vision_zone(sim->stage, sim->state, &sim->state->guards[0],
                                      vec_to_point(SPOTS[i].point));
        assert_int_equal(zone, SPOTS[i].zone);
        if (zone == ZONE_NONE) {
            assert_near(difference(&without, &with, SPOTS[i].point), 0, 0);
        } else {
            assert_near(tinted_share(&without, &with, SPOTS[i].point), SHARES[zone],
                        zone == ZONE_SOLID ? 0 : 0.2);
        }
    }
}

TEST(a_missing_picture_is_reported_and_the_game_goes_on) {
    Report report = {0};
    const Art *art = art_load(arena, NIGHTJAR_SOURCE_DIR "/no-such-folder", &report);
    assert_contains(report_to_string(arena, &report),
                    "sprites/oak.png: error: cannot read this picture");
    assert_true(art && art->originals[SPRITE_OAK].width > 0);
}

SUITE(CASE(ground_in_the_fan_keeps_its_brightness_and_the_rest_is_dark_but_not_black),
      CASE(a_guard_is_hidden_outside_the_fan_unless_noticing_the_player),
      CASE(a_cone_is_painted_solid_or_striped_just_where_the_guard_would_see_so),
      CASE(a_missing_picture_is_reported_and_the_game_goes_on))
