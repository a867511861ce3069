#include "tests/support.h"

#include "engine/platform/workers.h"
#include "engine/terrain/chunks.h"

enum { SCALE = 20 };

// A random level, and a little of the void round it.
static const Square WHOLE = {-4, -4, 20};

typedef struct Kitchen {
    const Level *level;
    const Materials *materials;
    TerrainSource land;
} Kitchen;

static Kitchen kitchen_of(Arena *arena, const char *text) {
    const Level *level = level_of(arena, text);
    return (Kitchen){level, &shared_resources(arena).art->materials,
                     terrain_source_of(arena, level)};
}

static Viewport view_of(Square square, int scale) {
    const int side = square.side * scale;
    return (Viewport){
        scale, rect_shift((Rect){0, 0, side, side}, square.left * scale, square.top * scale)};
}

static Image picture_of(Arena *arena, const Baker *baker, Viewport view) {
    const Image picture = image_new(arena, view.pixels.right - view.pixels.left,
                                    view.pixels.bottom - view.pixels.top);
    chunks_draw_ground(baker_chunks(baker), view, &picture, &picture);
    return picture;
}

static Image fresh_picture(Arena *arena, const Kitchen *kitchen, Viewport view) {
    Baker *baker = baker_open(arena, kitchen->land, kitchen->materials, NULL);
    baker_finish(baker, view);
    const Image picture = picture_of(arena, baker, view);
    baker_close(baker);
    return picture;
}

// The caller frees its arena.
static Baked bake_in_one_piece(Arena *arena, const Kitchen *kitchen, Square square, int scale) {
    Mesh *mesh = mesh_new(arena);
    mesh_update(mesh, kitchen->land.map, bake_input_cells(square), NULL);
    Bake *bake = bake_open(arena, kitchen->materials);
    Baked baked = {0};
    bake_begin(bake, square, scale, &kitchen->land, mesh, &baked);
    while (bake_slice(bake)) {
    }
    bake_close(bake);
    return baked;
}

static void assert_same_plants(const Baker *baker, const Baked *whole, PlantLayer layer) {
    const PlantList *expected = &whole->batches[layer];
    PlantCursor cursor = chunks_plants(baker_chunks(baker), layer);
    assert_true(expected->count > 20);
    for (int i = 0; i < expected->count; i++) {
        const Plant *plant = plants_next(&cursor);
        assert_non_null(plant);
        assert_int_equal(plant_compare(plant, &expected->items[i]), 0);
        assert_int_equal(plant->sprite, expected->items[i].sprite);
        assert_near(plant->tint, expected->items[i].tint, 0);
    }
    assert_null(plants_next(&cursor));
}

TEST(a_chunked_bake_equals_a_single_one) {
    static const int SCALES[] = {4, 20, 52};
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, (uint32_t)i + 1));
        Baked whole = bake_in_one_piece(arena, &kitchen, WHOLE, SCALES[i]);
        const Viewport view = view_of(WHOLE, SCALES[i]);
        Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
        baker_finish(baker, view);
        const Image chunked = picture_of(arena, baker, view);
        assert_same_pixels(&whole.diffuse, &chunked);
        assert_same_plants(baker, &whole, PLANT_LAYER_LOW);
        assert_same_plants(baker, &whole, PLANT_LAYER_UPRIGHT);
        baker_close(baker);
        arena_free(&whole.arena);
    }
}

TEST(a_still_with_its_wider_chunks_is_the_same_picture) {
    const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 4));
    const Viewport view = view_of(WHOLE, 12);
    const Image expected = fresh_picture(arena, &kitchen, view);
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    baker_step(baker, view);
    baker_suit_still(baker, view.scale);
    baker_finish(baker, view);
    assert_true(baker_chunks(baker)->items[0]->square.side > CHUNK_HEXES);
    const Image still = picture_of(arena, baker, view);
    baker_close(baker);
    assert_same_pixels(&expected, &still);
}

