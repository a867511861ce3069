// The painter keeps tiles from one picture to the next, and that must never show.
#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/sim/use.h"

#include <string.h>

// A scene, and a second painter that starts each of its pictures from nothing, on one thread.
typedef struct Pair {
    Scene *scene;
    Arena arena; // for this size
    Image picture, afresh;
    Painter painter;
    TileCounts tiles; // of the scene's own painter, over all its pictures
} Pair;

static Pair *pair_open(Arena *arena, const Sim *sim, int worker_count) {
    ViewResources resources = shared_resources(arena);
    resources.workers = workers_open(arena, worker_count);
    Pair *pair = ARENA_NEW(arena, Pair, 1);
    pair->scene = scene_open(arena, sim->stage, resources);
    return pair;
}

static void pair_close(Pair *pair) {
    scene_close(pair->scene);
    workers_close(pair->scene->resources.workers);
    arena_free(&pair->arena);
}

static void resize(Pair *pair, int width, int height) {
    arena_free(&pair->arena);
    pair->picture = image_new(&pair->arena, width, height);
    pair->afresh = image_new(&pair->arena, width, height);
    pair->painter = (Painter){0};
}

static Image backdrop_of(Scene *scene) {
    return view_buffers_backdrop(&scene->buffers, &scene->resources, &scene->camera,
                                 scene->stage->level);
}

static void paint(Pair *pair, const Sim *sim, double seconds) {
    Scene *scene = pair->scene;
    scene_advance(scene, pair->picture.width, pair->picture.height,
                  (TickBlend){sim->state, sim->state, 0}, seconds);
    // Screens draw over the picture afterward.
    image_fill(&pair->picture, 0xFFFF00FF);
    scene_paint(scene, &pair->picture);
    pair->tiles.all += scene->buffers.painter.tiles.all;
    pair->tiles.painted += scene->buffers.painter.tiles.painted;
    if (!pair->painter.arena) {
        pair->painter = painter_new(&pair->arena, scene->camera.scale, scene->buffers.blocks);
    }
}

static void assert_same_afresh(Pair *pair) {
    const Image backdrop = backdrop_of(pair->scene);
    painter_forget(&pair->painter);
    painter_paint(&pair->painter, &pair->scene->list, &pair->afresh, &backdrop);
    assert_int_equal(pair->painter.tiles.painted, pair->painter.tiles.all);
    assert_same_pixels(&pair->picture, &pair->afresh);
}

// Wider and taller than the picture, with water, grass, a house, and the map's edge.
static Sim *village(Arena *arena, const char *weather) {
    enum { COLS = 30, ROWS = 22 };
    Buffer text = {.arena = arena};
    buffer_printf(&text, "nightjar level 2\nweather %s\nmap\n", weather);
    Rng rng = {7};
    for (int i = 0; i < COLS * ROWS; i++) {
        const int col = i % COLS;
        int terrain = col == 6 || col == 7 ? '~' : "......*."[rng_between(&rng, 0, 7)];
        terrain = (col < 5 || col > 23) && rng_between(&rng, 0, 3) == 0 ? 'T' : terrain;
        buffer_printf(&text, "%c%c", terrain, col + 1 < COLS ? ' ' : '\n');
    }
    buffer_printf(
        &text,
        "end\nstart (14 10.6)\nexit 20,20\nset guard.notice.close 60s\nset guard.notice.far 60s\n"
        "room inn (11 5) (17 10) walls timber\ndoor (14 10)\nwindow (11 7)\nprop table (13 7)\n"
        "lamp (15 7)\nlamp (12 12)\nlamp (13 13)\nwall low (16 12) (20 12)\n"
        "guard Ada as lantern pace (9 14) (20 14)\nguard Bo pace (19 8) (19 11)\n"
        "guard Cy at (10 12) face e\n");
    return sim_of_file(arena, buffer_text(&text).chars);
}

static void flip(Sim *sim, Rng *rng, ThingKind kind, FlagKind flag) {
    const int index = rng_between(rng, 0, sim->stage->level->things[kind].count - 1);
    state_set_flag(sim->stage, sim->state, flag, index,
                   !state_flag(sim->stage, sim->state, flag, index));
}

