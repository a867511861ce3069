#include "tests/support.h"

#include "game/hud/fan_debug.h"
#include "game/sim/use.h"
#include "game/sim/vision.h"
#include "game/view/ground_marks.h"
#include "game/view/thing_sprites.h"

#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, COLS = 14, ROWS = 9 };

// The player stands at 3,4 on a field with a tree at 3,1, a rock at 1,7, and tall grass down the
// top of column 9.
static Sim *field_with(Arena *arena, const char *statements) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "%s\nmap\n", statements);
    for (int i = 0; i < COLS * ROWS; i++) {
        const char *mark = i == 4 * COLS + 3 ? "@" : "";
        char terrain = i % COLS == 9 && i / COLS < 4 ? '*' : '.';
        if (i == COLS + 3 || i == 7 * COLS + 1) {
            terrain = i == COLS + 3 ? 'T' : '^';
        }
        buffer_printf(&text, "%c%s%c", terrain, i == 0 ? ">" : mark, (i + 1) % COLS ? ' ' : '\n');
    }
    return sim_of(arena, arena_printf(arena, "%send", buffer_text(&text).chars));
}

typedef struct Shot {
    Image picture;
    Camera camera;
} Shot;

static Scene *scene_of(Arena *arena, const Sim *sim) {
    return scene_open(arena, sim->stage, shared_resources(arena));
}

static void paint(Scene *scene, const Sim *sim, Shot *shot) {
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, 0);
    scene_paint(scene, &shot->picture);
    shot->camera = scene->camera;
}

static Shot shoot(Arena *arena, const Sim *sim) {
    Scene *scene = scene_of(arena, sim);
    Shot shot = {.picture = image_new(arena, WIDTH, HEIGHT)};
    paint(scene, sim, &shot);
    scene_close(scene);
    return shot;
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
    Scene *scene = scene_of(arena, open);
    Shot baked = {.picture = image_new(arena, WIDTH, HEIGHT)};
    paint(scene, open, &baked);
    scene->list.sight.is_limited = false;
    painter_paint_ground(&scene->buffers.painter, &scene->list, &baked.picture, &baked.picture);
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
        const Zone zone = vision_zone(sim->stage, sim->state, 0, vec_to_point(SPOTS[i].point));
        assert_int_equal(zone, SPOTS[i].zone);
        if (zone == ZONE_NONE) {
            assert_near(difference(&without, &with, SPOTS[i].point), 0, 0);
        } else {
            assert_near(tinted_share(&without, &with, SPOTS[i].point), SHARES[zone],
                        zone == ZONE_SOLID ? 0 : 0.2);
        }
    }
}

// Grass under a floor and in a courtyard with none, a prop of each class, and cones that cross.
static Sim *furnished_field(Arena *arena, uint32_t seed) {
    static const char *const PROPS[] = {"rug", "table", "bookcase", "haystack", "barrel", "cart"};
    Rng rng = {seed};
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nmap\n");
    for (int i = 0; i < 18 * 12; i++) {
        buffer_printf(&text, "%c%c", rng_between(&rng, 0, 1) ? '*' : '.',
                      (i + 1) % 18 ? ' ' : '\n');
    }
    buffer_printf(&text,
                  "end\nstart 0,0\nexit 17,11\nset guard.near 2.5\n"
                  "room hall (2 1) (8 5) floor boards\ngap (5 5)\nwindow (8 3)\nlamp (6 2)\n"
                  "room pen round (12 3) radius 2 floor none roof none\ngap (12 5)\n"
                  "room yard (9.4 0.4) (14.6 5.6) roof none\ngap (12 5.6)\n"
                  "guard A at (3 2) face se\nguard B at (12 2) face s\nguard C at (1 7) face e\n"
                  "guard D at (15.5 7) face w\nguard E as lantern pace (5 9.3) (12 9.3)\nguard F "
                  "at (5 6) face n\n");
    for (int i = 0; i < COUNT_OF(PROPS); i++) {
        buffer_printf(&text, "prop %s (%.2f %.2f) face %s\n", PROPS[i],
                      3 + 2 * i + real_random(&rng, 0, 0.4), real_random(&rng, 7, 8),
                      rng_between(&rng, 0, 1) ? "s" : "ne");
    }
    return sim_of_file(arena, buffer_text(&text).chars);
}