// An island at 5,5 in a map of 11 by 11, with this in its four corners.
static Image island_with(Arena *arena, const char *corner, Baked *baked) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < 11 * 11; i++) {
        const char *cell = i % 110 == 0 || i % 110 == 10 ? corner : "-";
        cell = i == 60 ? ".9@" : cell;
        buffer_printf(&text, "%s%s%c", i == 0 ? "map\n" : "", i == 61 ? ".>" : cell,
                      (i + 1) % 11 ? ' ' : '\n');
    }
    const Kitchen kitchen =
        kitchen_of(arena, arena_printf(arena, "%send", buffer_text(&text).chars));
    *baked = bake_in_one_piece(arena, &kitchen, (Square){0, 0, 10}, 40);
    return image_part(&baked->diffuse, (Rect){120, 80, 340, 280});
}

TEST(skipping_the_void_round_the_land_cuts_none_of_it_off) {
    Baked baked[2];
    const Image alone = island_with(arena, "-", &baked[0]);
    const Image surrounded = island_with(arena, ".", &baked[1]);
    assert_same_pixels(&surrounded, &alone);
    arena_free(&baked[0].arena);
    arena_free(&baked[1].arena);
}

TEST(every_terrain_has_a_style_and_grows_cover_if_it_is_cover) {
    for (int terrain = TERRAIN_NOTHING + 1; terrain < TERRAIN_COUNT; terrain++) {
        const TerrainType *type = &TERRAIN_TYPES[terrain];
        if (!TERRAIN_STYLES[terrain].name) {
            fail_msg("%s needs a row in engine/terrain/materials.c", type->name);
        }
        const Kitchen kitchen =
            kitchen_of(arena, arena_printf(arena, "map\n_@ %c _>\nend\n", type->symbol));
        Baked baked = bake_in_one_piece(arena, &kitchen, (Square){0, -1, 2}, 8);
        bool has_cover[PLANT_LAYER_COUNT] = {false};
        for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
            has_cover[layer] =
                baked.batches[layer].count > 0 && baked.batches[layer].items->is_cover;
        }
        arena_free(&baked.arena);
        if (has_cover[PLANT_LAYER_LOW] != type->hides ||
            has_cover[PLANT_LAYER_UPRIGHT] != (type->opaque || type->trunk)) {
            fail_msg("what grows on %s does not show what it blocks or hides", type->name);
        }
    }
}

TEST(every_tree_is_drawn_once_and_in_order_across_chunk_borders) {
    // Every fourth column of centres lies exactly on a border.
    enum { COLS = 13, ROWS = 11 };
    Buffer text = {.arena = arena};
    for (int i = 0; i < COLS * ROWS; i++) {
        buffer_printf(&text, "%sT%d%c", i == 0 ? "map\n" : "", i % 7, (i + 1) % COLS ? ' ' : '\n');
    }
    buffer_printf(&text, ".@ .> - - - - - - - - - - -\nend\n");
    const Kitchen kitchen = kitchen_of(arena, buffer_text(&text).chars);
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    baker_finish(baker, view_of(WHOLE, 8));
    PlantCursor cursor = chunks_plants(baker_chunks(baker), PLANT_LAYER_UPRIGHT);
    for (int i = 0; i < COLS * ROWS; i++) {
        const Plant *tree = plants_next(&cursor);
        assert_non_null(tree);
        assert_near(vec_distance(tree->position, cell_centre((Cell){i % COLS, i / COLS})), 0, 0);
    }
    assert_null(plants_next(&cursor));
    baker_close(baker);
}

static void step_until_baked(Baker *baker, Viewport view) {
    do {
        baker_step(baker, view);
    } while (baker_backlog(baker) > 0);
}

TEST(one_worker_equals_many_and_none) {
    const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 5));
    const Viewport view = view_of(WHOLE, SCALE);
    const Image expected = fresh_picture(arena, &kitchen, view);
    static const int COUNTS[] = {0, 1, 5};
    for (int i = 0; i < COUNT_OF(COUNTS); i++) {
        Workers *workers = workers_open(arena, COUNTS[i]);
        Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, workers);
        baker_step(baker, view_of((Square){3, -9, 8}, SCALE + SCALE_STEP));
        step_until_baked(baker, view);
        const Image actual = picture_of(arena, baker, view);
        baker_close(baker);
        workers_close(workers);
        assert_same_pixels(&expected, &actual);
    }
}

