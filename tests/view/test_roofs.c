// What roofs promise to show and to hide, and the walls and floors under them.
#include "tests/support.h"

#include "game/sim/noise.h"

enum { WIDTH = 800, HEIGHT = 450, COLS = 22, ROWS = 15 };

#define HOUSE "room house (6 3) (13 8) walls plaster\n"
#define NO_ROOF "room house (6 3) (13 8) walls plaster roof none\n"

static Sim *field_of(Arena *arena, char terrain, const char *start, const char *statements) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nstart (%s)\nexit 0,0\n%s\nmap\n", start, statements);
    for (int i = 0; i < COLS * ROWS; i++) {
        buffer_printf(&text, "%c%c", terrain, (i + 1) % COLS ? ' ' : '\n');
    }
    return sim_of_file(arena, arena_printf(arena, "%send\n", buffer_text(&text).chars));
}

static Sim *field_with(Arena *arena, const char *start, const char *statements) {
    return field_of(arena, '.', start, statements);
}

// The camera is the same wherever the player stands.
static Scene *scene_of(Arena *arena, const Sim *sim) {
    Scene *scene = scene_open(arena, sim->stage, shared_resources(arena));
    scene->is_calm = true;
    scene->viewpoint = (Viewpoint){.is_aimed = true, .aim = {10, 6}};
    return scene;
}

typedef struct Shot {
    Image picture;
    Camera camera;
    uint8_t *cover; // by roofs, of each pixel
} Shot;

static Shot paint(Arena *arena, Scene *scene, const Sim *sim, double seconds) {
    Shot shot = {image_new(arena, WIDTH, HEIGHT),
                 .cover = ARENA_NEW(arena, uint8_t, WIDTH * HEIGHT)};
    scene_advance(scene, WIDTH, HEIGHT, (TickBlend){sim->state, sim->state, 0}, seconds);
    scene_paint(scene, &shot.picture);
    shot.camera = scene->camera;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            shot.cover[y * WIDTH + x] = (uint8_t)(255 * roofs_cover(&scene->roofs, (Vec){x, y}));
        }
    }
    return shot;
}

static Shot shoot(Arena *arena, const Sim *sim) {
    Scene *scene = scene_of(arena, sim);
    const Shot shot = paint(arena, scene, sim, 0);
    scene_close(scene);
    return shot;
}

// Quicker, for a level whose ground is mostly baked already.
static Shot reshoot(Arena *arena, Scene *scene, const Sim *sim) {
    scene_change(scene, sim->stage);
    return paint(arena, scene, sim, 0);
}

static int index_at(const Shot *shot, Vec point) {
    const Vec pixel = camera_to_pixels(&shot->camera, point);
    return (int)pixel.y * WIDTH + (int)pixel.x;
}

static int cover_at(const Shot *shot, double x, double y) {
    return shot->cover[index_at(shot, (Vec){x, y})];
}

static int total_cover(const Shot *shot) {
    int total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        total += shot->cover[i];
    }
    return total;
}

// How many pixels plainly differ, within `reach` hexes of a point each way.
static int differences(const Shot *a, const Shot *b, Vec point, double reach) {
    const Vec middle = camera_to_pixels(&a->camera, point);
    const Rect area =
        rect_intersect(image_bounds(&a->picture), rect_around(&middle, 1, reach * a->camera.scale));
    int count = 0;
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Colour apart = colour_add(colour_of(image_row(&a->picture, y)[x]),
                                            colour_of(image_row(&b->picture, y)[x]), -1);
            count += fabsf(apart.r) + fabsf(apart.g) + fabsf(apart.b) > 40;
        }
    }
    return count;
}