static void play_at_random(Arena *arena, const char *weather, int worker_count, uint32_t seed) {
    static const int SIZES[][2] = {{640, 360}, {501, 333}, {450, 300}};
    enum { FRAMES_AT_A_SIZE = 56, REWOUND = 12 };
    Sim *sim = village(arena, weather);
    Pair *pair = pair_open(arena, sim, worker_count);
    // So the ground is blank at first, then drafted, and then baked.
    pair->scene->waits_for_bake = false;
    State *past[REWOUND];
    for (int i = 0; i < REWOUND; i++) {
        past[i] = state_new(arena, sim->stage);
    }
    Rng rng = {seed};
    Command command = {0};
    int scrolls = 0;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        resize(pair, SIZES[size][0], SIZES[size][1]);
        for (int frame = 0; frame < FRAMES_AT_A_SIZE; frame++) {
            if (frame >= FRAMES_AT_A_SIZE - REWOUND) {
                state_copy(sim->stage, sim->state,
                           past[(2 * (FRAMES_AT_A_SIZE - REWOUND) - 1 - frame) % REWOUND]);
                scene_forget(pair->scene);
            } else {
                random_command(&rng, &command);
                sim_step(sim, command);
                noise_rings_hear(pair->scene->rings, sim);
                state_copy(sim->stage, past[frame % REWOUND], sim->state);
            }
            if (frame % 15 == 7) {
                flip(sim, &rng, THING_DOOR, FLAG_DOOR_OPEN);
                flip(sim, &rng, THING_LAMP, FLAG_LAMP_DOUSED);
            }
            // The camera goes off to a corner of the map, and comes back.
            pair->scene->viewpoint.is_aimed = frame > 20 && frame < 36;
            pair->scene->viewpoint.aim = (Vec){2 + 12 * size, 3 + 6 * size};
            const Camera before = pair->scene->camera;
            paint(pair, sim, TICK_SECONDS);
            assert_same_afresh(pair);
            scrolls +=
                pair->scene->camera.left != before.left || pair->scene->camera.top != before.top;
        }
    }
    assert_true(scrolls > FRAMES_AT_A_SIZE);
    assert_true(pair->tiles.painted < pair->tiles.all * 0.9);
    pair_close(pair);
}

TEST(a_picture_from_kept_tiles_is_the_same_as_one_painted_afresh) {
    play_at_random(arena, "rain", 0, 1);
}

TEST(it_is_the_same_when_workers_share_the_painting) {
    play_at_random(arena, "fireflies", 3, 2);
}

TEST(a_still_scene_is_not_painted_again_and_a_scroll_paints_only_what_it_uncovers) {
    const Sim *sim = village(arena, "rain");
    Pair *pair = pair_open(arena, sim, 0);
    const TileCounts *tiles = &pair->scene->buffers.painter.tiles;
    pair->scene->viewpoint = (Viewpoint){VIEWPOINT_PLAYER, .is_aimed = true, .aim = {14, 10}};
    resize(pair, 640, 360);
    paint(pair, sim, 0);
    assert_int_equal(tiles->painted, tiles->all);
    paint(pair, sim, 0);
    assert_int_equal(tiles->painted, 0);
    pair->scene->viewpoint.aim.x += 0.3;
    scene_cut(pair->scene);
    paint(pair, sim, 0);
    assert_in_range(tiles->painted, 0, tiles->all / 4);
    pair_close(pair);
}

// For a test that goes on to change the list itself. What it adds will be kept in tiles.
static Pair *painted_village(Arena *arena, int worker_count, int height) {
    const Sim *sim = village(arena, "clear");
    Pair *pair = pair_open(arena, sim, worker_count);
    resize(pair, 640, height);
    paint(pair, sim, 0);
    pair->scene->list.fleeting_count = 0;
    return pair;
}

// The list has been changed since the last picture, and that must show.
static void assert_repainted(Pair *pair) {
    Painter *painter = &pair->scene->buffers.painter;
    const Image backdrop = backdrop_of(pair->scene);
    painter_paint(painter, &pair->scene->list, &pair->picture, &backdrop);
    assert_true(painter->tiles.painted > 0);
    assert_same_afresh(pair);
}

static DrawPolygon box(DrawList *list, double left, double right) {
    const Vec corners[] = {{left, -50}, {right, -50}, {right, 500}, {left, 500}};
    return draw_list_polygon(list, corners, COUNT_OF(corners));
}

