// How props, and the things on them, are drawn: the game's own, and those that a level brings.
#include "tests/support.h"

#include "engine/platform/png_file.h"
#include "engine/system/system.h"
#include "game/art/art_check.h"
#include "game/level_text/read.h"

enum { SCALE = 40, SIDE = 8 * SCALE };

#define MAP_ROW ". . . . . . . . .\n"
#define MAP                                                                                        \
    "map\n.@ .> . . . . . . .\n" MAP_ROW MAP_ROW MAP_ROW MAP_ROW MAP_ROW MAP_ROW MAP_ROW MAP_ROW   \
    "end\n"

// Where the tests put a prop, as a level writes it and as the picture shows it.
#define PLACE "(4 4)"
static const Vec MIDDLE = {4 * SCALE, 4 * SCALE};

typedef struct Bench {
    const char *folder;
    Report report;
    Sim *sim;
    Scene *scene;
} Bench;

static Sim *sim_in(Arena *arena, const char *folder, const char *statements) {
    const char *text = arena_printf(arena, "nightjar level 2\n%s\n" MAP, statements);
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, arena_printf(arena, "%sa.level", folder), text_of(text));
    Report report = {0};
    const Level *level = level_read(arena, source, source->text, &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return sim_new(arena, stage_build(arena, level, &level->rules));
}

// The first level opens the scene, and each later one changes it, as the design screen does.
static void show(Arena *arena, Bench *bench, const char *statements) {
    bench->sim = sim_in(arena, bench->folder ? bench->folder : "", statements);
    ViewResources resources = shared_resources(arena);
    resources.report = &bench->report;
    if (bench->scene) {
        scene_change(bench->scene, bench->sim->stage);
    } else {
        bench->scene = scene_open(arena, bench->sim->stage, resources);
    }
    scene_show_whole(bench->scene, bench->sim->state,
                     camera_of((Viewport){SCALE, {0, 0, SIDE, SIDE}}));
}

static void finish(Arena *arena, Bench *bench) {
    assert_string_equal(report_to_string(arena, &bench->report), "");
    scene_close(bench->scene);
}

// The level's first prop alone, on black.
static Image picture_of_prop(Arena *arena, const Bench *bench) {
    Scene *scene = bench->scene;
    const Prop *prop = scene->stage->level->props.list.items;
    draw_list_clear(&scene->list);
    props_list_flat(scene);
    if (prop->kind->play != PROP_FLAT) {
        props_list_upright(scene, prop, SHADE_PLAIN);
    }
    const DrawBatch *batch = prop->kind->play == PROP_FLAT ? &scene->list.flat : &scene->list.above;
    assert_int_equal(batch->items.count, 1);
    const DrawPicture drawn = batch->items.items[0].picture.picture;
    const Image picture = image_new(arena, SIDE, SIDE);
    sprite_draw(&picture, drawn.sprite, drawn.left, drawn.top, SHADE_PLAIN);
    return picture;
}

static Image picture_of(Arena *arena, Bench *bench, const char *statements) {
    show(arena, bench, statements);
    return picture_of_prop(arena, bench);
}

static int count_differences(Image a, Image b) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += a.pixels[i] != b.pixels[i];
    }
    return count;
}

// The corners are in hexes from the prop's place.
static void assert_covers(Image picture, Vec top_left, Vec bottom_right) {
    Rect drawn = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Rect pixel = rect_shift((Rect){0, 0, 1, 1}, i % SIDE, i / SIDE);
        drawn = colour_of(picture.pixels[i]).r > 30 ? rect_union(drawn, pixel) : drawn;
    }
    assert_near(drawn.left, MIDDLE.x + top_left.x * SCALE, 1);
    assert_near(drawn.top, MIDDLE.y + top_left.y * SCALE, 1);
    assert_near(drawn.right, MIDDLE.x + bottom_right.x * SCALE, 1);
    assert_near(drawn.bottom, MIDDLE.y + bottom_right.y * SCALE, 1);
}

static void save_red(Arena *arena, const Bench *bench, const char *name, Rect red, int margin) {
    const Image picture = image_new(arena, red.right + 2 * margin, red.bottom + 2 * margin);
    const Image part = image_part(&picture, rect_shift(red, margin, margin));
    image_fill(&part, 0xFFC81414U);
    assert_null(picture_save(arena_printf(arena, "%s%s", bench->folder, name), &picture));
}