TEST(seeing_only_the_outside_of_a_building_melts_none_of_its_roof) {
    static const char *const STARTS[] = {"5.6 5", "13.4 5", "9 2.6", "9 8.4", "5.6 2.6", "16 11"};
    const char *house = "room house (6 3) (13 3.1) (12.9 8) (6.1 7.9)\ndoor (9 8)\nprop bookcase "
                        "(9 3.3)\nlamp (6.15 5) as torch";
    const Sim *sim = field_with(arena, "1 12", house);
    Scene *scene = scene_of(arena, sim);
    const Shot far = paint(arena, scene, sim, 0);
    assert_int_equal(cover_at(&far, 9.5, 5), 255);
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        const Shot near = reshoot(arena, scene, field_with(arena, STARTS[i], house));
        assert_memory_equal(near.cover, far.cover, (size_t)WIDTH * HEIGHT);
    }
    scene_close(scene);
}

TEST(a_window_melts_the_wedge_that_is_seen_through_it_and_no_more) {
    const Shot shot = shoot(arena, field_with(arena, "9.5 10", HOUSE "window (9.5 8)"));
    for (int row = 0; row < 22; row++) {
        const double y = 3.3 + 0.2 * row;
        const double half = 0.6 * (10 - y) / 2;
        for (int side = -1; side <= 1; side += 2) {
            assert_in_range(cover_at(&shot, 9.5 + side * (half - 0.1), y), 0, 8);
            assert_int_equal(cover_at(&shot, 9.5 + side * (half + 0.5), y), 255);
        }
    }
    // The far wall shows to its top.
    assert_int_equal(cover_at(&shot, 9.5, 2.5), 0);
}

TEST(what_stands_in_the_wedge_is_whole) {
    const char *scenery = HOUSE "window (13 6)\nprop pillar (11 6)";
    const Shot shot = shoot(arena, field_with(arena, "19 6", scenery));
    assert_int_equal(cover_at(&shot, 11, 4.9), 0);
    assert_int_equal(cover_at(&shot, 12.2, 4.7), 255);
}

TEST(standing_in_a_room_melts_all_its_roof_by_degrees_and_leaves_its_neighbours) {
    Sim *sim = field_with(arena, "3 5", HOUSE "room shed (13 4) (17 7)\nwall (9 3) (9 7)");
    Scene *scene = scene_of(arena, sim);
    Shot shot = paint(arena, scene, sim, 0);
    sim->state->player.position = point_at(7, 5);
    int changes = 0;
    for (int i = 0; i < 10; i++) {
        const int before = total_cover(&shot);
        shot = paint(arena, scene, sim, 0.03);
        assert_true(total_cover(&shot) <= before);
        changes += total_cover(&shot) < before;
    }
    scene_close(scene);
    assert_true(changes >= 5);
    for (int x = 0; x <= 14; x++) {
        for (int y = 0; y <= 10; y++) {
            assert_int_equal(cover_at(&shot, 5.85 + 0.5 * x, 2.45 + 0.52 * y), 0);
        }
    }
    assert_int_equal(cover_at(&shot, 13.5, 5), 255);
}

TEST(nothing_under_a_whole_roof_shows_or_pokes_out_of_it) {
    const Shot empty = shoot(arena, field_with(arena, "9 1", HOUSE));
    const Shot full = shoot(
        arena,
        field_with(
            arena, "9 1",
            HOUSE
            "prop maypole (9 3.5)\nprop banner (6.6 3.4)\nlamp (11 3.3)\nguard A at (8 6) face e"));
    assert_int_equal(differences(&empty, &full, (Vec){10, 6}, 20), 0);
}

TEST(a_known_guard_and_its_cone_melt_the_roof) {
    Sim *sim = field_with(arena, "3 5", HOUSE "guard A at (8 5.5) face e");
    sim->state->guards[0].meter = FIXED_HALF;
    const Shot shot = shoot(arena, sim);
    for (int i = 0; i < 9; i++) {
        assert_int_equal(cover_at(&shot, 8, 5.5 - 0.1 * i), 0);
        assert_int_equal(cover_at(&shot, 8.5 + 0.5 * i, 5.5 + 0.15 * i), 0);
    }
    assert_int_equal(cover_at(&shot, 7, 7), 255);
}

