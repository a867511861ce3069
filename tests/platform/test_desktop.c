// A window of SDL's dummy driver, with SDL's own events and virtual joysticks.
#include "tests/support.h"

#include "engine/platform/draw.h"
#include "game/profile/devices.h"
#include "game/screens/watch/watch.h"

#include <SDL.h>

static Window *open_window(Arena *arena) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const char *failure = NULL;
    Window *window = window_open(arena, RENDERER_SOFTWARE, "", 480, 320, &failure);
    assert_non_null(window);
    return window;
}

static SDL_Window *handle(void) {
    SDL_Window *found = NULL;
    for (Uint32 id = 1; id < 100 && !found; id++) {
        found = SDL_GetWindowFromID(id);
    }
    return found;
}

// All that a window has said so far.
typedef struct Heard {
    Window *window;
    Vec tilt;
    Input last_press;
    int counts[INPUT_CLOSE + 1];
} Heard;

static void listen(Heard *heard) {
    SDL_JoystickUpdate();
    for (Input input; window_poll(heard->window, &input);) {
        heard->tilt = input.kind == INPUT_LEFT_STICK ? input.tilt : heard->tilt;
        heard->last_press = input.kind == INPUT_KEY_DOWN ? input : heard->last_press;
        heard->counts[input.kind]++;
    }
}

static SDL_Joystick *plug_in(Heard *heard, SDL_JoystickType type) {
    SDL_Joystick *joystick = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(joystick);
    listen(heard);
    return joystick;
}

static void unplug(Heard *heard, SDL_Joystick *joystick) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(joystick);
    listen(heard);
}

static void tilt(Heard *heard, SDL_Joystick *pad, double share) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    listen(heard);
}

static void tap(Heard *heard, SDL_Joystick *joystick, int button) {
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    listen(heard);
    SDL_JoystickSetVirtualButton(joystick, button, SDL_RELEASED);
    listen(heard);
}

static Input press(Heard *heard, SDL_Keysym keysym) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = keysym}}), 1);
    listen(heard);
    return heard->last_press;
}

TEST(the_keys_of_menus_go_where_the_user_has_mapped_them_and_letters_stay_in_place) {
    static const struct {
        SDL_Scancode place;
        SDL_Keycode meaning;
        int heard;
    } KEYS[] = {
        {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, KEY_ESCAPE},
        {SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, SDL_SCANCODE_CAPSLOCK},
        {SDL_SCANCODE_GRAVE, SDLK_ESCAPE, KEY_ESCAPE},
        {SDL_SCANCODE_ESCAPE, SDLK_BACKQUOTE, SDL_SCANCODE_GRAVE},
        {SDL_SCANCODE_RALT, SDLK_RETURN, KEY_ENTER},
        {SDL_SCANCODE_RSHIFT, SDLK_UP, KEY_UP},
        {SDL_SCANCODE_BACKSPACE, SDLK_DELETE, KEY_DELETE},
        {SDL_SCANCODE_W, SDLK_z, KEY_W},
        {SDL_SCANCODE_W, 0x446, KEY_W},
        // A Tibetan layout's space bar, and a dead key.
        {SDL_SCANCODE_SPACE, 0xF0B, KEY_SPACE},
        {SDL_SCANCODE_LEFTBRACKET, SDLK_SCANCODE_MASK, KEY_LEFT_BRACKET},
    };
    Heard heard = {.window = open_window(arena)};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        assert_int_equal(
            press(&heard, (SDL_Keysym){.scancode = KEYS[i].place, .sym = KEYS[i].meaning}).key,
            KEYS[i].heard);
    }
    window_close(heard.window);
}

TEST(alt_and_enter_switch_fullscreen_unless_the_player_plays_with_both) {
    Heard heard = {.window = open_window(arena)};
    SDL_Keysym enter = {.scancode = SDL_SCANCODE_RETURN, .sym = SDLK_RETURN};
    assert_false(input_switches_fullscreen(press(&heard, enter)));
    enter.mod = KMOD_RALT;
    const Input both = press(&heard, enter);
    assert_true(input_switches_fullscreen(both));
    Bindings bindings = DEFAULT_SETTINGS.bindings;
    bindings_set(&bindings, (Binding){ACTION_USE, SLOT_KEY}, KEY_ENTER);
    assert_true(devices_switch_fullscreen_in_play(&bindings, both));
    bindings_set(&bindings, (Binding){ACTION_CROUCH, SLOT_KEY}, KEY_RIGHT_ALT);
    assert_false(devices_switch_fullscreen_in_play(&bindings, both));
    window_close(heard.window);
}

