// The whole game, from the title to the ending, with each device.
#include "tests/screens/app_fixture.h"

#include "game/screens/watch/watch_internal.h"

static Game *install(Arena *arena, int levels) {
    return install_as(arena, "app", levels);
}

TEST(the_keyboard_the_mouse_and_a_gamepad_each_reach_every_screen) {
    for (InputMethod method = 0; method < INPUT_METHOD_COUNT; method++) {
        Game *game = launch_with(install(arena, 2), method);
        choose(game, "Levels", SCREEN_LEVELS);
        choose(game, "Your levels", SCREEN_LEVELS);
        choose(game, "Packs", SCREEN_LEVELS);
        choose(game, "Campaign", SCREEN_LEVELS);
        choose_tile(game, 0, SCREEN_BRIEFING);
        choose(game, "Runs", SCREEN_RUNS);
        choose(game, "Back", SCREEN_BRIEFING);
        choose(game, "Begin", SCREEN_PLAY);
        pause_play(game);
        choose(game, "Settings", SCREEN_SETTINGS);
        choose(game, "Controls", SCREEN_CONTROLS);
        choose(game, "Back", SCREEN_SETTINGS);
        choose(game, "Back", SCREEN_PLAY);
        choose(game, "Resume", SCREEN_PLAY);
        win(game);
        choose(game, "Next level", SCREEN_BRIEFING);
        choose(game, "Begin", SCREEN_PLAY);
        win(game);
        choose(game, "The ending", SCREEN_ENDING);
        choose(game, "Title", SCREEN_TITLE);
        choose(game, "Quit", SCREEN_TITLE);
        assert_true(game->has_quit);
        assert_string_equal(quit(game), "");
        assert_contains(read_file(arena, in(game, "progress.txt")), "level 02 won");
    }
}