TEST(snow_lies_on_a_prop_only_in_winter_and_under_the_sky) {
    Bench bench = {.folder = NULL};
    const Image bare = picture_of(arena, &bench, "prop table " PLACE);
    const Image outside = picture_of(arena, &bench, "season winter\nprop table " PLACE);
    const Image inside =
        picture_of(arena, &bench, "season winter\nroom hut (2 2) (6 6)\nprop table " PLACE);
    const Image in_yard = picture_of(
        arena, &bench, "season winter\nroom pen (2 2) (6 6) roof none\nprop table " PLACE);
    assert_true(count_differences(bare, outside) > 200);
    assert_same_pixels(&bare, &inside);
    assert_same_pixels(&outside, &in_yard);
    finish(arena, &bench);
}

TEST(a_flower_bed_follows_the_year) {
    Bench bench = {.folder = NULL};
    Image pictures[SEASON_COUNT];
    for (int i = 0; i < SEASON_COUNT; i++) {
        pictures[i] =
            picture_of(arena, &bench,
                       arena_printf(arena, "season %s\nprop flowerbed " PLACE, SEASON_NAMES[i]));
        for (int j = 0; j < i; j++) {
            assert_true(count_differences(pictures[i], pictures[j]) > 200);
        }
    }
    finish(arena, &bench);
}

TEST(the_mill_wheel_turns_unless_the_scene_is_calm) {
    Bench bench = {.folder = NULL};
    const Image first = picture_of(arena, &bench, "prop mill-wheel " PLACE);
    bench.scene->clock += 0.5;
    assert_true(count_differences(first, picture_of_prop(arena, &bench)) > 200);
    bench.scene->is_calm = true;
    assert_int_equal(count_differences(first, picture_of_prop(arena, &bench)), 0);
    finish(arena, &bench);
}

TEST(an_own_picture_spans_the_footprint_and_stands_on_its_south_edge_whatever_its_margin) {
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    static const int SIZES[][2] = {{2, 0}, {40, 25}, {900, 3}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const int width = SIZES[i][0];
        save_red(arena, &bench, "GreatIdol.PNG", (Rect){0, 0, width, 3 * width / 2}, SIZES[i][1]);
        const Image picture =
            picture_of(arena, &bench, "kind greatidol tall 1.2 0.5\nprop GREATIDOL " PLACE);
        assert_covers(picture, (Vec){-0.6, 0.25 - 1.8}, (Vec){0.6, 0.25});
    }
    finish(arena, &bench);
}

TEST(the_white_round_an_upright_picture_is_cut_away_but_not_the_white_inside_it) {
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    const Image drawing = image_new(arena, 60, 60);
    const Image body = image_part(&drawing, (Rect){10, 40, 50, 60});
    const Image eye = image_part(&drawing, (Rect){20, 45, 40, 55});
    image_fill(&drawing, 0xFFFFFFFFU);
    image_fill(&body, 0xFFC81414U);
    image_fill(&eye, 0xFFFFFFFFU);
    assert_null(picture_save(arena_printf(arena, "%sbox.png", bench.folder), &drawing));
    const Image picture = picture_of(arena, &bench, "kind box low 1 0.5\nprop box " PLACE);
    assert_covers(picture, (Vec){-0.5, -0.25}, (Vec){0.5, 0.25});
    assert_near(colour_of(image_row(&picture, (int)MIDDLE.y)[(int)MIDDLE.x]).g, 255, 3);
    finish(arena, &bench);
}

TEST(an_own_flat_picture_is_stretched_over_the_footprint_and_turns) {
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    save_red(arena, &bench, "mat.png", (Rect){0, 0, 10, 10}, 0);
    assert_covers(picture_of(arena, &bench, "kind mat flat 3 1\nprop mat " PLACE),
                  (Vec){-1.5, -0.5}, (Vec){1.5, 0.5});
    assert_covers(picture_of(arena, &bench, "kind mat flat 3 1\nprop mat " PLACE " face e"),
                  (Vec){-0.5, -1.5}, (Vec){0.5, 1.5});
    finish(arena, &bench);
}