// With one cell changed.
static TerrainSource edited(Arena *arena, TerrainSource land, Rng *rng) {
    Map *map = ARENA_NEW(arena, Map, 1);
    *map = (Map){land.map->cols, land.map->rows,
                 ARENA_NEW(arena, Tile, land.map->cols * land.map->rows)};
    for (int i = 0; i < map->cols * map->rows; i++) {
        map->tiles[i] = land.map->tiles[i];
    }
    Tile *tile = &map->tiles[rng_between(rng, 0, map->cols * map->rows - 1)];
    tile->terrain = (uint8_t)rng_between(rng, 0, TERRAIN_COUNT - 1);
    tile->height = (uint8_t)((tile->height + rng_between(rng, 1, 4)) % MAP_HEIGHT_LIMIT);
    land.map = map;
    return land;
}

TEST(an_edit_rebaked_equals_a_fresh_bake) {
    Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 6));
    const Viewport view = view_of(WHOLE, 12);
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    baker_finish(baker, view);
    Rng rng = {1};
    for (int edit = 0; edit < 8; edit++) {
        if (edit == 0) {
            kitchen.land.walls =
                terrain_source_of(arena, level_of(arena, random_level_text(arena, 7))).walls;
        } else if (edit == 1) {
            kitchen.land.seed++;
        } else {
            kitchen.land = edited(arena, kitchen.land, &rng);
        }
        const int before = baker_backlog(baker);
        baker_change(baker, kitchen.land);
        assert_in_range(baker_backlog(baker) - before, 1, edit < 2 ? 99 : 16);
        baker_finish(baker, view);
        const Image rebaked = picture_of(arena, baker, view);
        const Image fresh = fresh_picture(arena, &kitchen, view);
        assert_same_pixels(&fresh, &rebaked);
    }
    baker_close(baker);
}

#define MEADOW(cell) "map\n.@ . . .\n. . . .\n. . " cell " .\n. . . .>\nend\n"

TEST(an_edit_is_sketched_at_once_and_then_baked_in_full) {
    Kitchen kitchen = kitchen_of(arena, MEADOW("."));
    const Viewport view = {40, {40, 40, 120, 100}};
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    baker_finish(baker, view);
    const char *const edits[] = {MEADOW("~"), MEADOW(":")};
    for (int i = 0; i < COUNT_OF(edits); i++) {
        kitchen.land = terrain_source_of(arena, level_of(arena, edits[i]));
        baker_change(baker, kitchen.land);
        assert_true(baker_hides_edit(baker));
        while (baker_hurry_edit(baker, view)) {
        }
        const Image sketch = picture_of(arena, baker, view);
        assert_int_equal((image_row(&sketch, 29)[40] >> 24 & GROUND_DRY) != 0, i == 1);
    }
    baker_finish(baker, view);
    const Image rebaked = picture_of(arena, baker, view);
    const Image fresh = fresh_picture(arena, &kitchen, view);
    assert_same_pixels(&fresh, &rebaked);
    baker_close(baker);
}

// A worker that does nothing until it is told to.
typedef struct Idler {
    Workers workers;
    Job *jobs[2];
    int count;
    int waits; // times that anyone waited for it
} Idler;

static void idler_enqueue(Workers *workers, Job *job) {
    Idler *idler = (Idler *)workers;
    assert_true(idler->count < COUNT_OF(idler->jobs));
    idler->jobs[idler->count++] = job;
}

static void idler_work(Idler *idler) {
    for (; idler->count > 0; idler->count--) {
        Job *job = idler->jobs[idler->count - 1];
        job->run(job);
        atomic_store(&job->done, true);
    }
}

static void idler_finish(Workers *workers, Job *job) {
    (void)job;
    ((Idler *)workers)->waits++;
    idler_work((Idler *)workers);
}