TEST(a_restarted_game_goes_on_where_it_was_and_one_level_may_be_left_for_later) {
    Game *game = install(arena, 4);
    launch(game, 480, 320);
    choose(game, "Levels", SCREEN_LEVELS);
    choose_tile(game, 2, SCREEN_LEVELS);
    choose_tile(game, 1, SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    win(game);
    quit(game);

    launch(game, 480, 320);
    choose(game, "Continue", SCREEN_BRIEFING);
    choose(game, "Levels", SCREEN_LEVELS);
    assert_int_equal(app_menu(game->app)->focus, 2);
    choose_tile(game, 3, SCREEN_LEVELS);
    quit(game);
}

TEST(a_gamepad_still_works_after_being_replugged_three_times) {
    Game *game = install(arena, 1);
    game->method = BY_PAD;
    launch(game, 480, 320);
    plug_in(game);
    choose(game, "Begin", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    for (int i = 0; i < 3; i++) {
        tilt(game, SDL_CONTROLLER_AXIS_LEFTY, 1);
        pass(game, 1);
        unplug(game);
        assert_string_equal(item_called(game, "Resume")->key.chars, "Esc");
        plug_in(game);
        choose(game, "Resume", SCREEN_PLAY);
        assert_null(item_called(game, "Resume"));
    }
    tilt(game, SDL_CONTROLLER_AXIS_RIGHTX, 0.65);
    tilt(game, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    pass(game, 1);
    tilt(game, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    pass(game, 1);
    win(game);
    assert_string_equal(item_called(game, "Try again")->key.chars, "Back");
    quit(game);
    assert_contains(read_file(arena, in(game, "run.replay")), "throw (3.5 ");
}

TEST(a_stick_that_was_already_tilted_does_not_move_a_cards_focus) {
    Game *game = install(arena, 1);
    game->method = BY_PAD;
    launch(game, 480, 320);
    plug_in(game);
    choose(game, "Begin", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    tilt(game, SDL_CONTROLLER_AXIS_LEFTY, 1);
    pause_play(game);
    static const double TILTS[] = {0.8, 0, 1};
    for (int i = 0; i < COUNT_OF(TILTS); i++) {
        assert_int_equal(app_menu(game->app)->focus, CHOICE_RESUME);
        tilt(game, SDL_CONTROLLER_AXIS_LEFTY, TILTS[i]);
        pass(game, 1);
    }
    assert_int_equal(app_menu(game->app)->focus, CHOICE_REWIND);
    quit(game);
}

TEST(the_keyboard_the_mouse_and_a_gamepad_each_pick_a_tool_use_it_look_and_hurry) {
    for (InputMethod method = 0; method < INPUT_METHOD_COUNT; method++) {
        Game *game = install(arena, 1);
        write_file(
            in(game, "campaign/01.level"),
            "nightjar level 2\nstones 1\nwhistle\nmap\n. . . . . . . . . . . . . . . . . . . . "
            ". . . . . . . . . .>\nend\nstart 15,0\n");
        launch_with(game, method);
        choose(game, "Begin", SCREEN_BRIEFING);
        choose(game, "Begin", SCREEN_PLAY);
        pass(game, 2);
        const Scene *scene = play_scene(game->app->session.play);
        const Vec east = {470, 160};
        if (method == BY_MOUSE) {
            push_event((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
            click(game, east);
            set_button(SDL_BUTTON_X2, east, true);
        } else if (method == BY_PAD) {
            tap(game, KEY_PAD_RIGHT_STICK);
            tilt(game, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            pass(game, 1);
            tilt(game, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
            tilt(game, SDL_CONTROLLER_AXIS_RIGHTX, 1);
        } else {
            tap(game, KEY_V);
            tap(game, KEY_F);
            set_key(game, KEY_SPACE, true);
            set_key(game, KEY_D, true);
        }
        pass(game, 5);
        assert_true(scene->state->player.whistle_ticks > 0);
        assert_near(scene->player.position.x, 15, 0);
        assert_true(scene->camera.centre.x > 17.5);

        if (method == BY_MOUSE) {
            const Pane button = key_bar_button(&app_menu(game->app)->overlay, CLOCK_BUTTON_HURRY);
            set_button(SDL_BUTTON_LEFT, pane_point(button, 0.5, 0.5), true);
        } else {
            set_key(game, method == BY_PAD ? KEY_PAD_LEFT_STICK : KEY_T, true);
        }
        const Ticks from = scene->state->tick;
        pass(game, 2);
        assert_in_range(scene->state->tick - from, 2 * 9 * HURRY_FACTOR - 1,
                        2 * 9 * HURRY_FACTOR + 1);
        if (method == BY_PAD) {
            unplug(game);
        }
        assert_string_equal(quit(game), "");
    }
}

TEST(on_a_display_of_twice_the_density_a_throw_lands_under_the_pointer) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    choose(game, "Begin", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    // With a target, SDL gives that as the renderer's size, just as it does a dense display's.
    SDL_Renderer *renderer = SDL_GetRenderer(game->handle);
    SDL_SetRenderTarget(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                                    SDL_TEXTUREACCESS_TARGET, 960, 640));
    assert_near(window_size(game->window).x, 960, 0);
    pass(game, 12);
    // The map's middle, 2.25 0, is the window's. A hex is 48 pixels, or 24 of the pointer's steps.
    click(game, (Vec){240 + 36, 160 - 6});
    pass(game, 1);
    SDL_SetRenderTarget(renderer, NULL);
    quit(game);
    assert_contains(read_file(arena, in(game, "run.replay")), "throw (3.77 -0.23)");
}

TEST(a_rebound_key_works_at_once_and_is_kept_with_the_other_settings) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    choose(game, "Settings", SCREEN_SETTINGS);
    tap(game, KEY_DOWN);
    tap(game, KEY_RIGHT);
    choose(game, "Controls", SCREEN_CONTROLS);
    choose(game, "W", SCREEN_CONTROLS);
    tap(game, KEY_ESCAPE);
    choose(game, "W", SCREEN_CONTROLS);
    tap(game, KEY_D);
    for (int i = 0; i < 2; i++) {
        tap(game, KEY_ESCAPE);
    }
    choose(game, "Begin", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    set_key(game, KEY_W, true);
    pass(game, 14);
    assert_non_null(item_called(game, "Try again"));
    quit(game);
    const Settings kept = profile_open(arena, game->home, NULL, &game->report)->settings;
    assert_int_equal(kept.values[SETTING_BRIGHTNESS], 110);
    assert_int_equal(kept.bindings.keys[ACTION_NORTH][SLOT_KEY], KEY_D);
}

static bool is_fullscreen(const Game *game) {
    return (SDL_GetWindowFlags(game->handle) & SDL_WINDOW_FULLSCREEN) != 0;
}

TEST(fullscreen_changes_only_when_the_player_asks_and_alt_enter_chooses_nothing) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    push_event((SDL_Event){
        .key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT}}});
    pass(game, 1);
    assert_true(is_fullscreen(game));
    assert_int_equal(app_screen(game->app), SCREEN_TITLE);
    tap(game, KEY_F11);
    assert_false(is_fullscreen(game));

    // As sdl2-compat reports it when the window manager has done so.
    SDL_SetWindowFullscreen(game->handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
    choose(game, "Settings", SCREEN_SETTINGS);
    tap(game, KEY_DOWN);
    tap(game, KEY_RIGHT);
    assert_true(is_fullscreen(game));
    tap(game, KEY_F11);
    assert_false(is_fullscreen(game));
    quit(game);
}

TEST(the_screen_saver_is_blocked_only_during_play) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    choose(game, "Begin", SCREEN_BRIEFING);
    assert_true(SDL_IsScreenSaverEnabled());
    choose(game, "Begin", SCREEN_PLAY);
    assert_false(SDL_IsScreenSaverEnabled());
    pause_play(game);
    assert_true(SDL_IsScreenSaverEnabled());
    choose(game, "Resume", SCREEN_PLAY);
    assert_false(SDL_IsScreenSaverEnabled());
    win(game);
    assert_true(SDL_IsScreenSaverEnabled());
    quit(game);
}

TEST(the_dead_zone_and_the_frame_limit_are_set_on_the_screen_and_kept) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    plug_in(game);
    choose(game, "Settings", SCREEN_SETTINGS);
    choose(game, "Frame limit", SCREEN_SETTINGS);
    tap(game, KEY_RIGHT);
    choose(game, "Stick dead zone", SCREEN_SETTINGS);
    tap(game, KEY_LEFT);
    tilt(game, SDL_CONTROLLER_AXIS_LEFTX, 0.27);
    pass(game, 1);
    assert_int_equal(window_device(game->window), DEVICE_LETTERED_PAD);
    quit(game);
    assert_contains(read_file(arena, in(game, "settings.txt")), "dead-zone 25\nframe-limit 70\n");
}

TEST(a_joystick_with_no_mapping_gets_a_notice_that_names_the_file_for_one) {
    Game *game = install(arena, 1);
    launch(game, 480, 320);
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 2, 0);
    pass(game, 1);
    assert_true(game->app->notice.seconds > 0);
    assert_contains(game->app->notice.words, in(game, "gamecontrollerdb.txt"));
    quit(game);
}

static void drop(Game *game, const char *name) {
    push_event((SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(in(game, name))}});
    pass(game, 1);
}

TEST(the_players_own_levels_come_from_a_folder_or_a_drop_and_a_broken_one_can_be_mended) {
    Game *game = install(arena, 1);
    put_level(game, "levels/kept.level", "Kept");
    put_level(game, "levels/more/one.level", "One");
    put_level(game, "levels/more/two.level", "Two");
    write_file(in(game, "broken.level"), "nightjar level 1\nmap\n.@ ? .>\nend\n");
    launch(game, 480, 320);
    drop(game, "broken.level");
    choose(game, "Read it again", SCREEN_BRIEFING);
    put_level(game, "broken.level", "Mended");
    choose(game, "Read it again", SCREEN_PLAY);
    win(game);
    assert_null(item_called(game, "Next level"));
    drop(game, "levels/more");
    drop(game, "levels/more");
    assert_int_equal(app_screen(game->app), SCREEN_LEVELS);
    assert_int_equal(app_menu(game->app)->items.count, TABS + 4 + 1);
    system_remove_file(in(game, "levels/more/two.level"));
    choose(game, "Your levels", SCREEN_LEVELS);
    assert_int_equal(app_menu(game->app)->items.count, TABS + 3 + 1);
    assert_string_equal(quit(game), "");
    assert_contains(read_file(arena, in(game, "progress.txt")), "level own-");
}

static void put_pack(const Game *game) {
    put_level(game, "river/ford.level", "Ford");
    put_level(game, "river/weir.level", "Weir");
    write_file(in(game, "river/pack.txt"),
               "nightjar pack 1\nname River Jobs\nauthor Ann\n"
               "act Up\nlevel weir.level\nact Down\nlevel ford.level\n");
}

static void assert_chosen(const Game *game, const char *name) {
    assert_string_equal(text_copy(game->arena, game->app->chosen->name), name);
}

TEST(any_device_plays_a_dropped_pack_to_its_end_finds_it_after_a_restart_and_removes_it) {
    for (InputMethod method = 0; method < INPUT_METHOD_COUNT; method++) {
        Game *game = launch_with(install(arena, 1), method);
        put_pack(game);
        drop(game, "river");
        assert_string_equal(game->app->notice.words, "River Jobs is installed.");
        choose_tile(game, 0, SCREEN_BRIEFING);
        assert_chosen(game, "Weir");
        choose(game, "Begin", SCREEN_PLAY);
        win(game);
        choose(game, "Next level", SCREEN_BRIEFING);
        assert_chosen(game, "Ford");
        choose(game, "Begin", SCREEN_PLAY);
        win(game);
        choose(game, "The ending", SCREEN_ENDING);
        assert_false(game->app->pack->is_campaign);
        assert_string_equal(quit(game), "");

        system_remove_file(in(game, "river/ford.level"));
        launch_with(game, method);
        assert_non_null(item_called(game, "Begin"));
        choose(game, "Levels", SCREEN_LEVELS);
        choose(game, "Packs", SCREEN_LEVELS);
        choose_tile(game, 0, SCREEN_LEVELS);
        assert_int_equal(standing_tally(game->app->catalogue, game->app->pack).stars, 6);
        choose(game, "Remove", SCREEN_LEVELS);
        assert_true(system_exists(in(game, "packs/river-jobs.zip")));
        choose(game, "Yes, remove", SCREEN_LEVELS);
        assert_int_equal(app_menu(game->app)->items.count, TABS + 1);
        assert_string_equal(quit(game), "");
    }
}

TEST(a_drop_that_is_refused_says_why_and_play_goes_on) {
    Game *game = install(arena, 1);
    write_file(in(game, "half.zip"), "PK\3\4, and then the download stopped");
    launch(game, 480, 320);
    choose(game, "Begin", SCREEN_BRIEFING);
    choose(game, "Begin", SCREEN_PLAY);
    drop(game, "half.zip");
    assert_contains(game->app->notice.words, "half.zip: cannot read this zip");
    assert_int_equal(app_screen(game->app), SCREEN_PLAY);
    quit(game);
}

TEST(each_level_keeps_its_runs_in_a_folder_of_its_own_whatever_it_says) {
    Game *game = install(arena, 0);
    static const char *const FILES[] = {"campaign/07-keep.level", "levels/keep.level",
                                        "pack/keep.level", "pack/../levels/keep.level"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        put_level(game, FILES[i], "../../elsewhere");
    }
    launch(game, 480, 320);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        drop(game, FILES[i]);
        choose(game, "Begin", SCREEN_PLAY);
    }
    assert_string_equal(quit(game), "");
    // Players have runs under these names, so none may change.
    static const char *const KEPT[] = {"keep", "own-keep-06d81af1", "own-keep-782cf0c8"};
    PathList found = {0};
    system_find_files(arena, game->home, "latest.replay", &found);
    assert_int_equal(found.count, COUNT_OF(KEPT));
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        assert_string_equal(found.items[i],
                            in(game, arena_printf(arena, "replays/%s/latest.replay", KEPT[i])));
    }
}