// A bit for each guard that sees a point at all, and above those one for each that sees it solidly.
static unsigned zones_at(const Scene *scene, Vec pixel) {
    const Point point = vec_to_point(camera_to_world(&scene->camera, pixel));
    unsigned zones = 0;
    for (int i = 0; i < scene->stage->level->guards.count; i++) {
        const Zone zone = vision_zone(scene->stage, scene->state, i, point);
        zones |= (zone != ZONE_NONE ? 1U : 0) << i | (zone == ZONE_SOLID ? 0x100U : 0) << i;
    }
    return zones;
}

// Whether any guard's zone ends so near that a rim or a soft edge could cover the pixel.
static bool is_near_an_edge(const Scene *scene, Vec pixel) {
    enum { STEPS = 12, SIDE = 2 * STEPS + 1 };
    const unsigned zones = zones_at(scene, pixel);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        if (zones_at(scene, vec_along(pixel, (Vec){i % SIDE - STEPS, row - STEPS}, 0.25)) !=
            zones) {
            return true;
        }
    }
    return false;
}

enum { GREY = 100 };

// Paints only the cones, over grey. The third is red and most urgent, and the rest are white.
static void paint_cones_on_grey(Scene *scene, const Image *picture) {
    for (int i = 0; i < scene->list.cones.count; i++) {
        scene->list.cones.items[i].colour = i == 2 ? (Colour){255, 0, 0} : COLOUR_WHITE;
        scene->list.cones.items[i].urgency = i == 2;
    }
    scene->list.above.items.count = 0;
    image_fill(picture, pixel_of((Colour){GREY, GREY, GREY}));
    painter_paint_above(&scene->buffers.painter, &scene->list, picture);
}

typedef struct Overlaps {
    int both_striped, solid_over_striped, urgent_over_calm, on_floor;
} Overlaps;

// The pixel lies between two stripes.
static void check_merged_pixel(const Scene *scene, const Image *picture, int x, int y,
                               Overlaps *found) {
    enum { STRIPED_RED = 76, SOLID_RED = 130, URGENT = 1 << 2 };
    const Vec pixel = {x + 0.5, y + 0.5};
    const unsigned zones = zones_at(scene, pixel);
    const unsigned solid = zones >> 8;
    const unsigned striped = zones & 0xFF & ~solid;
    const Colour drawn = colour_of(image_row(picture, y)[x]);
    const int without_solid = striped ? STRIPED_RED : GREY;
    const bool agrees = (int)drawn.r == (solid ? SOLID_RED : without_solid) &&
                        (drawn.g < drawn.r) == ((solid & URGENT) != 0);
    const Point point = vec_to_point(camera_to_world(&scene->camera, pixel));
    const Level *level = scene->stage->level;
    if (agrees) {
        found->both_striped += !solid && (striped & (striped - 1));
        found->solid_over_striped += solid && striped;
        found->urgent_over_calm += solid & URGENT && solid != URGENT;
        found->on_floor += solid && map_terrain(&level->map, hex_at(point))->hides &&
                           !level_terrain_at(level, point)->hides;
    } else if (!level_is_solid_at(level, point) && !is_near_an_edge(scene, pixel)) {
        fail_msg("the zones at (%g %g) are %x, but %g %g is drawn", real_of(point.x),
                 real_of(point.y), zones, (double)drawn.r, (double)drawn.g);
    }
}

TEST(among_rooms_and_props_cones_merge_into_just_what_any_guard_detects) {
    Overlaps found = {0};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        Sim *sim = furnished_field(arena, seed);
        Scene *scene = scene_of(arena, sim);
        Shot shot = {.picture = image_new(arena, WIDTH, HEIGHT)};
        scene->viewpoint = (Viewpoint){VIEWPOINT_ALL, .is_aimed = true, .aim = {8.5, 4.8}};
        sim_pass_time(sim, 70 * (int)seed);
        paint(scene, sim, &shot);
        assert_int_equal(scene->list.cones.count, sim->stage->level->guards.count);
        paint_cones_on_grey(scene, &shot.picture);
        const int period = scene->buffers.painter.stripe_period;
        for (int y = 0; y < HEIGHT; y += 3) {
            for (int x = int_wrap(-shot.camera.left - shot.camera.top - y, period); x < WIDTH;
                 x += period) {
                check_merged_pixel(scene, &shot.picture, x, y, &found);
            }
        }
        scene_close(scene);
    }
    assert_true(found.both_striped > 100 && found.solid_over_striped > 100);
    assert_true(found.urgent_over_calm > 10 && found.on_floor > 100);
}

static double brightness_at(const Shot *shot, Vec point) {
    const Colour colour = colour_at(shot, point);
    return colour.r + colour.g + colour.b;
}