static const Chunk *chunk_of(const Baker *baker, int left, int top) {
    const ChunkList *chunks = baker_chunks(baker);
    int index = 0;
    while (chunks->items[index]->square.left != left || chunks->items[index]->square.top != top) {
        index++;
        assert_true(index < chunks->count);
    }
    return chunks->items[index];
}

TEST(a_frame_never_waits_and_the_nearest_chunk_comes_first) {
    const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 8));
    Idler idler = {.workers = {1, .enqueue = idler_enqueue, .finish = idler_finish}};
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, &idler.workers);
    const Viewport view = view_of((Square){1, 1, 10}, SCALE);
    baker_step(baker, view);
    idler.waits = 0;
    // Drafts too are spread over frames, from the middle out.
    assert_true(!chunk_of(baker, 4, 4)->blank && chunk_of(baker, 0, 12)->blank);
    for (int frame = 0; frame < 3; frame++) {
        baker_step(baker, view);
    }
    // Meanwhile there is a draft, with its trees.
    const Image draft = picture_of(arena, baker, view);
    PlantCursor cursor = chunks_plants(baker_chunks(baker), PLANT_LAYER_UPRIGHT);
    assert_false(chunk_of(baker, 0, 12)->blank);
    assert_int_equal(chunk_of(baker, 4, 4)->baked.scale, SCALE_STEP);
    assert_true(ground_coverage(draft.pixels[50 * draft.stride + 50]) > 0 && plants_next(&cursor));

    idler_work(&idler);
    baker_step(baker, view);
    assert_int_equal(chunk_of(baker, 4, 4)->baked.scale, SCALE);
    assert_int_equal(chunk_of(baker, 0, 0)->baked.scale, SCALE_STEP);
    assert_int_equal(idler.waits, 0);
    baker_close(baker);
}

TEST(a_chunk_shows_its_old_image_until_the_new_is_ready_and_a_stale_bake_is_dropped) {
    Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 9));
    Idler idler = {.workers = {1, .enqueue = idler_enqueue, .finish = idler_finish}};
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, &idler.workers);
    const Viewport view = view_of((Square){4, 4, 4}, SCALE);
    baker_finish(baker, view);
    const Image old = picture_of(arena, baker, view);

    kitchen.land.seed++;
    baker_change(baker, kitchen.land);
    baker_step(baker, view);
    kitchen.land.seed++;
    baker_change(baker, kitchen.land);
    idler_work(&idler);
    baker_step(baker, view);
    const Image meanwhile = picture_of(arena, baker, view);
    assert_same_pixels(&old, &meanwhile);

    idler_work(&idler);
    baker_step(baker, view);
    const Image latest = picture_of(arena, baker, view);
    const Image fresh = fresh_picture(arena, &kitchen, view);
    assert_same_pixels(&fresh, &latest);
    baker_close(baker);
}

TEST(memory_is_capped_however_far_the_camera_goes) {
    const Kitchen kitchen = kitchen_of(arena, "map\n.@ .>\nend\n");
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    size_t most = 0;
    for (int step = 0; step < 120; step++) {
        baker_finish(baker, view_of((Square){20 + 4 * step, 0, 12}, 60));
        most = baker_bytes(baker) > most ? baker_bytes(baker) : most;
    }
    baker_close(baker);
    // Keeping them all would take 170 MB.
    assert_in_range(most, 10 << 20, 32 << 20);
}

static int pixel_index(const Baked *baked, Vec point) {
    return (int)((point.y - WHOLE.top) * baked->scale) * baked->diffuse.width +
           (int)((point.x - WHOLE.left) * baked->scale);
}

static bool is_water(const Baked *baked, Vec point) {
    return !(baked->diffuse.pixels[pixel_index(baked, point)] >> 24 & GROUND_DRY);
}