// Opens the briefing of the player's own level, rewritten with more statements.
static Times brief_edited(Game *game, const char *more) {
    assert_null(system_write_file(in(game, "mine.level"),
                                  text_of(arena_printf(game->arena, FIELD "%s", "Mine", more))));
    drop(game, "mine.level");
    return standing_times(game->app->catalogue, game->app->chosen);
}

static Ticks win_after(Game *game, int frames) {
    choose(game, "Begin", SCREEN_PLAY);
    pass(game, frames);
    win(game);
    return game->app->session.run.sim->state->tick;
}

static void assert_card_gives_best(const Game *game, Ticks best) {
    assert_string_equal(
        game->app->session.play->card.lines[1],
        arena_printf(game->arena, "Your best is %s, unseen.", format_clock_tenths(best).chars));
}

TEST(times_survive_an_edit_that_leaves_play_alone_and_the_card_agrees_with_the_briefing) {
    Game *game = install(arena, 0);
    launch(game, 480, 320);
    brief_edited(game, "hint 1,0 Go eest.\n");
    const Ticks best = win_after(game, 3);
    assert_contains(game->app->session.play->card.lines[1], "Your best yet");
    system_remove_file(game->app->session.run.archive->best_path);
    assert_int_equal(brief_edited(game, "hint 1,0 Go east.\n").unseen, best);
    const Ticks slower = win_after(game, 6);
    assert_card_gives_best(game, best);

    // Play is changed, but the run that is kept as the best still wins.
    assert_int_equal(brief_edited(game, "set guard.range 3\n").unseen, slower);
    win_after(game, 9);
    assert_card_gives_best(game, slower);
    assert_int_equal(brief_edited(game, "set player.walk 1\n").won, NO_TIME);
    assert_string_equal(quit(game), "");
}