TEST(what_stands_up_is_lit_whole_by_its_foot_and_not_sliced_by_its_own_shadow) {
    // Each of these pixels lies beyond the fan's outline: a crown, a rock, and the top of a wall.
    static const Vec FACES[] = {{3.5, 0.2}, {1.65, 5.9}, {5.5, 1.65}};
    const char *wall = "wall (4.5 2) (6.5 2)";
    const Shot seen = shoot(arena, field_with(arena, wall));
    const Shot unseen = shoot(
        arena,
        field_with(arena, arena_printf(arena, "%s\nwall (2 3) (4 3) (4 4.2) (2 4.2) (2 3)", wall)));
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        assert_true(brightness_at(&seen, FACES[i]) > 2 * brightness_at(&unseen, FACES[i]));
    }
}

TEST(a_lamp_lights_the_ground_just_where_the_simulation_says) {
    const char *walls = "wall (7 4) (7 6)\nwindow (5 6) (7 6)\nset player.sight 30";
    Sim *sim = field_with(arena, arena_printf(arena, "%s\nlamp (6 5) radius 2.4", walls));
    const Shot unlit = shoot(arena, field_with(arena, walls));
    const Shot lit = shoot(arena, sim);
    static const Vec SPOTS[] = {{5, 4.5}, {6, 6.8}, {6.5, 3.2}, {7.8, 5}, {7.5, 5.8}, {3.3, 5}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        assert_int_equal(lights_shine_on(sim->stage, sim->state, vec_to_point(SPOTS[i]), NULL),
                         i < 3);
        assert_int_equal(difference(&unlit, &lit, SPOTS[i]) > 0, i < 3);
    }
}

// The player's own figure is left out, since it rightly steps in front of what it passes.
static int largest_change(const Shot *before, const Shot *after, Vec player) {
    const Vec figure[] = {camera_to_pixels(&after->camera, vec_add(player, (Vec){-0.3, -0.9})),
                          camera_to_pixels(&after->camera, vec_add(player, (Vec){0.3, 0.15}))};
    const Rect skipped = rect_around(figure, 2, 0);
    int largest = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Pixel a = before->picture.pixels[i];
        const Pixel b = after->picture.pixels[i];
        const bool counts = a != b && !rect_contains(skipped, i % WIDTH, i / WIDTH);
        for (int shift = 0; shift < 24 && counts; shift += 8) {
            largest = int_max(largest, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
        }
    }
    return largest;
}

TEST(no_frame_pops_as_the_eye_creeps_past_corners_and_along_walls) {
    // Each walk passes through a moment when the fan gains or loses a corner.
    static const struct {
        Vec middle, direction;
    } WALKS[] = {
        {{6, 1.8}, {1, 0}},    // round the end of a wall, into line with it
        {{5.8, 2}, {0, 1}},    // along a wall, touching it, to its end
        {{5.8, 5}, {0, 1}},    // past an outside corner
        {{4, 5}, {0, 1}},      // into line with a wall seen through a corner
        {{4.5, 0.5}, {1, -1}}, // two corners pass one behind the other
        {{3.5, 1.3}, {1, 0}},  // close behind a trunk
    };
    Sim *sim = field_with(
        arena, "wall (6 2) (6 5) (9 5)\nwall (8 4) (10 1)\nwall (8 1) (10 4)\nlamp (7 3)");
    Scene *scene = scene_of(arena, sim);
    Shot shots[] = {{.picture = image_new(arena, WIDTH, HEIGHT)},
                    {.picture = image_new(arena, WIDTH, HEIGHT)}};
    int changing_frames = 0;
    for (int walk = 0; walk < COUNT_OF(WALKS); walk++) {
        for (int step = 0; step <= 40; step++) {
            sim->state->player.position = vec_to_point(
                vec_along(WALKS[walk].middle, WALKS[walk].direction, (step - 20) / 8192.0));
            paint(scene, sim, &shots[step % 2]);
            // An edge that jumped by a pixel would change it by over 100.
            const int change =
                step > 0 ? largest_change(&shots[0], &shots[1], WALKS[walk].middle) : 0;
            assert_in_range(change, 0, 25);
            changing_frames += change > 0;
        }
    }
    assert_true(changing_frames > 200);
    scene_close(scene);
}

