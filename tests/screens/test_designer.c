#include "tests/screens/design_fixture.h"

#define PATH NIGHTJAR_SCRATCH_DIR "/design.level"
#define ROW ". . . . . . . . . . . . . . . . . . . . . . . .\n"
#define LEVEL(first)                                                                               \
    "nightjar level 1\nmap\n" first " . . . . . . . . . . . . . . . . . . . . .\n" ROW ROW ROW     \
    ". . . . . . . . . . . . . . . . . . . . . . . .>\nend\nguard Ada pace 12,0 12,4\n"

static Fixture *open_fixture(Arena *arena, const char *text) {
    return open_design(arena, PATH, text, 480, 320);
}

static void point_to(const Fixture *fixture, Cell cell) {
    point_at_place(fixture, cell_centre(cell));
}

static Image screenshot(Arena *arena, const Fixture *fixture) {
    const Image picture = window_picture(fixture->window);
    const Image copy = image_new(arena, picture.width, picture.height);
    image_copy(&copy, &picture, 0, 0);
    return copy;
}

TEST(an_edit_rebakes_only_near_it_and_ends_as_a_fresh_opening_would) {
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(fixture->designer);
    const ChunkList *chunks = baker_chunks(scene->baker);
    const Pixel **before = ARENA_NEW(arena, const Pixel *, chunks->count);
    for (int i = 0; i < chunks->count; i++) {
        before[i] = chunks->items[i]->baked.diffuse.pixels;
    }
    write_file(PATH, LEVEL(".@ . #2") "lamp 1,1\nground sea\n");
    settle(fixture);
    for (int i = 0; i < chunks->count; i++) {
        const Square square = chunks->items[i]->square;
        const bool is_kept = before[i] == chunks->items[i]->baked.diffuse.pixels;
        assert_true(square.left < 8 || is_kept);
        assert_true(square.left != 0 || square.top != 0 || !is_kept);
    }
    const Image edited = screenshot(arena, fixture);
    close_fixture(fixture);

    fixture = open_fixture(arena, read_file(arena, PATH));
    const Image fresh = screenshot(arena, fixture);
    assert_same_pixels(&edited, &fresh);
    close_fixture(fixture);
}

TEST(zoom_keeps_the_cell_under_the_pointer_and_a_save_keeps_the_camera) {
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(fixture->designer);
    const int whole = scene->camera.scale;
    point_to(fixture, (Cell){18, 2});
    tap(fixture, KEY_WHEEL_UP, 0);
    tap(fixture, KEY_WHEEL_UP, 0);
    pass_frame(fixture);
    const Camera camera = scene->camera;
    PickedPlace picked;
    assert_true(camera.scale > whole && designer_picked_place(fixture->designer, &picked));
    assert_string_equal(picked.written.chars, "18,2");

    write_file(PATH, LEVEL(".@ . ~"));
    pass_frame(fixture);
    assert_true(map_terrain(&scene->stage->level->map, (Cell){2, 0})->wet);
    assert_true(scene->camera.scale == camera.scale && scene->camera.left == camera.left &&
                scene->camera.top == camera.top);
    close_fixture(fixture);
}

static int alarm_pixels_over_map(const Fixture *fixture) {
    const Image picture = window_picture(fixture->window);
    int count = 0;
    for (int y = (int)fixture->designer->map_camera.corner.y; y < picture.height / 3; y++) {
        for (int x = 0; x < picture.width; x++) {
            count += image_row(&picture, y)[x] == ink_pixel(INK_ALARM);
        }
    }
    return count;
}

TEST(a_broken_save_leaves_the_last_good_level_up_with_the_error_over_it) {
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    const Stage *good = designer_scene(fixture->designer)->stage;
    assert_int_equal(alarm_pixels_over_map(fixture), 0);
    write_file(PATH, LEVEL(".@ . .") "gaurd Bo at 1,1 face e\n");
    pass_frame(fixture);
    pass_frame(fixture);
    assert_ptr_equal(designer_scene(fixture->designer)->stage, good);
    assert_true(alarm_pixels_over_map(fixture) > 5);
    write_file(PATH, LEVEL(".@ . ."));
    pass_frame(fixture);
    assert_int_equal(alarm_pixels_over_map(fixture), 0);
    close_fixture(fixture);
}

TEST(a_file_that_starts_broken_takes_any_key_and_shows_once_it_is_mended) {
    Fixture *fixture = open_fixture(arena, "nightjar level 1\n");
    for (int key = KEY_A; key <= KEY_WHEEL_DOWN; key++) {
        assert_int_equal(tap(fixture, (KeyCode)key, 0), key != KEY_Q);
    }
    assert_null(designer_scene(fixture->designer));
    write_file(PATH, LEVEL(".@ . ."));
    pass_frame(fixture);
    assert_non_null(designer_scene(fixture->designer));
    close_fixture(fixture);
}