TEST(times_that_were_filed_by_a_levels_words_are_taken_over_even_after_an_edit) {
    Game *game = install(arena, 0);
    launch(game, 480, 320);
    brief_edited(game, "");
    win_after(game, 0);
    const char *name =
        progress_name_by_words(arena, game->app->session.run.sim->stage->level).chars;
    const char *best_path = text_copy(arena, text_of(game->app->session.run.archive->best_path));
    quit(game);
    // The old name is found from the best run's copy of the level, or else from the level itself.
    static const char *const EDITS[] = {"brief Edited.\n", ""};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        write_file(in(game, "progress.txt"),
                   arena_printf(arena, "nightjar progress 1\nlevel %s won 7t unseen 9t\n", name));
        launch(game, 480, 320);
        const Times times = brief_edited(game, EDITS[i]);
        assert_true(times.won == 7 && times.unseen == 9);
        quit(game);
        assert_contains(read_file(arena, in(game, "progress.txt")), "level own-play-");
        system_remove_file(best_path);
    }
}

static void watch_row(Game *game, int row, Ticks length) {
    choose_item(game, &app_menu(game->app)->items.items[row]);
    assert_int_equal(app_screen(game->app), SCREEN_WATCH);
    const Playhead *playhead = &game->app->viewer.playhead;
    if (game->method == BY_MOUSE) {
        click(game, (Vec){240, 60});
    } else {
        tap(game, game->method == BY_PAD ? KEY_PAD_A : KEY_SPACE);
    }
    assert_true(playhead->paused);
    while (!playhead->loaded) {
        pass(game, 1);
    }
    assert_int_equal(timeline_length(playhead->timeline), length);
    if (game->method == BY_MOUSE) {
        const Overlay overlay = watch_overlay(game->app->viewer.watch);
        click(game, pane_point(watch_back_button(&overlay), 0.5, 0.5));
    } else {
        tap(game, game->method == BY_PAD ? KEY_PAD_B : KEY_ESCAPE);
    }
    assert_int_equal(app_screen(game->app), SCREEN_RUNS);
}