// In play these seldom change alone, so another change would cover for one that went unnoticed.
TEST(each_thing_that_a_tile_is_painted_from_is_noticed_by_itself) {
    Pair *pair = painted_village(arena, 0, 360);
    DrawList *list = &pair->scene->list;
    DrawCone *cone = &list->cones.items[0];
    cone->outline = cone->inner = box(list, 30, 600);
    cone->circles[0] = 1000;
    cone->in_the_dark = 0.5;
    assert_repainted(pair);
    cone->in_the_dark = 0.4;
    assert_repainted(pair);
    cone->colour.g = 0;
    assert_repainted(pair);
    cone->urgency = 9;
    assert_repainted(pair);
    ARRAY_PUSH(list->arena, &list->floors, (DrawFloor){box(list, 0, 300), false});
    assert_repainted(pair);
    list->floors.items[0].is_bare = true;
    assert_repainted(pair);
    list->hiding.count = 0;
    assert_repainted(pair);
    cone->inner = box(list, 30, 200);
    assert_repainted(pair);
    cone->solid = ~cone->solid;
    assert_repainted(pair);
    list->lights.items[0].radius *= 2;
    assert_repainted(pair);
    list->style.light_glow += 30;
    assert_repainted(pair);
    list->style.cone_dimming = 0;
    assert_repainted(pair);
    list->style.gloom.r /= 2;
    assert_repainted(pair);
    list->sight = (DrawSight){true, box(list, -50, 700), .range = 1e4};
    assert_repainted(pair);
    list->sight.outline = box(list, -50, 100);
    assert_repainted(pair);
    pair_close(pair);
}

enum { ROOF_WIDTH = 300, ROOF_HEIGHT = 220 };

// It is opaque but for a clear corner and one faint pixel.
static void thatch(const Sprite *roof, Pixel colour) {
    image_fill(&roof->image, colour);
    const Image corner = image_part(&roof->image, (Rect){0, 0, 40, 30});
    image_fill(&corner, 0);
    image_row(&roof->image, 150)[200] = 0x80202020;
    sprite_trim(roof);
}

static void melt(uint8_t *mask, Rng *rng) {
    const int left = rng_between(rng, 0, ROOF_WIDTH - 1);
    const int top = rng_between(rng, 0, ROOF_HEIGHT - 1);
    const int side = rng_between(rng, 0, 1) ? 1 : 130;
    const int shown = rng_between(rng, 0, 2) * UINT8_MAX / 2;
    for (int y = top; y < int_min(top + side, ROOF_HEIGHT); y++) {
        memset(&mask[y * ROOF_WIDTH + left], shown, (size_t)int_min(side, ROOF_WIDTH - left));
    }
}

// The two halves of painting skip nothing, so they say what the picture should be.
TEST(skipping_what_a_roof_hides_changes_no_pixel_however_its_mask_changes) {
    Pair *pair = painted_village(arena, 0, 360);
    DrawList *list = &pair->scene->list;
    Painter *painter = &pair->scene->buffers.painter;
    const Image backdrop = backdrop_of(pair->scene);
    const Image padded = image_new(arena, ROOF_WIDTH + SPRITE_GROUP, ROOF_HEIGHT);
    const Sprite roof = {image_part(&padded, (Rect){0, 0, ROOF_WIDTH, ROOF_HEIGHT}),
                         ARENA_NEW(arena, SpriteRun, ROOF_HEIGHT)};
    uint8_t *mask = ARENA_NEW(arena, uint8_t, ROOF_WIDTH * ROOF_HEIGHT);
    DrawPicture picture = {&roof, 170, 60, mask, .mask_stride = ROOF_WIDTH};
    Rng rng = {3};
    for (int round = 0; round < 60; round++) {
        if (round % 6 == 0) {
            thatch(&roof, rng_next(&rng) | 0xFF000000U);
            memset(mask, UINT8_MAX, (size_t)ROOF_WIDTH * ROOF_HEIGHT);
            picture.version++;
        }
        melt(mask, &rng);
        picture.left += round % 10 == 9 ? 37 : 0;
        draw_batch_picture(&list->above, picture,
                           (Shade){0.5, round % 20 == 19 ? 0.9 : 1, COLOUR_WHITE});
        painter_paint(painter, list, &pair->picture, &backdrop);
        painter_paint_ground(&pair->painter, list, &pair->afresh, &backdrop);
        painter_paint_above(&pair->painter, list, &pair->afresh);
        for (int i = 0; i < pair->picture.width * pair->picture.height; i++) {
            assert_int_equal(pair->picture.pixels[i] & 0xFFFFFF, pair->afresh.pixels[i] & 0xFFFFFF);
        }
        list->above.items.count--;
    }

    picture = (DrawPicture){&roof, 170, 60, .version = picture.version};
    for (int round = 0; round < 2; round++) {
        draw_batch_blot(&list->above, (Vec){300, 120}, (Vec){2, 2}, COLOUR_WHITE, 1);
        draw_batch_picture(&list->above, picture, SHADE_PLAIN);
        painter_paint(painter, list, &pair->picture, &backdrop);
        list->above.items.count--;
    }
    assert_int_equal(painter->tiles.painted, 0);
    pair_close(pair);
}