TEST(a_quick_drag_misses_no_cell_and_unsaved_paint_takes_two_askings_to_lose) {
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    tap(fixture, (KeyCode)(KEY_1 + 1), 0);
    point_to(fixture, (Cell){0, 0});
    designer_handle(fixture->designer, (Input){INPUT_KEY_DOWN, .key = KEY_MOUSE_LEFT});
    point_to(fixture, (Cell){2, 0});
    designer_handle(fixture->designer, (Input){INPUT_KEY_UP, .key = KEY_MOUSE_LEFT});
    point_to(fixture, (Cell){5, 0});
    assert_true(tap(fixture, KEY_Q, 0) && tap(fixture, KEY_S, 's'));
    assert_string_equal(read_file(arena, PATH), LEVEL(".2@ .2 .2"));

    tap(fixture, KEY_Z, 'z');
    pass_frame(fixture);
    assert_int_equal(fixture->designer->stage->level->map.tiles[1].height, 0);
    // On AZERTY, this is Ctrl+A.
    assert_true(tap(fixture, KEY_Q, 'a') && tap(fixture, KEY_Q, 'a'));
    assert_false(designer_handle(fixture->designer, (Input){.kind = INPUT_CLOSE}));
    assert_true(tap(fixture, KEY_Q, 0) && designer_has_unsaved(fixture->designer));
    assert_false(tap(fixture, KEY_Q, 0));
    assert_false(designer_has_unsaved(fixture->designer));
    close_fixture(fixture);
}

TEST(paint_that_may_be_out_of_place_is_saved_only_at_the_second_asking) {
    const char *outside = "nightjar level 1\nmap\n.@ . .>\nend\n";
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    const Camera camera = fixture->designer->map_camera.camera;
    tap(fixture, KEY_1, 0);
    point_to(fixture, (Cell){1, 0});
    tap(fixture, KEY_MOUSE_LEFT, 0);
    write_file(PATH, outside);
    pass_frame(fixture);
    assert_int_equal(designer_scene(fixture->designer)->camera.left, camera.left);
    tap(fixture, KEY_S, 's');
    assert_string_equal(read_file(arena, PATH), outside);
    tap(fixture, KEY_S, 's');
    assert_contains(read_file(arena, PATH), ".@ .1 .>");
    close_fixture(fixture);
}

TEST(time_moves_the_guards_and_play_starts_at_the_pointer_until_the_file_is_saved) {
    Fixture *fixture = open_fixture(arena, LEVEL(".@ . ."));
    const Scene *scene = designer_scene(fixture->designer);
    const Playtest *playtest = &fixture->designer->playtest;
    tap(fixture, KEY_SPACE, 0);
    while (scene->state->tick < TICKS_PER_SECOND) {
        pass_frame(fixture);
    }
    assert_true(scene->guards[0].position.y > 0.5);

    point_to(fixture, (Cell){20, 3});
    tap(fixture, KEY_P, 0);
    pass_frame(fixture);
    assert_true(playtest->play &&
                point_equal(playtest->run.sim->state->player.position, hex_centre((Cell){20, 3})));
    write_file(PATH, LEVEL(".@ . ~"));
    pass_frame(fixture);
    assert_true(!playtest->play && cell_equal(hex_at(scene->stage->level->start), (Cell){0, 0}));
    close_fixture(fixture);
}

TEST(play_does_not_start_inside_a_prop) {
    Fixture *fixture = open_fixture(arena, "nightjar level 2\nmap\n" ROW ROW ROW
                                           "end\nstart 0,0\nexit 23,2\nprop table 9,1\n");
    point_to(fixture, (Cell){9, 1});
    tap(fixture, KEY_P, 0);
    assert_null(fixture->designer->playtest.play);
    point_to(fixture, (Cell){12, 1});
    tap(fixture, KEY_P, 0);
    assert_non_null(fixture->designer->playtest.play);
    close_fixture(fixture);
}

TEST(play_with_the_pointer_off_the_map_is_from_the_exact_start) {
    Fixture *fixture = open_fixture(arena, "nightjar level 2\nmap\n" ROW ROW ROW
                                           "end\nstart (3.3 1.1)\nexit 23,2\n");
    const Point start = fixture->designer->stage->level->start;
    assert_false(point_equal(start, hex_centre(hex_at(start))));
    point_to(fixture, (Cell){9, 5});
    tap(fixture, KEY_P, 0);
    assert_true(point_equal(fixture->designer->playtest.level.start, start));
    close_fixture(fixture);
}

SUITE(CASE(play_with_the_pointer_off_the_map_is_from_the_exact_start),
      CASE(play_does_not_start_inside_a_prop),
      CASE(an_edit_rebakes_only_near_it_and_ends_as_a_fresh_opening_would),
      CASE(zoom_keeps_the_cell_under_the_pointer_and_a_save_keeps_the_camera),
      CASE(a_broken_save_leaves_the_last_good_level_up_with_the_error_over_it),
      CASE(a_file_that_starts_broken_takes_any_key_and_shows_once_it_is_mended),
      CASE(a_quick_drag_misses_no_cell_and_unsaved_paint_takes_two_askings_to_lose),
      CASE(paint_that_may_be_out_of_place_is_saved_only_at_the_second_asking),
      CASE(time_moves_the_guards_and_play_starts_at_the_pointer_until_the_file_is_saved))