TEST(any_device_opens_a_kept_run_and_comes_back_to_the_one_in_progress) {
    for (InputMethod method = 0; method < INPUT_METHOD_COUNT; method++) {
        Game *game = launch_with(install(arena, 1), method);
        choose(game, "Begin", SCREEN_BRIEFING);
        const Ticks won = win_after(game, 0);
        choose(game, "Runs", SCREEN_RUNS);
        const RunList *list = &game->app->runs;
        assert_int_equal(list->runs.count, 1);
        assert_true(list->runs.items[0].is_best);
        choose(game, "Back", SCREEN_PLAY);
        choose(game, "Try again", SCREEN_PLAY);
        pass(game, 1);
        set_walking(game, true);
        pass(game, 3);
        set_walking(game, false);
        pause_play(game);
        const Run *run = &game->app->session.run;
        const char *before = recording_text(arena, run->recorder);

        choose(game, "Runs", SCREEN_RUNS);
        assert_int_equal(list->runs.count, 2);
        watch_row(game, 0, run->sim->state->tick);
        watch_row(game, 1, won);
        choose(game, "Back", SCREEN_PLAY);
        assert_string_equal(recording_text(arena, run->recorder), before);
        choose(game, "Resume", SCREEN_PLAY);
        win(game);
        assert_same_state(run->sim, trace_replay(arena, recording_text(arena, run->recorder)).sim);
        assert_string_equal(quit(game), "");
    }
}