TEST(the_player_shows_beside_every_wall) {
    static const Vec PLACES[] = {{9, 2.7}, {9, 8.3}, {5.7, 5}, {13.3, 5}};
    const Sim *sim = field_with(arena, "1 12", HOUSE);
    Scene *scene = scene_of(arena, sim);
    const Shot absent = paint(arena, scene, sim, 0);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const char *start = arena_printf(arena, "%.1f %.1f", PLACES[i].x, PLACES[i].y);
        const Shot roofed = reshoot(arena, scene, field_with(arena, start, HOUSE));
        const Shot bare = reshoot(arena, scene, field_with(arena, start, NO_ROOF));
        const Vec chest = {PLACES[i].x, PLACES[i].y - 0.45};
        assert_true(differences(&roofed, &bare, chest, 0.06) <
                    differences(&roofed, &absent, chest, 0.06) / 2);
    }
    scene_close(scene);
}

TEST(goals_and_noise_show_through_a_roof) {
    static const char *const GOALS[] = {"loot cup (10 6) as chalice", "key brass (10 6)",
                                        "exit (10 6)"};
    Sim *sim = field_with(arena, "3 5", HOUSE);
    Scene *scene = scene_of(arena, sim);
    const Shot empty = paint(arena, scene, sim, 0);
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        const Shot marked = reshoot(
            arena, scene, field_with(arena, "3 5", arena_printf(arena, HOUSE "%s", GOALS[i])));
        assert_true(differences(&empty, &marked, (Vec){10, 6}, 0.7) > 200);
    }
    scene_change(scene, sim->stage);
    sim->events[0] =
        (Event){.kind = EVENT_NOISE, .noise = {NOISE_STONE, point_at(9.5, 5.5), FIXED_MILLI(1500)}};
    sim->event_count = 1;
    noise_rings_hear(scene->rings, sim);
    const Shot heard = paint(arena, scene, sim, 0);
    scene_close(scene);
    assert_true(differences(&empty, &heard, (Vec){9.5, 5.5}, 1.7) > 200);
}

TEST(roofs_cover_their_rooms_and_hardly_any_ground_outside) {
    // Rooms that share two and three sides, a concave one at an angle, and a round one.
    const Sim *sim = field_with(
        arena, "0.5 12",
        "room a (2 2) (6 6)\nroom b (6 2) (8.5 4.5) roof thatch\nroom c (8.5 2) (13 6)\n"
        "room d (6 4.5) (8.5 9.5) roof shingle\nroom e round (17 4) radius 1.7 walls canvas\n"
        "room f (10 7) (18 7.6) (17.8 10.6) (15.5 10.4) (15.6 9) (9.9 8.8)");
    const Shot shot = shoot(arena, sim);
    const Rooms *rooms = &sim->stage->level->rooms;
    for (int i = 0; i < WIDTH * HEIGHT; i += 7) {
        const int row = i / WIDTH;
        const Vec seen = camera_to_world(&shot.camera, (Vec){i % WIDTH + 0.5, row + 0.5});
        const Point under = vec_to_point(vec_add(seen, (Vec){0, EAVES_HEIGHT}));
        Fixed nearest = INT32_MAX;
        for (int room = 0; room < rooms->list.count; room++) {
            const Fixed distance = polygon_distance(rooms->list.items[room].outline, under);
            nearest = distance < nearest ? distance : nearest;
        }
        if (rooms_at(rooms, under)) {
            assert_int_equal(shot.cover[i], 255);
        } else if (nearest > FIXED_MILLI(320)) {
            assert_true(shot.cover[i] < 128);
        }
    }
}

#define CLOISTER "room cloister (4 2) (16 10)\n"
#define GARTH "room garth (7 4) (13 8) floor none roof none\n"