TEST(more_sorts_of_block_than_the_cache_holds_are_all_drawn) {
    enum { ACROSS = 50, DOWN = 40, PITCH = 12 };
    Pair *pair = painted_village(arena, 2, 520);
    DrawList *list = &pair->scene->list;
    list->cones.count = 0;
    image_fill(&pair->picture, 0);
    image_fill(&pair->afresh, 0);
    // Those that come first in a picture get the cache, so a row at a time is painted from it.
    for (int rows = 1; rows <= DOWN; rows += DOWN - 1) {
        for (int top = 0; top < DOWN; top += rows) {
            list->above.items.count = 0;
            for (int i = top * ACROSS; i < (top + rows) * ACROSS; i++) {
                const int row = i / ACROSS;
                const Block block = {.number = i / 500,
                                     .run = vec_scale((Vec){i % 25 - 12, i / 25 % 20},
                                                      0.5 / pair->scene->camera.scale)};
                draw_batch_block(&list->above, block, (Vec){i % ACROSS * PITCH, 30 + row * PITCH},
                                 SHADE_PLAIN);
            }
            painter_paint_above(&pair->scene->buffers.painter, list,
                                rows == 1 ? &pair->afresh : &pair->picture);
        }
    }
    assert_true(image_row(&pair->picture, 500)[300] != 0);
    assert_same_pixels(&pair->picture, &pair->afresh);
    pair_close(pair);
}

TEST(it_is_the_same_as_smoke_and_scent_come_and_go_and_time_runs_back) {
    Sim *sim = sim_of_file(
        arena,
        "nightjar level 2\nmap\n. . . . . . . . .3 .3\n. . . . . . . . .3 .3\n. . . . . . . . . .\n"
        ". . . . . . . . . .\n. .@ . . . ~ . . . .>\n. . . . . ~ . . . .\nend\n"
        "smoke 3\ncoshes 1\nset smoke.time 0.7s\nset scent.time 1s\nset scent.pool.time 1s\nlamp "
        "(4 1)\n"
        "set guard.notice.close 60s\nset guard.notice.far 60s\nwall (3 2) (4 2.5)\n"
        "guard Fang as hound pace (7 4) (9 4)\nguard Hawk as lookout pace 8,1 face sw wait 0.3s "
        "8,1 face s\n");
    Pair *pair = pair_open(arena, sim, 0);
    resize(pair, 640, 360);
    State *past = state_new(arena, sim->stage);
    for (int tick = 0; tick < 120; tick++) {
        const Command command = {GAIT_CROUCH, tick < 30, 90, tick % 50 == 5 ? ACT_SMOKE : ACT_NONE,
                                 point_at(tick < 50 ? 4 : 1, 2.8)};
        sim_step(sim, command);
        if (tick == 30 || tick == 110) {
            state_copy(sim->stage, tick == 30 ? past : sim->state, tick == 30 ? sim->state : past);
        }
        pair->scene->preview = (ToolPreview){true, (Tool)(tick / 20 % TOOL_COUNT), command.aim};
        paint(pair, sim, TICK_SECONDS);
        assert_same_afresh(pair);
    }
    assert_true(sim->state->clouds[2].ticks_left > 0);
    assert_true(pair->tiles.painted < pair->tiles.all * 0.9);
    pair_close(pair);
}

SUITE(CASE(it_is_the_same_as_smoke_and_scent_come_and_go_and_time_runs_back),
      CASE(a_picture_from_kept_tiles_is_the_same_as_one_painted_afresh),
      CASE(it_is_the_same_when_workers_share_the_painting),
      CASE(a_still_scene_is_not_painted_again_and_a_scroll_paints_only_what_it_uncovers),
      CASE(each_thing_that_a_tile_is_painted_from_is_noticed_by_itself),
      CASE(skipping_what_a_roof_hides_changes_no_pixel_however_its_mask_changes),
      CASE(more_sorts_of_block_than_the_cache_holds_are_all_drawn))