TEST(a_run_of_an_older_level_opens_and_a_damaged_one_says_why_it_cannot) {
    Game *game = install(arena, 0);
    launch(game, 480, 320);
    brief_edited(game, "");
    const Ticks won = win_after(game, 0);
    write_file(
        arena_printf(arena, "%s9-won.replay", game->app->session.run.archive->history_folder),
        "nightjar replay 99\n");
    brief_edited(game, "set player.walk 1\n");
    choose(game, "Runs", SCREEN_RUNS);
    const RunList *list = &game->app->runs;
    assert_int_equal(list->runs.count, 2);
    choose_item(game, &app_menu(game->app)->items.items[0]);
    assert_int_equal(app_screen(game->app), SCREEN_RUNS);
    assert_contains(game->app->notice.words, "cannot be shown");
    assert_true(list->runs.items[1].is_outdated);
    watch_row(game, 1, won);
    quit(game);
}

// The tests have no threads, so a fiber paints the previews.
TEST(a_level_waits_for_a_preview_over_frames_and_keys_pressed_meanwhile_go_to_play) {
    Game *game = install(arena, 2);
    launch(game, 480, 320);
    App *app = game->app;
    previews_cancel(app->previews);
    app_brief(app, app->catalogue->campaign->levels.items[1]);
    previews_show(app->previews, app->chosen, PREVIEW_SIZE_POSTER, &(Image){NULL, 400, 300, 0});
    previews_start_next(app->previews);
    set_key(game, KEY_ENTER, true);
    set_key(game, KEY_ESCAPE, true);
    assert_true(app_frame(app, game->clock));
    assert_int_equal(app_screen(app), SCREEN_BRIEFING);
    assert_false(app_is_idle(app));
    pass(game, 2);
    assert_int_equal(app_screen(app), SCREEN_PLAY);
    assert_true(app->session.play->paused);
    assert_false(previews_is_busy(app->previews));
    assert_string_equal(quit(game), "");
}