TEST(a_worn_stick_is_at_rest_until_the_dead_zone_is_made_smaller) {
    Heard heard = {.window = open_window(arena)};
    Settings settings = DEFAULT_SETTINGS;
    devices_apply(&settings, heard.window);
    SDL_Joystick *pad = plug_in(&heard, SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    tilt(&heard, pad, 0.26);
    assert_int_equal(heard.counts[INPUT_LEFT_STICK], 0);
    assert_int_equal(window_device(heard.window), DEVICE_KEYBOARD);
    settings.values[SETTING_DEAD_ZONE] = 10;
    devices_apply(&settings, heard.window);
    tilt(&heard, pad, 0.28);
    assert_near(heard.tilt.x, 0.2, 0.001);
    window_close(heard.window);
}

TEST(a_stick_counts_until_it_is_let_go_or_unplugged_whatever_another_gamepad_does) {
    Heard heard = {.window = open_window(arena)};
    SDL_Joystick *one = plug_in(&heard, SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_Joystick *other = plug_in(&heard, SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    tilt(&heard, one, 1);
    tap(&heard, other, SDL_CONTROLLER_BUTTON_X);
    tilt(&heard, other, 0.1);
    assert_near(heard.tilt.x, 1, 0);
    tilt(&heard, one, 0);
    assert_near(heard.tilt.x, 0, 0);

    tilt(&heard, one, -1);
    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    listen(&heard);
    tap(&heard, other, SDL_CONTROLLER_BUTTON_X);
    assert_near(heard.tilt.x, -1, 0);
    const int releases = heard.counts[INPUT_KEY_UP];
    unplug(&heard, one);
    assert_near(heard.tilt.x, 0, 0);
    assert_int_equal(heard.counts[INPUT_KEY_UP], releases + 1);
    assert_int_equal(heard.counts[INPUT_UNMAPPED_JOYSTICK], 0);
    window_close(heard.window);
}

TEST(a_joystick_with_no_mapping_is_told_of_and_works_once_the_users_file_has_one) {
    Report report = {0};
    const char *folder = empty_folder(arena, "mappings");
    Heard heard = {.window = open_window(arena)};
    devices_set_up(profile_open(arena, folder, NULL, &report), heard.window);
    SDL_Joystick *joystick = plug_in(&heard, SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    assert_int_equal(heard.counts[INPUT_UNMAPPED_JOYSTICK], 1);
    tap(&heard, joystick, 5);
    assert_int_equal(heard.counts[INPUT_UNMAPPED_JOYSTICK], 2);
    assert_int_equal(heard.counts[INPUT_KEY_DOWN], 0);

    // A mapping's GUID leaves out the checksum of the name.
    SDL_JoystickGUID id = SDL_JoystickGetGUID(joystick);
    id.data[2] = id.data[3] = 0;
    char guid[33];
    SDL_JoystickGetGUIDString(id, guid, sizeof guid);
    write_file(
        arena_printf(arena, "%sgamecontrollerdb.txt", folder),
        arena_printf(arena, "# Mine\r\n%s,Stick,a:b5,platform:%s,\r\n", guid, SDL_GetPlatform()));
    unplug(&heard, joystick);
    tap(&heard, plug_in(&heard, SDL_JOYSTICK_TYPE_FLIGHT_STICK), 5);
    assert_int_equal(heard.last_press.key, KEY_PAD_A);
    assert_int_equal(heard.counts[INPUT_UNMAPPED_JOYSTICK], 2);
    window_close(heard.window);
}

// A slow machine can only make them fewer.
TEST(frames_come_no_faster_than_the_limit) {
    Window *window = open_window(arena);
    Settings settings = DEFAULT_SETTINGS;
    settings.values[SETTING_FRAME_LIMIT] = 30;
    devices_apply(&settings, window);
    const double start = window_clock();
    for (int i = 0; i < 8; i++) {
        window_wait(window, false);
    }
    assert_true(window_clock() - start > 6 / 30.0);
    window_close(window);
}

TEST(a_hidden_window_lets_go_and_paints_nothing_and_its_replay_waits) {
    Report report = {0};
    Playback playback = playback_of(
        arena,
        "nightjar replay 1\nlevel begin\nnightjar level 1\nmap\n.@ .>\nend\nlevel end\nwait 9s\n",
        &report);
    assert_string_equal(report_to_string(arena, &report), "");
    Heard heard = {.window = open_window(arena)};
    Playhead playhead = playhead_start(arena, &playback);
    Watch *watch =
        watch_open(arena, heard.window, resources_of(arena, playback.sim->stage->level), &playhead);
    watch_show(watch, 0);
    listen(&heard);
    const int losses = heard.counts[INPUT_FOCUS_LOST];
    window_hide(heard.window);
    listen(&heard);
    assert_true(heard.counts[INPUT_FOCUS_LOST] > losses);
    assert_null(window_begin_canvas(heard.window).pixels);
    watch_show(watch, 1);
    assert_int_equal(playhead.sim->state->tick, 0);
    SDL_ShowWindow(handle());
    assert_non_null(window_begin_canvas(heard.window).pixels);
    watch_show(watch, 2);
    assert_true(playhead.sim->state->tick > 0);
    watch_close(watch);
    window_close(heard.window);
}

static Pixel presented_at(const Window *window, int x, int y) {
    Pixel pixel = 0;
    assert_int_equal(SDL_RenderReadPixels(window_renderer(window), &(SDL_Rect){x, y, 1, 1},
                                          SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel),
                     0);
    return pixel & 0xFFFFFF;
}

// The last is too large to paint at full resolution.
TEST(the_canvas_and_panels_keep_their_order_among_the_renderers_shapes_at_any_size) {
    static const int SIZES[][3] = {{480, 320, 480}, {701, 455, 701}, {3001, 1700, 2001}};
    Heard heard = {.window = open_window(arena)};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        SDL_SetWindowSize(handle(), SIZES[i][0], SIZES[i][1]);
        listen(&heard);
        const Image canvas = window_begin_canvas(heard.window);
        assert_int_equal(canvas.width, SIZES[i][2]);
        image_fill(&canvas, 0x204060);
        window_end_canvas(heard.window);
        draw_disc(heard.window, (Vec){100, 100}, 30, (Ink){200, 0, 0, 255});
        draw_panel(heard.window, (Vec){100, 50}, (Vec){100, 100}, 20, (Ink){0, 200, 0, 255});
        draw_disc(heard.window, (Vec){170, 100}, 10, (Ink){0, 0, 200, 255});
        assert_int_equal(presented_at(heard.window, SIZES[i][0] - 1, SIZES[i][1] - 1), 0x204060);
        assert_int_equal(presented_at(heard.window, 99, 100), 0xC80000);
        assert_int_equal(presented_at(heard.window, 100, 100), 0x00C800);
        assert_int_equal(presented_at(heard.window, 170, 100), 0x0000C8);
        assert_int_equal(presented_at(heard.window, 199, 149), 0x204060);
        window_present(heard.window);
    }
    window_close(heard.window);
}

SUITE(CASE(the_canvas_and_panels_keep_their_order_among_the_renderers_shapes_at_any_size),
      CASE(the_keys_of_menus_go_where_the_user_has_mapped_them_and_letters_stay_in_place),
      CASE(alt_and_enter_switch_fullscreen_unless_the_player_plays_with_both),
      CASE(a_worn_stick_is_at_rest_until_the_dead_zone_is_made_smaller),
      CASE(a_stick_counts_until_it_is_let_go_or_unplugged_whatever_another_gamepad_does),
      CASE(a_joystick_with_no_mapping_is_told_of_and_works_once_the_users_file_has_one),
      CASE(frames_come_no_faster_than_the_limit),
      CASE(a_hidden_window_lets_go_and_paints_nothing_and_its_replay_waits))