TEST(the_debug_view_draws_rays_from_red_to_blue_and_counts_them) {
    const Sim *sim = field_with(arena, "lamp 8,4\nguard A at 9,6 face w");
    Scene *scene = scene_of(arena, sim);
    Shot shot = {.picture = image_new(arena, WIDTH, HEIGHT)};
    paint(scene, sim, &shot);
    assert_int_equal(scene->fan_stats.fans, 4);
    assert_int_equal(scene->player_fan_stats.rays, scene->player_fan->rays);
    debug_paint(scene);
    const Fan *fan = scene->player_fan;
    const int rays[] = {fan->count / 8, fan->count * 7 / 8};
    for (int i = 0; i < 2; i++) {
        const Colour colour = colour_at(
            &shot, vec_along(fan->query.eye,
                             vec_unit(vec_sub(fan->points[rays[i]], fan->query.eye)), 0.4));
        assert_true(i == 0 ? colour.r > colour.b + 60 : colour.b > colour.r + 60);
    }
    scene_close(scene);
}

TEST(a_crown_that_covers_the_player_turns_translucent) {
    Sim *sim = field_with(arena, "");
    const Vec body = {3.5, 0.05};
    const Shot alone = shoot(arena, sim);
    sim->state->player.position = point_at(3.5, 0.4);
    const Shot behind = shoot(arena, sim);
    // The thief's cloak is bluer than any tree.
    assert_true(colour_at(&behind, body).b > colour_at(&alone, body).b + 15);
    assert_true(colour_at(&behind, body).g > 50);
}

static int padlocks_in_view(Arena *arena, const Sim *sim) {
    const Camera camera = camera_of((Viewport){20, {0, 0, WIDTH, HEIGHT}});
    ThingSpriteList things = {0};
    const SpriteTable table = sprite_table_make();
    thing_sprites_gather(arena, &things, &table, sim->stage, sim->state, &camera);
    int padlocks = 0;
    for (int i = 0; i < things.count; i++) {
        padlocks += things.items[i].sprite == sprite_table_find(&table, "padlock");
    }
    return padlocks;
}

TEST(a_padlock_stays_off_a_door_that_is_unlocked_and_shut_again) {
    Sim *sim = field_with(arena, "door 3,4:ne 3,4:se locked iron\nkey iron 1,4");
    state_set_flag(sim->stage, sim->state, FLAG_KEY_HELD, 0, true);
    assert_int_equal(padlocks_in_view(arena, sim), 1);
    use_nearest(sim);
    assert_true(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    use_nearest(sim);
    assert_false(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    assert_int_equal(padlocks_in_view(arena, sim), 0);
}

TEST(water_moves_and_nothing_else_on_the_ground_does) {
    const Sim *sim = sim_of(arena, "map\n.@ . ~ ~ . .>\n. . ~ ~ . .\n. . ~ ~ . .\nend\n");
    Scene *scene = scene_of(arena, sim);
    Shot shots[] = {{.picture = image_new(arena, WIDTH, HEIGHT)},
                    {.picture = image_new(arena, WIDTH, HEIGHT)}};
    for (int i = 0; i < 2; i++) {
        scene->clock = i;
        paint(scene, sim, &shots[i]);
    }
    scene_close(scene);
    double on_water = 0;
    for (int i = 0; i < 40; i++) {
        on_water += difference(&shots[0], &shots[1], (Vec){2.2 + 0.03 * i, 0.9});
        assert_near(difference(&shots[0], &shots[1], (Vec){0.03 * i, 1.5}), 0, 0);
    }
    assert_true(on_water > 100);
}

TEST(the_backdrop_shows_past_the_map_with_no_darkness_or_cone_on_it) {
    const char *map = "map\n.@ . . . .>\n. . . . .\nend\n";
    const Shot plain = shoot(arena, sim_of(arena, map));
    const Shot walled = shoot(
        arena,
        sim_of(arena, arena_printf(arena, "%swall (1 0.5) (1 -0.5)\nguard A at 3,1 face s", map)));
    static const Vec BEYOND[] = {{3.5, 3}, {8, 0}, {-4, -3}};
    for (int i = 0; i < COUNT_OF(BEYOND); i++) {
        assert_near(difference(&plain, &walled, BEYOND[i]), 0, 0);
        assert_true(brightness_at(&plain, BEYOND[i]) > 40);
    }
}

TEST(a_noise_is_drawn_to_just_where_it_can_be_heard_and_not_beyond_a_wall) {
    Sim *sim = field_with(arena, "wall (-1 5.2) (15 5.2)\nstones 1\nset noise.stone 3");
    const Shot quiet = shoot(arena, sim);
    Scene *scene = scene_of(arena, sim);
    Shot aimed = {.picture = image_new(arena, WIDTH, HEIGHT)};
    const Point aim = point_at(7, 3.5);
    scene->preview = (ToolPreview){true, TOOL_STONE, aim};
    paint(scene, sim, &aimed);
    scene_close(scene);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Vec out = vec_polar(degrees * PI / 180, 1);
        const Vec edge = vec_along(vec_of(aim), out, 3);
        assert_near(difference(&quiet, &aimed, vec_along(edge, out, 0.15)), 0, 0);
        if (edge.y > 5.3) {
            assert_near(difference(&quiet, &aimed, edge), 0, 0);
        } else if (edge.y < 4.6 && edge.x > 4.5) {
            assert_true(difference(&quiet, &aimed, edge) > 40);
        }
    }
}

static int lamps_painted(Arena *arena, int lamps, const char *radius) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < lamps; i++) {
        buffer_printf(&text, "lamp (%d.%03d 3) radius %s\n", 5 + i % 2, i, radius);
    }
    const Sim *sim = field_with(arena, buffer_text(&text).chars);
    Scene *scene = scene_of(arena, sim);
    const Image picture = image_new(arena, 96, 54);
    scene_advance(scene, picture.width, picture.height, (TickBlend){sim->state, sim->state, 0}, 0);
    scene_paint(scene, &picture);
    const int fans = scene->fan_stats.fans - scene->player_fan_stats.fans;
    scene_close(scene);
    return fans;
}

