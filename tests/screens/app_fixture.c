#include "tests/screens/app_fixture.h"

const char *in(const Game *game, const char *name) {
    return arena_printf(game->arena, "%s%s", game->home, name);
}

void put_level(const Game *game, const char *file, const char *name) {
    assert_null(system_make_way_to(in(game, file)));
    write_file(in(game, file), arena_printf(game->arena, FIELD, name));
}

Game *install_as(Arena *arena, const char *name, int levels) {
    Game *game = ARENA_NEW(arena, Game, 1);
    *game = (Game){arena, .home = empty_folder(arena, name)};
    for (int i = 1; i <= levels; i++) {
        put_level(game, arena_printf(arena, "campaign/%02d.level", i),
                  arena_printf(arena, "Field %d", i));
    }
    return game;
}

void pass(Game *game, int frames) {
    for (; frames > 0 && !game->has_quit; frames--) {
        game->clock += 0.15;
        do {
            game->has_quit = !app_frame(game->app, game->clock);
        } while (!game->has_quit && game->app->opening != OPENING_NONE);
    }
}

void launch(Game *game, int width, int height) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const char *failure = NULL;
    game->window = window_open(game->arena, RENDERER_SOFTWARE, "", width, height, &failure);
    assert_non_null(game->window);
    game->handle = NULL;
    for (Uint32 id = 1; id < 100 && !game->handle; id++) {
        game->handle = SDL_GetWindowFromID(id);
    }
    ViewResources resources = resources_of(game->arena, &(Level){0});
    resources.report = &game->report;
    game->app = app_open(
        game->arena, game->window, resources,
        (Paths){in(game, "campaign"), game->home, game->home, .recording = in(game, "run.replay")});
    app_set_date(game->app, game->today);
    game->has_quit = false;
    pass(game, 1);
}

const char *quit(Game *game) {
    assert_null(app_save(game->app));
    app_close(game->app);
    window_close(game->window);
    return report_to_string(game->arena, &game->report);
}

void plug_in(Game *game) {
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    game->pad = SDL_JoystickOpen(index);
    assert_non_null(game->pad);
    pass(game, 1);
}

void unplug(Game *game) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(game->pad)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(game->pad);
    pass(game, 1);
}

void push_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void set_key(Game *game, KeyCode key, bool is_down) {
    if (key_is_on_pad(key)) {
        SDL_JoystickSetVirtualButton(game->pad, (int)(key - KEY_PAD_A), is_down);
        SDL_JoystickUpdate();
    } else {
        push_event((SDL_Event){
            .key = {is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = (SDL_Scancode)key}}});
    }
}

void tap(Game *game, KeyCode key) {
    set_key(game, key, true);
    set_key(game, key, false);
    pass(game, 1);
}

void set_button(Uint8 button, Vec at, bool is_down) {
    push_event((SDL_Event){.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = button, .x = (int)at.x, .y = (int)at.y}});
}

void click(Game *game, Vec at) {
    set_button(SDL_BUTTON_LEFT, at, true);
    set_button(SDL_BUTTON_LEFT, at, false);
    pass(game, 1);
}