TEST(a_chain_of_water_cells_is_an_unbroken_river_and_a_patch_is_a_lake) {
    const Kitchen kitchen = kitchen_of(arena, "map\n"
                                              ".@ . ~ . . . . .>\n"
                                              " . . ~ . . ~ ~ .\n"
                                              ".  . ~ . . ~ ~ ~\n"
                                              " . ~ . . . ~ ~ .\n"
                                              ".  ~ . . . . . .\nend\n");
    Baked baked = bake_in_one_piece(arena, &kitchen, WHOLE, SCALE);
    static const Cell RIVER[] = {{2, 0}, {2, 1}, {2, 2}, {1, 3}, {1, 4}};
    for (int i = 0; i < 10 * (COUNT_OF(RIVER) - 1); i++) {
        const Vec point =
            vec_mix(cell_centre(RIVER[i / 10]), cell_centre(RIVER[i / 10 + 1]), i % 10 / 10.0);
        assert_true(is_water(&baked, point));
        assert_true(baked.height[pixel_index(&baked, point)] < WATERLINE);
        assert_false(is_water(&baked, (Vec){point.x - 1, point.y}));
    }
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        assert_true(is_water(&baked, vec_of(hex_corner((Cell){6, 2}, (HexCorner)corner))));
    }
    arena_free(&baked.arena);
}

TEST(scenery_grows_neither_in_water_nor_on_a_cliff_and_never_looks_like_cover) {
    int checked = 0;
    for (uint32_t seed = 10; seed < 14; seed++) {
        const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, seed));
        Baked baked = bake_in_one_piece(arena, &kitchen, WHOLE, 12);
        for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
            for (int i = 0; i < baked.batches[layer].count; i++) {
                const Plant *plant = &baked.batches[layer].items[i];
                const TerrainType *terrain =
                    map_terrain(kitchen.land.map, hex_at(vec_to_point(plant->position)));
                assert_int_equal(plant->is_cover,
                                 terrain->opaque || terrain->trunk || terrain->hides);
                if (!plant->is_cover) {
                    assert_true(SPRITE_TYPES[plant->sprite].height <= 0.2);
                    assert_in_range(baked.height[pixel_index(&baked, plant->position)], 127, 191);
                    assert_false(is_water(&baked, plant->position));
                    checked++;
                }
            }
        }
        arena_free(&baked.arena);
    }
    assert_true(checked > 200);
}

static Colour colour_at(const Baked *baked, Vec point) {
    return colour_of(baked->diffuse.pixels[pixel_index(baked, point)]);
}

static double mean_green(const Baked *baked, Vec point) {
    double sum = 0;
    for (int i = -4; i <= 4; i++) {
        sum += colour_at(baked, (Vec){point.x, point.y + i * 0.05}).g;
    }
    return sum / 9;
}

TEST(a_cliff_casts_its_shadow_away_from_the_moon_and_high_ground_is_brighter) {
    const Kitchen kitchen =
        kitchen_of(arena, "map\n_@ _ _ _ _ _ _>\n _ _ _4 _4 _ _ _\n_ _ _4 _4 _4 _ _\n"
                          " _ _ _4 _4 _ _ _\n_ _ _ _ _ _ _\nend\n");
    Baked baked = bake_in_one_piece(arena, &kitchen, WHOLE, 40);
    const double open = mean_green(&baked, (Vec){0.5, 1.9});
    assert_true(mean_green(&baked, (Vec){3, 1.73}) > 1.15 * open);
    const Colour south_west = colour_at(&baked, (Vec){1.8, 2.45});
    const Colour north_east = colour_at(&baked, (Vec){4.2, 1.01});
    assert_true(south_west.g < 0.85 * north_east.g);
    arena_free(&baked.arena);
}

TEST(a_plant_is_tinted_from_the_light_map_at_its_foot) {
    const Kitchen kitchen = kitchen_of(arena, random_level_text(arena, 3));
    Baked baked = bake_in_one_piece(arena, &kitchen, WHOLE, 16);
    const PlantList *plants = &baked.batches[PLANT_LAYER_UPRIGHT];
    const int side = WHOLE.side * LIGHT_TEXELS_PER_HEX + 2;
    double darkest = 9;
    double brightest = 0;
    for (int i = 0; i < plants->count; i++) {
        const Vec foot = vec_scale(vec_sub(plants->items[i].position, (Vec){WHOLE.left, WHOLE.top}),
                                   LIGHT_TEXELS_PER_HEX);
        const uint8_t *texel = &baked.light[((int)foot.y + 1) * side + (int)foot.x + 1];
        const double mean =
            (texel[0] + texel[-1] + texel[1] + texel[-side] + texel[side]) / (5 * 256.0);
        assert_near(plants->items[i].tint, real_clamp((mean - 0.5) * 5 + 1, 0.6, 1.5), 1e-5);
        darkest = real_min(darkest, plants->items[i].tint);
        brightest = real_max(brightest, plants->items[i].tint);
    }
    assert_true(darkest < 0.95 && brightest > 1.25);
    arena_free(&baked.arena);
}