TEST(every_level_of_a_large_folder_is_listed_once) {
    enum { COUNT = 700 };
    Game *game = install(arena, 0);
    for (int i = 0; i < COUNT; i++) {
        put_level(game, arena_printf(arena, "levels/%d.level", i), "One of many");
    }
    launch(game, 480, 320);
    drop(game, "levels/../levels");
    drop(game, "levels");
    assert_int_equal(app_menu(game->app)->items.count, TABS + COUNT + 1);
    quit(game);
}

TEST(with_the_largest_text_every_screen_fits_from_the_smallest_window_to_4k) {
    Game *game = install(arena, 13);
    write_file(in(game, "settings.txt"), "nightjar settings 1\ntext-size 150\n");
    launch(game, 480, 320);
    static const TourStop TOUR[] = {{"Settings", SCREEN_SETTINGS}, {"Controls", SCREEN_CONTROLS},
                                    {"Back", SCREEN_SETTINGS},     {"Back", SCREEN_TITLE},
                                    {"Levels", SCREEN_LEVELS},     {"Back", SCREEN_TITLE},
                                    {"Begin", SCREEN_BRIEFING}};
    assert_fits_on_the_way_to_play(game, TOUR, COUNT_OF(TOUR));
    win(game);
    assert_fits_every_window(game);
    const char *history = game->app->session.run.archive->history_folder;
    for (int i = 0; i < 30; i++) {
        write_file(arena_printf(arena, "%s%d.replay", history, i), arena_printf(arena, "%d", i));
    }
    choose(game, "Runs", SCREEN_RUNS);
    assert_fits_every_window(game);
    put_pack(game);
    drop(game, "river");
    assert_fits_every_window(game);
    choose(game, "Back", SCREEN_LEVELS);
    assert_fits_every_window(game);
    quit(game);
}

SUITE(CASE(the_keyboard_the_mouse_and_a_gamepad_each_reach_every_screen),
      CASE(a_restarted_game_goes_on_where_it_was_and_one_level_may_be_left_for_later),
      CASE(any_device_plays_a_dropped_pack_to_its_end_finds_it_after_a_restart_and_removes_it),
      CASE(a_drop_that_is_refused_says_why_and_play_goes_on),
      CASE(a_gamepad_still_works_after_being_replugged_three_times),
      CASE(a_stick_that_was_already_tilted_does_not_move_a_cards_focus),
      CASE(the_keyboard_the_mouse_and_a_gamepad_each_pick_a_tool_use_it_look_and_hurry),
      CASE(on_a_display_of_twice_the_density_a_throw_lands_under_the_pointer),
      CASE(a_rebound_key_works_at_once_and_is_kept_with_the_other_settings),
      CASE(fullscreen_changes_only_when_the_player_asks_and_alt_enter_chooses_nothing),
      CASE(the_screen_saver_is_blocked_only_during_play),
      CASE(the_dead_zone_and_the_frame_limit_are_set_on_the_screen_and_kept),
      CASE(a_joystick_with_no_mapping_gets_a_notice_that_names_the_file_for_one),
      CASE(the_players_own_levels_come_from_a_folder_or_a_drop_and_a_broken_one_can_be_mended),
      CASE(each_level_keeps_its_runs_in_a_folder_of_its_own_whatever_it_says),
      CASE(times_survive_an_edit_that_leaves_play_alone_and_the_card_agrees_with_the_briefing),
      CASE(times_that_were_filed_by_a_levels_words_are_taken_over_even_after_an_edit),
      CASE(any_device_opens_a_kept_run_and_comes_back_to_the_one_in_progress),
      CASE(a_run_of_an_older_level_opens_and_a_damaged_one_says_why_it_cannot),
      CASE(a_level_waits_for_a_preview_over_frames_and_keys_pressed_meanwhile_go_to_play),
      CASE(every_level_of_a_large_folder_is_listed_once),
      CASE(with_the_largest_text_every_screen_fits_from_the_smallest_window_to_4k))