TEST(a_courtyard_is_open_to_the_sky_and_standing_in_it_melts_nothing) {
    static const char *const COURTYARDS[] = {
        CLOISTER GARTH, CLOISTER "room garth round (10 6) radius 2.4 roof none",
        CLOISTER "room garth (7 4) (13 10) roof none",
        ("room tower round (10 6) radius 5.5\n" GARTH)};
    Scene *scene = scene_of(arena, field_with(arena, "1 12", ""));
    for (int i = 0; i < COUNT_OF(COURTYARDS); i++) {
        const Shot outside = reshoot(arena, scene, field_with(arena, "1 12", COURTYARDS[i]));
        const Shot within = reshoot(arena, scene, field_with(arena, "10 6", COURTYARDS[i]));
        assert_memory_equal(outside.cover, within.cover, (size_t)WIDTH * HEIGHT);
        assert_int_equal(cover_at(&within, 9, 5.5), 0);
        assert_int_equal(cover_at(&within, 6, 5.5), 255);
        assert_int_equal(cover_at(&within, 10, 2.5), 255);
        const RoomRoof *over = scene->roofs.plan.rooms;
        assert_true(roof_slope_at(&over->roof, NULL, (Vec){6.9, 6.01}).downhill.x > 0.9);
    }
    scene_close(scene);
}

TEST(a_room_in_a_courtyard_has_a_roof_of_its_own) {
    const Shot shot =
        shoot(arena, field_with(arena, "8 6", CLOISTER GARTH "room hut (10 5) (12 7)"));
    assert_int_equal(cover_at(&shot, 11, 5.5), 255);
    assert_int_equal(cover_at(&shot, 9, 5.5), 0);
}

TEST(a_room_with_no_floor_shows_the_ground_through_a_larger_rooms) {
    const Shot alone = shoot(arena, field_of(arena, '*', "7.5 7.5", GARTH));
    const Shot within = shoot(arena, field_of(arena, '*', "7.5 7.5", CLOISTER GARTH));
    assert_int_equal(differences(&alone, &within, (Vec){10, 5.8}, 1), 0);
}

TEST(a_smaller_rooms_roof_covers_little_of_a_larger_rooms) {
    static const char *const WINGS[] = {"(2 6) (10 8)", "(12 1) (16 6)", "(12 2) (15 4.5)",
                                        "(4 6) (8 11)"};
    const Art *art = shared_resources(arena).art;
    for (int i = 0; i < COUNT_OF(WINGS); i++) {
        const char *rooms =
            arena_printf(arena, "room church (2 1) (12 6)\nroom wing %s roof thatch", WINGS[i]);
        const RoofPlan plan =
            roof_plan_of(arena, field_with(arena, "1 12", rooms)->stage->level, art);
        const RoomRoof *church = &plan.rooms[0];
        const RoomRoof *wing = &plan.rooms[1];
        int covered = 0;
        for (int x = 0; x < 50; x++) {
            for (int y = 0; y < 25; y++) {
                const Vec point = {2.1 + 0.2 * x, 1.1 + 0.2 * y};
                covered += point.x > wing->roof.min.x && point.x < wing->roof.max.x &&
                           point.y > wing->roof.min.y && point.y < wing->roof.max.y &&
                           room_roof_height(wing, point) > room_roof_height(church, point) + 0.004;
            }
        }
        assert_true(covered < 50 * 25 / 7);
    }
}

TEST(two_rooms_in_line_have_the_roof_of_one) {
    const Shot one = shoot(arena, field_with(arena, "1 12", "room a (3 4) (17 8)"));
    const Shot two =
        shoot(arena, field_with(arena, "1 12", "room a (3 4) (11 8)\nroom b (11 4) (17 8)"));
    assert_in_range(differences(&one, &two, (Vec){9.5, 5.4}, 2), 0, 40);
}

