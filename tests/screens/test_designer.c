#include "tests/support.h"

#include "game/screens/design/designer_internal.h"

#define PATH NIGHTJAR_SCRATCH_DIR "/workshop.level"
#define ROW ". . . . . . . . . . . . . . . . . . . . . . . .\n"
#define LEVEL(first)                                                                               \
    "nightjar level 1\nmap\n" first " . . . . . . . . . . . . . . . . . . . . .\n" ROW ROW ROW     \
    ". . . . . . . . . . . . . . . . . . . . . . . .>\nend\nguard Ada pace 12,0 12,4\n"

typedef struct Sitting {
    Window *window;
    Document document;
    Designer *designer;
    double clock;
} Sitting;

static void pass_frame(Sitting *sitting) {
    sitting->clock += 0.05;
    designer_show(sitting->designer, sitting->clock);
}

static void settle(Sitting *sitting) {
    do {
        pass_frame(sitting);
    } while (!designer_is_settled(sitting->designer));
}

static Sitting *sit(Arena *arena, const char *text) {
    write_file(PATH, text);
    Sitting *sitting = ARENA_NEW(arena, Sitting, 1);
    *sitting = (Sitting){window_of(arena, 480, 320), .document = {.path = PATH}};
    sitting->designer = designer_open(arena, sitting->window, resources_of(arena, &(Level){0}),
                                      NULL, &sitting->document, &DEFAULT_SETTINGS);
    settle(sitting);
    return sitting;
}

static void leave(Sitting *sitting) {
    designer_close(sitting->designer);
    document_free(&sitting->document);
    window_close(sitting->window);
}

static bool tap(const Sitting *sitting, KeyCode key, char shortcut) {
    return designer_handle(sitting->designer, (Input){INPUT_KEY_DOWN, key, .shortcut = shortcut}) &&
           designer_handle(sitting->designer, (Input){INPUT_KEY_UP, .key = key});
}

static void point_to(const Sitting *sitting, Cell cell) {
    const MapCamera *map_camera = &sitting->designer->map_camera;
    const Vec pixel =
        vec_add(map_camera->corner, camera_to_pixels(&map_camera->camera, cell_centre(cell)));
    designer_handle(sitting->designer,
                    (Input){INPUT_POINTER, .pointer = {pixel.x / 480, pixel.y / 320}});
}

static Image screenshot(Arena *arena, const Sitting *sitting) {
    const Image picture = window_picture(sitting->window);
    const Image copy = image_new(arena, picture.width, picture.height);
    image_copy(&copy, &picture, 0, 0);
    return copy;
}

TEST(an_edit_rebakes_only_near_it_and_ends_as_a_fresh_opening_would) {
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(sitting->designer);
    const ChunkList *chunks = baker_chunks(scene->baker);
    const Pixel **before = ARENA_NEW(arena, const Pixel *, chunks->count);
    for (int i = 0; i < chunks->count; i++) {
        before[i] = chunks->items[i]->baked.diffuse.pixels;
    }
    write_file(PATH, LEVEL(".@ . #2") "lamp 1,1\nground sea\n");
    settle(sitting);
    for (int i = 0; i < chunks->count; i++) {
        const Square square = chunks->items[i]->square;
        const bool is_kept = before[i] == chunks->items[i]->baked.diffuse.pixels;
        assert_true(square.left < 8 || is_kept);
        assert_true(square.left != 0 || square.top != 0 || !is_kept);
    }
    const Image edited = screenshot(arena, sitting);
    leave(sitting);

    sitting = sit(arena, read_file(arena, PATH));
    const Image fresh = screenshot(arena, sitting);
    assert_same_pixels(&edited, &fresh);
    leave(sitting);
}

TEST(zoom_keeps_the_cell_under_the_pointer_and_a_save_keeps_the_camera) {
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(sitting->designer);
    const int whole = scene->camera.scale;
    point_to(sitting, (Cell){18, 2});
    tap(sitting, KEY_WHEEL_UP, 0);
    tap(sitting, KEY_WHEEL_UP, 0);
    pass_frame(sitting);
    const Camera camera = scene->camera;
    PickedPlace picked;
    assert_true(camera.scale > whole && designer_input_pointee(sitting->designer, &picked));
    assert_string_equal(picked.written.chars, "18,2");

    write_file(PATH, LEVEL(".@ . ~"));
    pass_frame(sitting);
    assert_true(map_terrain(&scene->stage->level->map, (Cell){2, 0})->wet);
    assert_true(scene->camera.scale == camera.scale && scene->camera.left == camera.left &&
                scene->camera.top == camera.top);
    leave(sitting);
}

static int alarm_pixels_over_map(const Sitting *sitting) {
    const Image picture = window_picture(sitting->window);
    int count = 0;
    for (int y = (int)sitting->designer->map_camera.corner.y; y < picture.height / 3; y++) {
        for (int x = 0; x < picture.width; x++) {
            count += image_row(&picture, y)[x] == ink_pixel(INK_ALARM);
        }
    }
    return count;
}

