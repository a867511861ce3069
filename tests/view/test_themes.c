#include "tests/support.h"

#include "engine/platform/workers.h"

enum { WIDTH = 480, HEIGHT = 270 };

// Strips of gravel, tall grass and water, with grass between them.
#define MAP                                                                                        \
    "map\n"                                                                                        \
    ". . . . . . . : . * . ~ . T\n. . . . . . . : . * . ~ . .\n"                                   \
    ". . . . . . .@ : . * . ~ . .\n. . . . . . . : . * . ~ . .\n"                                  \
    ". . . . . . . . . . . . . .\n.> . . . . . . . . . . . . .$\nend\n"                            \
    "set player.sight 30\n"

typedef struct Shot {
    Image picture;
    Camera camera;
} Shot;

static Sim *level_with(Arena *arena, const char *look, const char *statements) {
    return sim_of(arena, arena_printf(arena, "%s%s\n%s", MAP, look, statements));
}

static Shot paint(Arena *arena, Scene *scene, const Sim *sim) {
    const Image picture = image_new(arena, WIDTH, HEIGHT);
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, 0);
    scene_paint(scene, &picture);
    return (Shot){picture, scene->camera};
}

static Shot shoot(Arena *arena, ViewResources resources, const Sim *sim, double clock,
                  bool is_calm) {
    Scene *scene = scene_open(arena, sim->stage, resources);
    scene->clock = clock;
    scene->is_calm = is_calm;
    const Shot shot = paint(arena, scene, sim);
    scene_close(scene);
    return shot;
}

static Colour colour_round(const Shot *shot, Vec point) {
    const Vec pixel = camera_to_pixels(&shot->camera, point);
    Colour mean = {0, 0, 0};
    for (int i = 0; i < 8 * 8; i++) {
        const Pixel *row = image_row(&shot->picture, (int)pixel.y + i / 8 - 4);
        mean = colour_add(mean, colour_of(row[(int)pixel.x + i % 8 - 4]), 1.0F / (8 * 8));
    }
    return mean;
}

static int differing_pixels(const Shot *a, const Shot *b) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += a->picture.pixels[i] != b->picture.pixels[i];
    }
    return count;
}

// Each lies in something that must be told from plain grass in sight.
static const struct {
    const char *name;
    Vec point;
} SIGNS[] = {
    {"gravel", {7, 1.73}},     {"tall grass", {9, 1.73}}, {"water", {11, 1.73}},
    {"lamplight", {3.2, 0.4}}, {"a cone", {5.5, 3.7}},    {"darkness", {1, 2.4}},
};

static double contrast(const Shot *shot, Vec point) {
    const Colour apart =
        colour_add(colour_round(shot, point), colour_round(shot, (Vec){5, 1.73}), -1);
    return fabsf(apart.r) + fabsf(apart.g) + fabsf(apart.b);
}

TEST(every_season_and_sky_has_its_own_look_and_is_about_as_easy_to_read) {
    const char *scenery = "lamp (4 0.4) radius 1.2\nwall (2 1) (2 4)\nguard A at (3 3.7) face e";
    const ViewResources resources = shared_resources(arena);
    Shot shots[SEASON_COUNT * SKY_COUNT];
    for (int i = 0; i < COUNT_OF(shots); i++) {
        const char *look = arena_printf(arena, "season %s\nsky %s", SEASON_NAMES[i / SKY_COUNT],
                                        SKY_NAMES[i % SKY_COUNT]);
        shots[i] = shoot(arena, resources, level_with(arena, look, scenery), 0, false);
        for (int j = 0; j < i; j++) {
            assert_true(differing_pixels(&shots[i], &shots[j]) > WIDTH * HEIGHT / 10);
        }
        for (int j = 0; j < COUNT_OF(SIGNS); j++) {
            const double share =
                contrast(&shots[i], SIGNS[j].point) / contrast(&shots[0], SIGNS[j].point);
            if (share < 2.0 / 3) {
                fail_msg("%s has %.2f of its usual contrast with\n%s", SIGNS[j].name, share, look);
            }
        }
    }
    // The art is shared, and none of that has changed it.
    const Shot plain = shoot(arena, resources, level_with(arena, "", scenery), 0, false);
    assert_same_pixels(&plain.picture, &shots[0].picture);
    assert_int_equal(resources.report->error_count, 0);
}

TEST(a_new_theme_in_the_middle_of_a_bake_ends_as_a_fresh_opening_would) {
    const Sim *before = level_with(arena, "season autumn\nsky dawn", "wall (2 1) (2 4)");
    const Sim *after = level_with(arena, "season winter\nsky dusk", "wall (2 1) (2 4)");
    ViewResources resources = shared_resources(arena);
    resources.workers = workers_open(arena, 2);
    Scene *scene = scene_open(arena, before->stage, resources);
    paint(arena, scene, before);
    scene->waits_for_bake = false;
    paint(arena, scene, before);
    scene_change(scene, after->stage);
    scene->waits_for_bake = true;
    const Shot changed = paint(arena, scene, after);
    scene_close(scene);
    const Shot fresh = shoot(arena, resources, after, 0, false);
    workers_close(resources.workers);
    assert_same_pixels(&fresh.picture, &changed.picture);
}

TEST(weather_is_sparse_and_depends_only_on_the_time) {
    const ViewResources resources = shared_resources(arena);
    const Shot clear = shoot(arena, resources, level_with(arena, "", ""), 5, false);
    for (int weather = WEATHER_CLEAR + 1; weather < WEATHER_COUNT; weather++) {
        const Sim *sim =
            level_with(arena, arena_printf(arena, "weather %s", WEATHER_NAMES[weather]), "");
        Scene *scene = scene_open(arena, sim->stage, resources);
        Shot shots[3];
        for (int i = 0; i < COUNT_OF(shots); i++) {
            scene->clock = i == 1 ? 1e6 : 5;
            shots[i] = paint(arena, scene, sim);
        }
        scene_close(scene);
        assert_in_range(differing_pixels(&clear, &shots[0]), 10, WIDTH * HEIGHT / 50);
        assert_same_pixels(&shots[0].picture, &shots[2].picture);
    }
}

TEST(a_calm_scene_has_no_weather_and_holds_still) {
    const char *lively = "lamp 4,1\nguard A at 3,4 face w";
    const ViewResources resources = shared_resources(arena);
    Sim *sims[] = {level_with(arena, "weather snow", lively), level_with(arena, "", lively)};
    for (int i = 0; i < COUNT_OF(sims); i++) {
        // The exit is open, and the player is wading.
        sims[i]->state->loot_taken = 1;
        sims[i]->state->player.position = point_at(11, 1.73);
    }
    const Shot snowy = shoot(arena, resources, sims[0], 1.3, true);
    const Shot later = shoot(arena, resources, sims[1], 7.9, true);
    assert_same_pixels(&snowy.picture, &later.picture);
}

SUITE(CASE(every_season_and_sky_has_its_own_look_and_is_about_as_easy_to_read),
      CASE(a_new_theme_in_the_middle_of_a_bake_ends_as_a_fresh_opening_would),
      CASE(weather_is_sparse_and_depends_only_on_the_time),
      CASE(a_calm_scene_has_no_weather_and_holds_still))