TEST(lamps_are_left_out_only_once_they_lie_very_deep) {
    assert_int_equal(lamps_painted(arena, 400, "1"), 400);
    assert_in_range(lamps_painted(arena, 400, "32"), 100, 200);
}

TEST(a_steady_frame_allocates_nothing) {
    Sim *sim = sim_of(arena, random_level_text(arena, 4));
    allocations_so_far();
    Scene *scene = scene_of(arena, sim);
    Shot shot = {.picture = image_new(arena, WIDTH, HEIGHT)};
    paint(scene, sim, &shot);
    const long before = allocations_so_far();
    for (int frame = 0; frame < 5; frame++) {
        sim_step(sim, (Command){0});
        paint(scene, sim, &shot);
    }
    assert_int_equal(allocations_so_far(), before);
    scene_close(scene);
}

TEST(an_exit_is_outlined_round_its_own_point) {
    const Sim *sim =
        sim_of_file(arena, "nightjar level 2\nmap\n.@ . . .\n. . . .\nend\nexit (2.3 0.2)");
    Scene *scene = scene_of(arena, sim);
    Shot shot = {.picture = image_new(arena, WIDTH, HEIGHT)};
    paint(scene, sim, &shot);
    Vec sum = {0};
    int corners = 0;
    for (int i = 0; i < scene->list.above.items.count; i++) {
        const DrawItem *item = &scene->list.above.items.items[i];
        if (item->kind == DRAW_CAPSULE && item->colour.r == COLOUR_EXIT.r &&
            item->colour.g == COLOUR_EXIT.g) {
            sum = vec_add(sum, item->at);
            corners++;
        }
    }
    assert_true(corners >= CORNER_COUNT);
    const Vec centre = camera_to_pixels(&shot.camera, (Vec){2.3, 0.2});
    assert_true(vec_distance(vec_scale(sum, 1.0 / corners), centre) < 0.5);
    scene_close(scene);
}

SUITE(CASE(an_exit_is_outlined_round_its_own_point),
      CASE(ground_in_the_fan_keeps_its_brightness_and_the_rest_is_dark_but_not_black),
      CASE(a_guard_is_hidden_outside_the_fan_unless_noticing_the_player),
      CASE(a_cone_is_painted_solid_or_striped_just_where_the_guard_would_see_so),
      CASE(among_rooms_and_props_cones_merge_into_just_what_any_guard_detects),
      CASE(what_stands_up_is_lit_whole_by_its_foot_and_not_sliced_by_its_own_shadow),
      CASE(a_lamp_lights_the_ground_just_where_the_simulation_says),
      CASE(no_frame_pops_as_the_eye_creeps_past_corners_and_along_walls),
      CASE(the_debug_view_draws_rays_from_red_to_blue_and_counts_them),
      CASE(a_crown_that_covers_the_player_turns_translucent),
      CASE(a_padlock_stays_off_a_door_that_is_unlocked_and_shut_again),
      CASE(water_moves_and_nothing_else_on_the_ground_does),
      CASE(the_backdrop_shows_past_the_map_with_no_darkness_or_cone_on_it),
      CASE(a_noise_is_drawn_to_just_where_it_can_be_heard_and_not_beyond_a_wall),
      CASE(lamps_are_left_out_only_once_they_lie_very_deep), CASE(a_steady_frame_allocates_nothing))