TEST(a_picture_too_short_for_its_footprint_is_stretched_over_it) {
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    save_red(arena, &bench, "slab.png", (Rect){0, 0, 40, 4}, 0);
    assert_covers(picture_of(arena, &bench, "kind slab low 1 3\nprop slab " PLACE),
                  (Vec){-0.5, -1.5}, (Vec){0.5, 1.5});
    finish(arena, &bench);
}

TEST(flat_props_laid_end_to_end_leave_no_seam) {
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    save_red(arena, &bench, "mat.png", (Rect){0, 0, 10, 10}, 0);
    for (int i = 0; i < 5; i++) {
        const double x = 3 + 0.006 * i;
        show(arena, &bench,
             arena_printf(arena, "kind mat flat 1.11 1\nprop mat (%.3f 4)\nprop mat (%.3f 4)", x,
                          x + 1.11));
        const Image picture = image_new(arena, SIDE, SIDE);
        draw_list_clear(&bench.scene->list);
        props_list_flat(bench.scene);
        for (int j = 0; j < 2; j++) {
            const DrawPicture drawn = bench.scene->list.flat.items.items[j].picture.picture;
            sprite_draw(&picture, drawn.sprite, drawn.left, drawn.top, SHADE_PLAIN);
        }
        const Pixel *row = image_row(&picture, (int)MIDDLE.y);
        for (int column = 3 * SCALE; column < 4 * SCALE; column++) {
            assert_near(colour_of(row[column]).r, colour_of(row[(ptrdiff_t)3 * SCALE]).r, 3);
        }
    }
    finish(arena, &bench);
}

static void assert_warns(Arena *arena, Bench *bench, const char *message) {
    Report checked = {0};
    art_check(NIGHTJAR_SOURCE_DIR "/assets", bench->sim->stage->level, &checked);
    assert_int_equal(bench->report.warning_count, 1);
    const char *drawn = report_to_string(arena, &bench->report);
    assert_contains(drawn, "a.level:2:6: warning: ");
    assert_contains(drawn, message);
    assert_string_equal(drawn, report_to_string(arena, &checked));
}

TEST(a_block_stands_in_for_a_bad_picture_until_it_is_mended) {
    static const char TALL[] = "kind idol tall 1 0.5\nprop idol " PLACE;
    Bench bench = {.folder = empty_folder(arena, "own-props")};
    assert_covers(picture_of(arena, &bench, TALL), (Vec){-0.5, -0.25 - 0.9}, (Vec){0.5, 0.25});
    assert_warns(arena, &bench, "there is no picture of 'idol'");

    write_file(arena_printf(arena, "%sidol.png", bench.folder), "GIF89a");
    assert_covers(picture_of(arena, &bench, "kind idol low 2\nprop idol " PLACE), (Vec){-1, -1.28},
                  (Vec){1, 1});
    assert_warns(arena, &bench, "it is not a PNG image");

    save_red(arena, &bench, "idol.png", (Rect){0}, 4);
    picture_of(arena, &bench, TALL);
    assert_warns(arena, &bench, "it is blank");

    save_red(arena, &bench, "idol.png", (Rect){0, 0, 8, 16}, 0);
    assert_covers(picture_of(arena, &bench, TALL), (Vec){-0.5, 0.25 - 2}, (Vec){0.5, 0.25});
    finish(arena, &bench);
}

TEST(one_plain_picture_can_replace_all_the_views_of_a_kind) {
    Bench bench = {.folder = empty_folder(arena, "props")};
    const char *assets = arena_printf(arena, "%sassets", bench.folder);
    assert_null(system_make_way_to(arena_printf(arena, "%s/props/", assets)));
    save_red(arena, &bench, "assets/props/table.png", (Rect){0, 0, 30, 20}, 5);
    const Level *level = sim_in(arena, "", "prop table " PLACE)->stage->level;
    const PropSource source = {assets, level, .kind = level->props.list.items[0].kind};
    const PropPictures pictures = prop_pictures_load(arena, source, ~0U, &bench.report);
    const PropArea south = pictures.looks[PROP_FACING_SOUTH]->area;
    const PropArea east = pictures.looks[PROP_FACINGS / 4]->area;
    assert_near(south.size.x, 1.2, 0.01);
    assert_near(south.size.y, 0.8, 0.01);
    assert_near(east.size.x, 0.65, 0.01);
    assert_near(east.corner.y + east.size.y, 0.6, 0.01);
    assert_near(east.size.y, 1.2 + 0.8 - 0.65, 0.01);
    assert_string_equal(report_to_string(arena, &bench.report), "");
}