void tilt(const Game *game, SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(game->pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
}

const Item *item_called(const Game *game, const char *label) {
    const Menu *menu = app_menu(game->app);
    for (int i = menu->items.count - 1; i >= 0; i--) {
        const Item *item = &menu->items.items[i];
        if (text_is(text_of(item->label ? item->label : item->key.chars), label)) {
            return item;
        }
    }
    return NULL;
}

void choose_item(Game *game, const Item *found) {
    assert_non_null(found);
    const Item item = *found;
    if (game->method == BY_MOUSE) {
        assert_false(item.is_hidden);
        click(game, pane_point(item.pane, 0.2, 0.5));
        return;
    }
    const bool has_pad = game->method == BY_PAD;
    const Menu *menu = app_menu(game->app);
    for (int presses = 0; menu->focus != item.id; presses++) {
        const Item *from = menu_focused(menu);
        assert_in_range(presses, 0, 20);
        if (from->row != item.row) {
            tap(game, has_pad ? KEY_PAD_UP : KEY_UP);
        } else if (from->pane.corner.x < item.pane.corner.x) {
            tap(game, has_pad ? KEY_PAD_RIGHT : KEY_RIGHT);
        } else {
            tap(game, has_pad ? KEY_PAD_LEFT : KEY_LEFT);
        }
    }
    tap(game, has_pad ? KEY_PAD_A : KEY_ENTER);
}

void choose(Game *game, const char *label, Screen leads_to) {
    choose_item(game, item_called(game, label));
    assert_int_equal(app_screen(game->app), leads_to);
}

void choose_tile(Game *game, int index, Screen leads_to) {
    const Item *items = app_menu(game->app)->items.items;
    choose_item(game, &items[(items[0].kind == ITEM_TAB ? TABS : 0) + index]);
    assert_int_equal(app_screen(game->app), leads_to);
}

void set_walking(Game *game, bool is_walking) {
    if (game->method == BY_KEYBOARD) {
        set_key(game, KEY_D, is_walking);
    } else if (game->method == BY_MOUSE) {
        const Vec size = window_size(game->window);
        set_button(SDL_BUTTON_RIGHT, (Vec){size.x - 9, size.y / 2}, is_walking);
    } else {
        tilt(game, SDL_CONTROLLER_AXIS_LEFTX, is_walking);
    }
}

void win(Game *game) {
    set_walking(game, true);
    for (int frame = 0; !item_called(game, "Try again"); frame++) {
        assert_in_range(frame, 0, 20);
        pass(game, 1);
    }
    set_walking(game, false);
    pass(game, 5);
}

void pause_play(Game *game) {
    if (game->method == BY_MOUSE) {
        click(game, pane_point(key_bar_button(&app_menu(game->app)->overlay, CLOCK_BUTTON_PAUSE),
                               0.5, 0.5));
    } else {
        tap(game, game->method == BY_PAD ? KEY_PAD_START : KEY_ESCAPE);
    }
}

Game *launch_with(Game *game, InputMethod method) {
    game->method = method;
    launch(game, 480, 320);
    if (method == BY_PAD) {
        plug_in(game);
    }
    return game;
}

static bool overlap(Pane a, Pane b) {
    return a.corner.x < pane_point(b, 1, 1).x && b.corner.x < pane_point(a, 1, 1).x &&
           a.corner.y < pane_point(b, 1, 1).y && b.corner.y < pane_point(a, 1, 1).y;
}

void assert_fits_every_window(Game *game) {
    static const int SIZES[][2] = {{800, 600},   {1280, 720},  {1080, 1920},
                                   {3440, 1440}, {3840, 2160}, {480, 320}};
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        SDL_SetWindowSize(game->handle, SIZES[size][0], SIZES[size][1]);
        app_handle(game->app, (Input){INPUT_KEY_UP, .key = KEY_P});
        const Menu *menu = app_menu(game->app);
        const Pane window = {.size = menu->overlay.size};
        assert_near(window.size.x, SIZES[size][0], 0);
        assert_false(menu_focused(menu)->is_hidden);
        for (int i = 0; i < menu->items.count; i++) {
            const Item *item = &menu->items.items[i];
            assert_true(item->is_hidden || (pane_holds(window, item->pane.corner) &&
                                            pane_holds(window, pane_point(item->pane, 1, 1))));
            for (int j = 0; j < i && !item->is_hidden; j++) {
                assert_true(menu->items.items[j].is_hidden ||
                            !overlap(item->pane, menu->items.items[j].pane));
            }
        }
    }
}

void assert_fits_on_the_way_to_play(Game *game, const TourStop *stops, int count) {
    for (int i = 0; i < count; i++) {
        choose(game, stops[i].label, stops[i].screen);
        assert_fits_every_window(game);
    }
    choose(game, "Begin", SCREEN_PLAY);
    pause_play(game);
    assert_fits_every_window(game);
    choose(game, "Resume", SCREEN_PLAY);
}