TEST(a_broken_save_leaves_the_last_good_level_up_with_the_error_over_it) {
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    const Stage *good = designer_scene(sitting->designer)->stage;
    assert_int_equal(alarm_pixels_over_map(sitting), 0);
    write_file(PATH, LEVEL(".@ . .") "gaurd Bo at 1,1 face e\n");
    pass_frame(sitting);
    pass_frame(sitting);
    assert_ptr_equal(designer_scene(sitting->designer)->stage, good);
    assert_true(alarm_pixels_over_map(sitting) > 5);
    write_file(PATH, LEVEL(".@ . ."));
    pass_frame(sitting);
    assert_int_equal(alarm_pixels_over_map(sitting), 0);
    leave(sitting);
}

TEST(a_file_that_starts_broken_takes_any_key_and_shows_once_it_is_mended) {
    Sitting *sitting = sit(arena, "nightjar level 1\n");
    for (int key = KEY_A; key <= KEY_WHEEL_DOWN; key++) {
        assert_int_equal(tap(sitting, (KeyCode)key, 0), key != KEY_Q);
    }
    assert_null(designer_scene(sitting->designer));
    write_file(PATH, LEVEL(".@ . ."));
    pass_frame(sitting);
    assert_non_null(designer_scene(sitting->designer));
    leave(sitting);
}

TEST(a_quick_drag_misses_no_cell_and_unsaved_paint_takes_two_askings_to_lose) {
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    tap(sitting, (KeyCode)(KEY_1 + 1), 0);
    point_to(sitting, (Cell){0, 0});
    designer_handle(sitting->designer, (Input){INPUT_KEY_DOWN, .key = KEY_MOUSE_LEFT});
    point_to(sitting, (Cell){2, 0});
    designer_handle(sitting->designer, (Input){INPUT_KEY_UP, .key = KEY_MOUSE_LEFT});
    point_to(sitting, (Cell){5, 0});
    assert_true(tap(sitting, KEY_Q, 0) && tap(sitting, KEY_S, 's'));
    assert_string_equal(read_file(arena, PATH), LEVEL(".2@ .2 .2"));

    tap(sitting, KEY_Z, 'z');
    pass_frame(sitting);
    assert_int_equal(sitting->designer->stage->level->map.tiles[1].height, 0);
    // On AZERTY, this is Ctrl+A.
    assert_true(tap(sitting, KEY_Q, 'a') && tap(sitting, KEY_Q, 'a'));
    assert_false(designer_handle(sitting->designer, (Input){.kind = INPUT_CLOSE}));
    assert_true(tap(sitting, KEY_Q, 0) && designer_has_unsaved(sitting->designer));
    assert_false(tap(sitting, KEY_Q, 0));
    assert_false(designer_has_unsaved(sitting->designer));
    leave(sitting);
}

TEST(paint_that_may_be_out_of_place_is_saved_only_at_the_second_asking) {
    const char *outside = "nightjar level 1\nmap\n.@ . .>\nend\n";
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    const Camera camera = sitting->designer->map_camera.camera;
    tap(sitting, KEY_1, 0);
    point_to(sitting, (Cell){1, 0});
    tap(sitting, KEY_MOUSE_LEFT, 0);
    write_file(PATH, outside);
    pass_frame(sitting);
    assert_int_equal(designer_scene(sitting->designer)->camera.left, camera.left);
    tap(sitting, KEY_S, 's');
    assert_string_equal(read_file(arena, PATH), outside);
    tap(sitting, KEY_S, 's');
    assert_contains(read_file(arena, PATH), ".@ .1 .>");
    leave(sitting);
}

TEST(time_moves_the_guards_and_play_starts_at_the_pointer_until_the_file_is_saved) {
    Sitting *sitting = sit(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(sitting->designer);
    const Playtest *playtest = &sitting->designer->playtest;
    tap(sitting, KEY_SPACE, 0);
    while (scene->state->tick < TICKS_PER_SECOND) {
        pass_frame(sitting);
    }
    assert_true(scene->guards[0].position.y > 0.5);

    point_to(sitting, (Cell){20, 3});
    tap(sitting, KEY_P, 0);
    pass_frame(sitting);
    assert_true(playtest->play &&
                point_equal(playtest->run.sim->state->player.position, hex_centre((Cell){20, 3})));
    write_file(PATH, LEVEL(".@ . ~"));
    pass_frame(sitting);
    assert_true(!playtest->play && cell_equal(scene->stage->level->start, (Cell){0, 0}));
    leave(sitting);
}

SUITE(CASE(an_edit_rebakes_only_near_it_and_ends_as_a_fresh_opening_would),
      CASE(zoom_keeps_the_cell_under_the_pointer_and_a_save_keeps_the_camera),
      CASE(a_broken_save_leaves_the_last_good_level_up_with_the_error_over_it),
      CASE(a_file_that_starts_broken_takes_any_key_and_shows_once_it_is_mended),
      CASE(a_quick_drag_misses_no_cell_and_unsaved_paint_takes_two_askings_to_lose),
      CASE(paint_that_may_be_out_of_place_is_saved_only_at_the_second_asking),
      CASE(time_moves_the_guards_and_play_starts_at_the_pointer_until_the_file_is_saved))
