#include "tests/support.h"

#include "engine/platform/workers.h"
#include "engine/terrain/backdrop.h"
#include "engine/terrain/diorama.h"
#include "game/overview/level_diorama.h"

static const Fog FOG = {.colour = {24, 32, 52}};

static Image plain(Arena *arena, Pixel pixel) {
    const Image image = image_new(arena, 2, 2);
    image_fill(&image, pixel);
    return image;
}

TEST(the_backdrop_is_four_triangles_from_a_square_rim_to_an_apex) {
    Model model = {.arena = arena};
    backdrop_add(&model, NULL, FOG);
    assert_int_equal(model.triangles.count, 4);
    for (int i = 0; i < 4 * 3; i++) {
        const Vertex vertex = model.triangles.items[i / 3].vertices[i % 3];
        const bool apex = i % 3 == 2;
        assert_near(fabs(vertex.position.x) + fabs(vertex.position.y), apex ? 0 : 128, 0);
        assert_near(vertex.position.z, apex ? -1024 : 0, 0);
        assert_near(vertex.uv.x, 0.5 + vertex.position.x / 128, 0);
        assert_near(vertex.uv.y, 0.5 + vertex.position.y / 128, 0);
    }
}

TEST(the_backdrop_fills_a_picture_of_any_shape_with_the_fogs_colour) {
    const Image white = plain(arena, 0xFFFFFFFFU);
    const Texture texture = texture_new(arena, &white);
    static const Rect SHAPES[] = {{0, 0, 300, 20}, {0, 0, 17, 290}, {0, 0, 101, 101}};
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        const Image picture = image_new(arena, SHAPES[i].right, SHAPES[i].bottom);
        backdrop_paint(&picture, &texture, FOG, NULL);
        for (int j = 0; j < picture.width * picture.height; j++) {
            assert_near(colour_of(picture.pixels[j]).b, 2 * FOG.colour.b, 1);
        }
    }
}

TEST(the_nearer_of_two_quads_shows_whichever_is_drawn_first) {
    const Image images[] = {plain(arena, 0xFFFF0000U), plain(arena, 0xFF0000FFU)};
    const Perspective perspective = {{0, 0, 10}, 0, 50, {8, 8}};
    for (int first = 0; first < 2; first++) {
        Model model = {.arena = arena};
        for (int i = 0; i < 2; i++) {
            const int which = (first + i) % 2;
            const Vec3 corners[] = {{-1, -1, which}, {1, -1, which}, {1, 1, which}, {-1, 1, which}};
            model_add_quad(&model, corners, &images[which], COLOUR_WHITE);
        }
        const Image picture = image_new(arena, 16, 16);
        model_draw(&model, &perspective, &picture, NULL);
        assert_int_equal(image_row(&picture, 8)[8], 0xFF0000FFU);
        assert_int_equal(picture.pixels[0], 0);
    }
}

TEST(a_tree_stands_on_its_ground_and_turns_toward_the_eye_by_at_most_40_degrees) {
    const Level *level = level_of(arena, "map\n.@ T3 .>\nend\n");
    static const struct { double tilt, lean; } CASES[] = {{0, 40}, {45, 40}, {60, 30}, {80, 10}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diorama diorama = {{.arena = arena}, &level->map, CASES[i].tilt * PI / 180};
        diorama_add_billboard(&diorama, (Billboard){NULL, {1, 0}, {1, 2}, 0, 0}, COLOUR_WHITE);
        const Vec3 top = diorama.model.triangles.items[0].vertices[1].position;
        const Vec3 foot = diorama.model.triangles.items[0].vertices[2].position;
        assert_near(foot.z, 3 * DIORAMA_STEP, 1e-9);
        assert_near(atan2(foot.y - top.y, top.z - foot.z) * 180 / PI, CASES[i].lean, 1e-9);
    }
}

static Image diorama_of_sim(Arena *arena, const Sim *sim, double tilt, Workers *workers) {
    ViewResources resources = shared_resources(arena);
    resources.workers = workers;
    Scene *scene = scene_open(arena, sim->stage, resources);
    const Image picture = image_new(arena, 200, 150);
    level_diorama_paint(scene, sim->state, &picture, (Framing){.tilt = tilt, .zoom = 1});
    scene_close(scene);
    return picture;
}

static Image level_diorama_of(Arena *arena, const char *text, double tilt, Workers *workers) {
    return diorama_of_sim(arena, sim_of(arena, text), tilt, workers);
}

// The first row with grass in it, down the middle of the picture.
static int skyline(const Image *picture) {
    int y = 0;
    while (colour_of(image_row(picture, y)[picture->width / 2]).g < 75) {
        assert_true(++y < picture->height);
    }
    return y;
}

TEST(a_hill_stands_up_when_the_diorama_is_tilted) {
    const char *flat = "map\n.@ . . . . . .>\n. . . . . . .\n. . . . . . .\nend\n";
    const char *hill = "map\n.@ . . .9 . . .>\n. . .9 .9 . . .\n. . . . . . .\nend\n";
    const Image low = level_diorama_of(arena, flat, 65, NULL);
    const Image high = level_diorama_of(arena, hill, 65, NULL);
    assert_true(skyline(&high) < skyline(&low) - 15);
}

static Image house_on_a_slope(Arena *arena, const char *floor) {
    const char *row = ". . . .1 .2 .3 .3 .3\n";
    const Sim *sim = sim_of_file(
        arena, arena_printf(arena,
                            "nightjar level 2\nmap\n%s%s%s%s%send\nstart 0,0\nexit 7,0\n"
                            "room house (1.2 0.6) (6 3) floor %s\ndoor (3 3)\n",
                            row, row, row, row, row, floor));
    return diorama_of_sim(arena, sim, 65, NULL);
}

TEST(no_floor_shows_under_the_roof_of_a_room_on_a_slope) {
    const Image flags = house_on_a_slope(arena, "flags");
    const Image rug = house_on_a_slope(arena, "rug");
    int differences = 0;
    for (int i = 0; i < flags.width * flags.height; i++) {
        differences += fabsf(colour_of(flags.pixels[i]).g - colour_of(rug.pixels[i]).g) > 20;
    }
    assert_in_range(differences, 0, 10);
}

TEST(the_diorama_is_the_same_with_workers) {
    Workers *workers = workers_open(arena, 3);
    const Image shared = level_diorama_of(arena, random_level_text(arena, 2), 50, workers);
    workers_close(workers);
    const Image alone = level_diorama_of(arena, random_level_text(arena, 2), 50, NULL);
    assert_same_pixels(&alone, &shared);
}

SUITE(CASE(the_backdrop_is_four_triangles_from_a_square_rim_to_an_apex),
      CASE(the_backdrop_fills_a_picture_of_any_shape_with_the_fogs_colour),
      CASE(the_nearer_of_two_quads_shows_whichever_is_drawn_first),
      CASE(a_tree_stands_on_its_ground_and_turns_toward_the_eye_by_at_most_40_degrees),
      CASE(a_hill_stands_up_when_the_diorama_is_tilted),
      CASE(no_floor_shows_under_the_roof_of_a_room_on_a_slope),
      CASE(the_diorama_is_the_same_with_workers))