TEST(the_valleys_beside_a_porch_end_where_they_meet) {
    const Sim *sim =
        field_with(arena, "1 12", "room barn (2 1) (14 1) (14 9) (9 9) (9 10) (7 10) (7 9) (2 9)");
    const RoofPlan plan = roof_plan_of(arena, sim->stage->level, shared_resources(arena).art);
    for (int side = -1; side <= 1; side += 2) {
        assert_near(roof_slope_at(&plan.rooms->roof, NULL, (Vec){8 + side * 0.7, 8.7}).to_valley, 0,
                    0.01);
        assert_true(roof_slope_at(&plan.rooms->roof, NULL, (Vec){8 + side * 0.97, 7}).to_valley >
                    0.5);
        assert_true(roof_slope_at(&plan.rooms->roof, NULL, (Vec){8 + side * 1.05, 7}).to_ridge >
                    0.5);
    }
}

TEST(a_window_glows_from_outside_only_while_its_room_is_lit) {
    const char *house = HOUSE "window (9.5 8)\nlamp (9.5 6) radius 1.5";
    Sim *sim = field_with(arena, "9 1", house);
    const Shot lit = shoot(arena, sim);
    const Shot dark = shoot(arena, field_with(arena, "9 1", HOUSE "window (9.5 8)"));
    assert_true(differences(&lit, &dark, (Vec){9.5, 7.9}, 0.6) > 300);
}

TEST(chimneys_smoke_and_canvas_stirs_unless_the_scene_is_calm) {
    const Sim *sim = field_with(
        arena, "3 5", HOUSE "lamp (9 6) as hearth\nroom tent round (17 6) radius 2 walls canvas");
    for (int is_calm = 0; is_calm < 2; is_calm++) {
        Scene *scene = scene_of(arena, sim);
        scene->is_calm = is_calm;
        const Shot first = paint(arena, scene, sim, 0);
        const Shot later = paint(arena, scene, sim, 0.45);
        scene_close(scene);
        assert_int_equal(differences(&first, &later, (Vec){9, 3.2}, 1) > 0, !is_calm);
        assert_int_equal(differences(&first, &later, (Vec){17, 4}, 1) > 0, !is_calm);
    }
}

TEST(memory_for_roofs_follows_the_picture_however_many_there_are) {
    Buffer rooms = {.arena = arena};
    for (int i = 0; i < 30; i++) {
        buffer_printf(&rooms, "room r%d (%.1f 1) (%.1f 1) (%.1f 11) (%.1f 11)\n", i, 1 + 0.3 * i,
                      1.6 + 0.3 * i, 11.6 + 0.3 * i, 11 + 0.3 * i);
    }
    const Sim *sim = field_with(arena, "0.5 12", buffer_text(&rooms).chars);
    Scene *scene = scene_of(arena, sim);
    const Shot shot = paint(arena, scene, sim, 0);
    assert_int_equal(cover_at(&shot, 10, 6), 255);
    assert_in_range(roof_tiles_bytes(scene->roofs.tiles), 1, 40 * WIDTH * HEIGHT);
    scene_close(scene);
}

TEST(an_edit_of_a_room_ends_as_a_fresh_opening_would) {
    static const char *const EDITS[] = {
        "room house (6 3) (13 8) walls hedge floor rug",
        "room house (6 3) (13 8) walls hedge floor straw",
        "room house (6 3) (13 8) walls hedge floor straw\nprop crate (8 5)",
        "room house (6 3) (12 7) roof thatch", "room house (6 3) (12 7) roof slate"};
    Scene *scene = scene_of(arena, field_with(arena, "3 5", ""));
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        const Sim *sim = field_with(arena, "3 5", EDITS[i]);
        const Shot changed = reshoot(arena, scene, sim);
        const Shot fresh = shoot(arena, sim);
        assert_same_pixels(&changed.picture, &fresh.picture);
    }
    scene_close(scene);
}

TEST(a_floor_is_the_same_over_grass_tall_grass_and_water) {
    const char *rooms = HOUSE "room snug (10 4) (12.5 7) floor rug";
    const Shot on_grass = shoot(arena, field_with(arena, "7 7.4", rooms));
    for (const char *terrain = "*~:"; *terrain; terrain++) {
        const Shot other = shoot(arena, field_of(arena, *terrain, "7 7.4", rooms));
        assert_int_equal(differences(&on_grass, &other, (Vec){10, 5.3}, 2.1), 0);
        assert_true(differences(&on_grass, &other, (Vec){3, 5.3}, 1) > 0);
    }
}