static ThingSprite thing_near_middle(Arena *arena, Bench *bench, const char *statements) {
    show(arena, bench, statements);
    Scene *scene = bench->scene;
    ThingSpriteList things = {0};
    thing_sprites_gather(arena, &things, &scene->scenery.art.sprite_table, scene->stage,
                         scene->state, &scene->camera);
    assert_true(vec_distance(things.items[0].place, (Vec){4, 4}) < 1);
    return things.items[0];
}

TEST(loot_on_a_table_is_raised_to_its_top_and_drawn_after_it) {
    Bench bench = {.folder = NULL};
    const ThingSprite cup =
        thing_near_middle(arena, &bench, "prop table " PLACE "\nloot cup (4 3.8) as chalice");
    assert_string_equal(bench.scene->scenery.art.sprite_table.types[cup.sprite].name, "chalice");
    assert_near(cup.height, 0.26, 0.001);
    assert_true(cup.foot.y > 4);
    finish(arena, &bench);
}

TEST(a_hearth_burns_in_a_fireplace_only_from_just_before_it) {
    Bench bench = {.folder = NULL};
    const ThingSprite before =
        thing_near_middle(arena, &bench, "prop fireplace " PLACE "\nlamp (4 4.55) as hearth");
    assert_true(before.is_housed);
    assert_near(before.place.y + before.shift.y, 4.16, 0.01);
    assert_false(
        thing_near_middle(arena, &bench, "prop fireplace " PLACE "\nlamp (4 3.45) as hearth")
            .is_housed);
    assert_false(thing_near_middle(arena, &bench, "prop dresser " PLACE "\nlamp (4 4.55) as hearth")
                     .is_housed);
    finish(arena, &bench);
}

static double longest_mark(Arena *arena, Bench *bench, const char *statements) {
    const ThingSprite loot = thing_near_middle(arena, bench, statements);
    const DrawBatch *batch = &bench->scene->list.above;
    draw_list_clear(&bench->scene->list);
    thing_sprites_list_glow(bench->scene, &loot);
    double longest = -1;
    for (int i = 0; i < batch->items.count; i++) {
        const DrawItem *item = &batch->items.items[i];
        longest = item->kind == DRAW_CAPSULE
                      ? real_max(longest, vec_distance(item->at, item->capsule.end))
                      : longest;
    }
    return longest;
}

TEST(needed_loot_has_rays_and_optional_loot_has_beads) {
    Bench bench = {.folder = NULL};
    assert_true(longest_mark(arena, &bench, "loot a " PLACE) > 0.1 * SCALE);
    assert_near(longest_mark(arena, &bench, "loot a " PLACE " optional"), 0, 0.001);
    finish(arena, &bench);
}

SUITE(CASE(snow_lies_on_a_prop_only_in_winter_and_under_the_sky),
      CASE(a_flower_bed_follows_the_year), CASE(the_mill_wheel_turns_unless_the_scene_is_calm),
      CASE(an_own_picture_spans_the_footprint_and_stands_on_its_south_edge_whatever_its_margin),
      CASE(the_white_round_an_upright_picture_is_cut_away_but_not_the_white_inside_it),
      CASE(a_picture_too_short_for_its_footprint_is_stretched_over_it),
      CASE(flat_props_laid_end_to_end_leave_no_seam),
      CASE(an_own_flat_picture_is_stretched_over_the_footprint_and_turns),
      CASE(a_block_stands_in_for_a_bad_picture_until_it_is_mended),
      CASE(one_plain_picture_can_replace_all_the_views_of_a_kind),
      CASE(loot_on_a_table_is_raised_to_its_top_and_drawn_after_it),
      CASE(a_hearth_burns_in_a_fireplace_only_from_just_before_it),
      CASE(needed_loot_has_rays_and_optional_loot_has_beads))