TEST(walls_cast_shadows_however_many_there_are_and_a_door_casts_none) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "map\n_@ _ _ _ _>\n_ _ _ _ _\n_ _ _ _ _\nend\n");
    for (int i = 0; i < 400; i++) {
        buffer_printf(&text, "wall (%d -300) (-300 %d)\n", 20 + i % 200, 20 + i / 2);
    }
    Kitchen kitchen =
        kitchen_of(arena, arena_printf(arena, "%swall (2 0) (2 2)", buffer_text(&text).chars));
    const Viewport view = view_of((Square){0, 0, 4}, SCALE);
    Baker *baker = baker_open(arena, kitchen.land, kitchen.materials, NULL);
    baker_finish(baker, view);
    const Image walled = picture_of(arena, baker, view);
    baker_change(baker,
                 terrain_source_of(arena, level_of(arena, arena_printf(arena, "%sdoor (2 0) (2 2)",
                                                                       buffer_text(&text).chars))));
    baker_finish(baker, view);
    const Image doored = picture_of(arena, baker, view);
    baker_close(baker);
    const int beside = SCALE * walled.stride + 2 * SCALE - 3;
    assert_true(colour_of(walled.pixels[beside]).g < 0.8 * colour_of(doored.pixels[beside]).g);
}

TEST(a_floor_reaches_its_walls_and_no_further) {
    const Kitchen kitchen = kitchen_of(
        arena, "map\n.@ . _ _ . .>\nend\nwall (1.8 -1) (1.8 1)\nwall (3.8 -1) (3.8 1)\n");
    Baked baked = bake_in_one_piece(arena, &kitchen, WHOLE, 40);
    // Grass is green, and paving grey.
    const Colour outside = colour_at(&baked, (Vec){1.72, 0});
    const Colour inside = colour_at(&baked, (Vec){3.72, 0});
    assert_true(outside.g > 1.4 * outside.r);
    assert_true(inside.g < 1.2 * inside.r);
    arena_free(&baked.arena);
}

SUITE(CASE(a_chunked_bake_equals_a_single_one),
      CASE(a_still_with_its_wider_chunks_is_the_same_picture),
      CASE(skipping_the_void_round_the_land_cuts_none_of_it_off),
      CASE(every_terrain_has_a_style_and_grows_cover_if_it_is_cover),
      CASE(every_tree_is_drawn_once_and_in_order_across_chunk_borders),
      CASE(one_worker_equals_many_and_none), CASE(an_edit_rebaked_equals_a_fresh_bake),
      CASE(an_edit_is_sketched_at_once_and_then_baked_in_full),
      CASE(a_frame_never_waits_and_the_nearest_chunk_comes_first),
      CASE(a_chunk_shows_its_old_image_until_the_new_is_ready_and_a_stale_bake_is_dropped),
      CASE(memory_is_capped_however_far_the_camera_goes),
      CASE(a_chain_of_water_cells_is_an_unbroken_river_and_a_patch_is_a_lake),
      CASE(scenery_grows_neither_in_water_nor_on_a_cliff_and_never_looks_like_cover),
      CASE(a_cliff_casts_its_shadow_away_from_the_moon_and_high_ground_is_brighter),
      CASE(a_plant_is_tinted_from_the_light_map_at_its_foot),
      CASE(walls_cast_shadows_however_many_there_are_and_a_door_casts_none),
      CASE(a_floor_reaches_its_walls_and_no_further))