TEST(a_shared_wall_is_drawn_once_whatever_the_order_of_its_rooms) {
    static const char *const ORDERS[] = {
        "room a (2 2) (6 6) walls timber\nroom b (6 3) (9 8) walls plaster",
        "room b (6 3) (9 8) walls plaster\nroom a (2 2) (6 6) walls timber"};
    for (int i = 0; i < COUNT_OF(ORDERS); i++) {
        const Level *level = field_with(arena, "1 12", ORDERS[i])->stage->level;
        const Walls walls = wall_blocks_index(arena, level);
        BlockList blocks = {0};
        wall_blocks_gather(arena, &blocks, (WallBlocks){level, &walls, NULL}, (Vec){6, 4.5}, 1.2);
        double length = 0;
        for (int j = 0; j < blocks.count; j++) {
            assert_int_equal(blocks.items[j].kind,
                             BLOCK_SHELTERED + block_kind(WALLS_TIMBER, BLOCK_WALL));
            length += vec_length(blocks.items[j].run);
        }
        assert_near(length, 2.4, 0.36);
    }
}

TEST(eaves_meet_at_an_outer_corner) {
    const Level *level = field_with(arena, "1 12", HOUSE)->stage->level;
    const Walls walls = wall_blocks_index(arena, level);
    BlockList blocks = {0};
    wall_blocks_gather(arena, &blocks, (WallBlocks){level, &walls, NULL}, (Vec){6, 3}, 0.3);
    int past_corner = 0;
    for (int i = 0; i < blocks.count; i++) {
        Block eaves;
        assert_true(wall_blocks_eaves(&level->rooms, blocks.items[i], &eaves));
        past_corner +=
            vec_segment_distance((Vec){5.8, 2.8}, vec_along(eaves.middle, eaves.run, -0.5),
                                 vec_along(eaves.middle, eaves.run, 0.5)) < 0.095;
    }
    assert_int_equal(past_corner, 2);
}

SUITE(CASE(seeing_only_the_outside_of_a_building_melts_none_of_its_roof),
      CASE(a_window_melts_the_wedge_that_is_seen_through_it_and_no_more),
      CASE(what_stands_in_the_wedge_is_whole),
      CASE(standing_in_a_room_melts_all_its_roof_by_degrees_and_leaves_its_neighbours),
      CASE(nothing_under_a_whole_roof_shows_or_pokes_out_of_it),
      CASE(a_known_guard_and_its_cone_melt_the_roof), CASE(the_player_shows_beside_every_wall),
      CASE(goals_and_noise_show_through_a_roof),
      CASE(roofs_cover_their_rooms_and_hardly_any_ground_outside),
      CASE(a_courtyard_is_open_to_the_sky_and_standing_in_it_melts_nothing),
      CASE(a_room_in_a_courtyard_has_a_roof_of_its_own),
      CASE(a_room_with_no_floor_shows_the_ground_through_a_larger_rooms),
      CASE(a_smaller_rooms_roof_covers_little_of_a_larger_rooms),
      CASE(two_rooms_in_line_have_the_roof_of_one), CASE(eaves_meet_at_an_outer_corner),
      CASE(the_valleys_beside_a_porch_end_where_they_meet),
      CASE(a_window_glows_from_outside_only_while_its_room_is_lit),
      CASE(chimneys_smoke_and_canvas_stirs_unless_the_scene_is_calm),
      CASE(memory_for_roofs_follows_the_picture_however_many_there_are),
      CASE(an_edit_of_a_room_ends_as_a_fresh_opening_would),
      CASE(a_floor_is_the_same_over_grass_tall_grass_and_water),
      CASE(a_shared_wall_is_drawn_once_whatever_the_order_of_its_rooms))
