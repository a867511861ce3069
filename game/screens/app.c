#include "engine/platform/workers.h"
#include "engine/raster/brightness.h"
#include "game/catalogue/keep.h"
#include "game/profile/devices.h"
#include "game/screens/app_internal.h"

#include <stdio.h>

#define SCREEN_FADE_SECONDS 0.14
#define POSTER_FADE_SECONDS 0.4
#define NOTICE_SECONDS 10.0
// A menu at rest is drawn this seldom, which leaves the processor to the previews.
#define REDRAW_SECONDS 0.2

static const ScreenType *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &TITLE_SCREEN,       [SCREEN_LEVELS] = &LEVELS_SCREEN,
    [SCREEN_BRIEFING] = &BRIEFING_SCREEN, [SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [SCREEN_CONTROLS] = &CONTROLS_SCREEN, [SCREEN_ENDING] = &ENDING_SCREEN,
    [SCREEN_RUNS] = &RUNS_SCREEN,         [SCREEN_SEED] = &SEED_SCREEN,
    [SCREEN_TONIGHT] = &TONIGHT_SCREEN,   [SCREEN_ENDLESS] = &ENDLESS_SCREEN,
    [SCREEN_MAKING] = &MAKING_SCREEN};

static void put_settings_into_effect(const App *app) {
    const Settings *settings = &app->profile->settings;
    window_set_fullscreen(app->context.window, settings->values[SETTING_FULLSCREEN]);
    devices_apply(settings, app->context.window);
    sound_set_volumes(app->sound, (Volumes){settings_share(settings, SETTING_VOLUME),
                                            settings_share(settings, SETTING_EFFECTS),
                                            settings_share(settings, SETTING_MUSIC),
                                            settings_share(settings, SETTING_AMBIENCE)});
}

void app_apply_settings(App *app) {
    put_settings_into_effect(app);
    app->profile->is_unsaved[PROFILE_SETTINGS] = true;
}

App *app_open(Arena *arena, Window *window, ViewResources resources, Paths paths) {
    App *app = ARENA_NEW(arena, App, 1);
    // The disk and the pictures each have a worker of their own, so that the baker waits for
    // neither.
    const bool has_threads = resources.workers != NULL;
    app->arena = arena;
    app->context = (PlayContext){window, resources, workers_open_background(arena, has_threads),
                                 paths.data_folder,
                                 .recording = {{paths.recording, &RECORDING_OUTPUT, paths.force},
                                               .data_folder = paths.data_folder}};
    app->preview_workers = workers_open_background(arena, has_threads);
    app->sound = sound_open(arena, resources.art->folder, resources.report);
    app->profile = profile_open(arena, paths.settings_folder, paths.data_folder, resources.report);
    app->catalogue = catalogue_open(arena, paths.campaign_folder, app->profile);
    const PackEntry *campaign = app->catalogue->campaign;
    if (campaign->fault && campaign->pack->manifest) {
        report_file_warning(resources.report, campaign->path, "%s", campaign->fault);
    }
    app->previews = previews_open(arena, resources.art, app->preview_workers);
    heist_flow_open(app, has_threads);
    app->seed_form.difficulty = USUAL_DIFFICULTY;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        app->menus[screen].arena = arena;
    }
    devices_set_up(app->profile, window);
    put_settings_into_effect(app);
    return app;
}

void app_set_date(App *app, Date today) {
    app->heists.today = date_is_valid(today) ? today : app->heists.today;
}

static void tell_of_copy(App *app) {
    const char *copy = app->session.play ? saver_take_copy(app->session.run.saver) : NULL;
    if (copy) {
        report_file_warning(app->context.resources.report, app->context.recording.output.path,
                            "the earlier run in this file is kept as %s", copy);
    }
}

const char *app_save(App *app) {
    profile_save(app->profile);
    const char *failure =
        app->session.play ? play_session_save(&app->session, app->context.resources.report) : NULL;
    if (failure) {
        app->recording_failure = text_copy(app->arena, text_of(failure));
    }
    tell_of_copy(app);
    return app->recording_failure;
}

static void end_session(App *app) {
    OutputFile *recording = &app->context.recording.output;
    app_save(app);
    if (app->session.play && recording->path && system_is_stream(recording->path)) {
        // A pipe has had its one recording.
        recording->path = NULL;
    }
    play_session_close(&app->session);
}

void app_leave_play(App *app) {
    end_session(app);
    app->plays_only_one = false;
}

void app_close(App *app) {
    watch_session_close(&app->viewer);
    run_list_free(&app->runs);
    play_session_close(&app->session);
    // A preview may take a moment to finish.
    window_hide(app->context.window);
    sound_close(app->sound);
    heist_supply_close(app->heists.supply);
    previews_close(app->previews);
    catalogue_close(app->catalogue);
    workers_close(app->preview_workers);
    workers_close(app->context.save_workers);
}

void app_go(App *app, Screen screen) {
    profile_save(app->profile);
    menu_let_go(&app->menus[app->screen]);
    if (app->screen == SCREEN_WATCH) {
        watch_session_close(&app->viewer);
    }
    if (screen != SCREEN_RUNS && screen != SCREEN_WATCH) {
        run_list_free(&app->runs);
    }
    app->screen = screen;
    app->screen_seconds = 0;
}

void app_go_afresh(App *app, Screen screen) {
    app_go(app, screen);
    menu_focus(&app->menus[screen], 0);
}

void app_brief(App *app, LevelEntry *entry) {
    entry_refresh(app->catalogue, entry);
    app->chosen = entry;
    app_go_afresh(app, SCREEN_BRIEFING);
}

bool app_keep(App *app, LevelEntry *entry) {
    Arena scratch = {0};
    Buffer news = {.arena = &scratch};
    const bool is_kept = keep_level(app->catalogue, entry, &news);
    app_notify(app, buffer_text(&news).chars, "");
    arena_free(&scratch);
    return is_kept;
}

// NULL after the last of its pack.
static LevelEntry *level_after(const LevelEntry *entry) {
    const LevelEntryList *levels = &entry->owner->levels;
    const int next = entry_index(entry) + 1;
    return next < levels->count ? levels->items[next] : NULL;
}

static void start_session(App *app, LevelEntry *entry, const Level *level) {
    CardExits exits = {.leave = app->plays_only_one ? "Quit" : "Levels",
                       .has_settings = true,
                       .has_runs = app->context.data_folder != NULL};
    if (!app->plays_only_one && entry->owner) {
        exits.next = level_after(entry) ? "Next level" : "The ending";
    }
    app->session.entry = entry;
    app->session.best = standing_record(app->catalogue, entry);
    play_session_open(&app->session, filing_replay_name(&app->session.arena, app->catalogue, entry),
                      level, &app->context,
                      (PlayOptions){&app->profile->settings, exits, app->sound, &app->notice,
                                    &app->session.best});
    if (entry->is_generated) {
        heist_flow_follow_play(app);
    }
    app_go(app, SCREEN_PLAY);
    app->opening = OPENING_BAKES_GROUND;
}

static bool begin(App *app) {
    const Level *level = entry_load(app->catalogue, app->chosen, &app->session.arena);
    if (level) {
        start_session(app, app->chosen, level);
    } else {
        play_session_close(&app->session);
    }
    return level != NULL;
}

void app_play_only(App *app, const Level *level) {
    LevelEntry *entry = catalogue_add(app->catalogue, file_of_source(level->source));
    entry_describe(app->catalogue, entry, level);
    app->plays_only_one = true;
    start_session(app, entry, level);
}

void app_play_pack(App *app, const Pack *pack) {
    levels_open_pack(app, catalogue_add_pack(app->catalogue, pack));
}

static void take_exit(App *app, Choice choice) {
    LevelEntry *entry = app->session.entry;
    if (choice == CHOICE_SETTINGS) {
        app_go(app, SCREEN_SETTINGS);
    } else if (choice == CHOICE_RUNS) {
        runs_open(app, entry);
    } else if (choice == CHOICE_KEEP) {
        run_save_now(&app->session.run);
        app_keep(app, entry);
    } else if (app->plays_only_one) {
        app->is_leaving = true;
    } else {
        end_session(app);
        if (entry->is_generated && choice == CHOICE_LEAVE) {
            app_go(app, SCREEN_TITLE);
        } else if (entry->is_generated) {
            heist_flow_go_on(app);
        } else if (choice == CHOICE_LEAVE) {
            levels_open(app, entry);
        } else if (level_after(entry)) {
            app_brief(app, level_after(entry));
        } else {
            ending_open(app, entry->owner);
        }
    }
}

void app_notify(App *app, const char *words, const char *more) {
    snprintf(app->notice.words, sizeof app->notice.words, "%s%s%s", words,
             words[0] && more[0] ? " " : "", more);
    app->notice.seconds = NOTICE_SECONDS;
}

static bool watch(App *app, const char *path) {
    WatchSession *viewer = &app->viewer;
    if (watch_session_open(viewer, path, &app->context, &app->profile->settings)) {
        app_go(app, SCREEN_WATCH);
        app->opening = OPENING_BAKES_GROUND;
        return true;
    }
    app_notify(app, "That run cannot be shown:", report_first_error(&viewer->report)->message);
    watch_session_close(viewer);
    return false;
}

// Returns false if it has a fault.
static bool open_now(App *app) {
    app->opening = OPENING_NONE;
    app->must_draw = true;
    previews_cancel(app->previews);
    return app->run_to_open ? watch(app, app->run_to_open) : begin(app);
}

bool app_open_when_ready(App *app, const char *run_path) {
    app->opening = OPENING_AWAITS_PREVIEW;
    app->run_to_open = run_path;
    return previews_is_busy(app->previews) || open_now(app);
}

static void go_on_opening(App *app) {
    if (app->opening == OPENING_AWAITS_PREVIEW && !previews_is_busy(app->previews)) {
        open_now(app);
    } else if (app->opening == OPENING_BAKES_GROUND &&
               !(app->screen == SCREEN_PLAY ? play_bake_ahead(app->session.play)
                                            : watch_bake_ahead(app->viewer.watch))) {
        app->opening = OPENING_NONE;
    }
}

static Menu *lay_out(App *app) {
    const Overlay overlay =
        overlay_begin_magnified(app->context.window, app->context.resources.art,
                                settings_share(&app->profile->settings, SETTING_TEXT_SIZE));
    Menu *menu = &app->menus[app->screen];
    menu_begin(menu, &overlay);
    SCREENS[app->screen]->lay_out(app, menu);
    menu_end(menu);
    return menu;
}

static void respond(App *app, Menu *menu, Gesture gesture) {
    const bool is_idle_drag = gesture.kind == GESTURE_DRAG && menu_focused(menu)->kind != ITEM_DIAL;
    if (gesture.kind != GESTURE_NONE && !is_idle_drag) {
        menu_sound(app->sound, gesture,
                   gesture.kind == GESTURE_MOVE ||
                       SCREENS[app->screen]->respond(app, menu, gesture));
    }
}

static void advise_on_mapping(App *app, Input input) {
    Arena scratch = {0};
    app_notify(app, devices_mapping_advice(&scratch, input), "");
    arena_free(&scratch);
}

static bool switches_fullscreen(const App *app, Input input) {
    return app->screen == SCREEN_PLAY
               ? devices_switch_fullscreen_in_play(&app->profile->settings.bindings, input)
               : input_switches_fullscreen(input);
}

bool app_handle(App *app, Input input) {
    Settings *settings = &app->profile->settings;
    // A caller that makes up the input has no queue to leave it in.
    if (app->opening == OPENING_AWAITS_PREVIEW) {
        open_now(app);
    }
    app->opening = OPENING_NONE;
    app->must_draw = true;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        if (screen != app->screen) {
            menu_overhear(&app->menus[screen], input);
        }
    }
    if (input.kind == INPUT_CLOSE) {
        app->is_leaving = true;
    } else if (input.kind == INPUT_DROP) {
        drop_take(app, input.path);
    } else if (input.kind == INPUT_UNMAPPED_JOYSTICK) {
        advise_on_mapping(app, input);
    } else if (switches_fullscreen(app, input)) {
        settings->values[SETTING_FULLSCREEN] = window_switch_fullscreen(app->context.window);
        app_apply_settings(app);
        profile_save(app->profile);
    } else if (app->screen == SCREEN_PLAY) {
        const Choice choice = play_handle(app->session.play, input);
        if (choice != CHOICE_NONE) {
            take_exit(app, choice);
        }
    } else if (app->screen == SCREEN_WATCH) {
        if (!watch_handle(app->viewer.watch, input)) {
            app_go(app, SCREEN_RUNS);
        }
    } else if (!rebind_capture(app, input) && !seed_capture(app, input)) {
        Menu *menu = lay_out(app);
        respond(app, menu, menu_handle(menu, &settings->bindings, input));
    }
    return !app->is_leaving;
}

static void tell_of_troubles(App *app) {
    const Profile *profile = app->profile;
    const char *const *troubles = profile->troubles;
    if (app->troubles_told < profile->trouble_count) {
        app->troubles_told = profile->trouble_count;
        app_notify(app, troubles[PROFILE_PROGRESS] ? troubles[PROFILE_PROGRESS] : "",
                   troubles[PROFILE_SETTINGS] ? troubles[PROFILE_SETTINGS] : "");
    }
}

// How much of the night is still over something that has been showing for a while.
static double veil_of(const App *app, double seconds, double fade_seconds) {
    return app->profile->settings.values[SETTING_REDUCED_MOTION]
               ? 0
               : real_ease(fade_seconds, 0, seconds);
}

static void show_menu(App *app) {
    Window *window = app->context.window;
    const ScreenType *type = SCREENS[app->screen];
    const Menu *menu = lay_out(app);
    const Overlay *overlay = &menu->overlay;
    const Image canvas = window_begin_canvas(window);
    if (!canvas.pixels) {
        return;
    }
    image_fill(&canvas, ink_pixel(INK_BAR));
    app->poster_seconds = -1;
    if (type->paint) {
        type->paint(app, menu, &canvas);
    } else {
        layout_paint_poster(app, NULL, &canvas);
    }
    image_brighten(&canvas, settings_share(&app->profile->settings, SETTING_BRIGHTNESS));
    window_end_canvas(window);
    if (app->poster_seconds >= 0) {
        widgets_draw_veil(overlay, veil_of(app, app->poster_seconds, POSTER_FADE_SECONDS));
    }
    type->draw(app, menu);
    widgets_draw(menu, 1);
    widgets_draw_veil(overlay, 0.8 * veil_of(app, app->screen_seconds, SCREEN_FADE_SECONDS));
    widgets_draw_notice(overlay, &app->notice);
    window_present(window);
}

static bool is_in_motion(const App *app) {
    return app->screen_seconds < SCREEN_FADE_SECONDS + 0.05 ||
           (app->poster_seconds >= 0 && app->poster_seconds < POSTER_FADE_SECONDS) ||
           app->menus[app->screen].held != DIRECTION_NONE;
}

static void show(App *app, double now_seconds) {
    const double seconds = real_clamp(now_seconds - app->now, 0, 2 * REDRAW_SECONDS);
    app->now = now_seconds;
    app->notice.seconds -= seconds;
    sound_reconnect(app->sound, now_seconds);
    tell_of_troubles(app);
    tell_of_copy(app);
    app->must_draw |= previews_collect(app->previews, now_seconds);
    workers_give_time(app->context.save_workers, SHORT_SLICE_MILLISECONDS);
    if (app->screen == SCREEN_PLAY) {
        play_show(app->session.play, now_seconds);
        profile_add_record(app->profile, play_session_record(&app->session));
        app->session.best = standing_record(app->catalogue, app->session.entry);
        if (app->session.entry->is_generated) {
            heist_flow_follow_play(app);
        }
        return;
    }
    if (app->screen == SCREEN_WATCH) {
        watch_show(app->viewer.watch, now_seconds);
        return;
    }
    Menu *menu = lay_out(app);
    respond(app, menu, menu_pass_time(menu, seconds));
    sound_set_scene(app->sound, app->screen == SCREEN_ENDING ? SOUND_ENDING : SOUND_MENUS);
    if (run_list_is_reading(&app->runs)) {
        runs_read_more(app);
    }
    if (levels_is_reading(app)) {
        levels_read_more(app);
    }
    const bool draws =
        app->must_draw || is_in_motion(app) || now_seconds >= app->last_drawn + REDRAW_SECONDS;
    if (draws) {
        show_menu(app);
        previews_start_next(app->previews);
        app->must_draw = false;
        app->last_drawn = now_seconds;
    }
    workers_give_time(app->preview_workers,
                      draws ? SHORT_SLICE_MILLISECONDS : LONG_SLICE_MILLISECONDS);
    // The frame after an idle one must not skip its fade.
    app->screen_seconds += real_min(seconds, 2 * TICK_SECONDS);
}

void app_show(App *app, double now_seconds) {
    heist_flow_update(app);
    show(app, now_seconds);
    heist_flow_give_time(app);
}

bool app_frame(App *app, double now_seconds) {
    go_on_opening(app);
    for (Input input; app->opening == OPENING_NONE && window_poll(app->context.window, &input);) {
        if (!app_handle(app, input)) {
            return false;
        }
    }
    if (app->opening != OPENING_BAKES_GROUND) {
        app_show(app, now_seconds);
    }
    return true;
}

bool app_is_idle(const App *app) {
    if (app->opening != OPENING_NONE || heist_flow_is_busy(app) ||
        (app->session.play && saver_is_busy(app->session.run.saver))) {
        return false;
    }
    if (app->screen == SCREEN_WATCH) {
        return watch_is_idle(app->viewer.watch);
    }
    return app->screen == SCREEN_PLAY
               ? play_is_idle(app->session.play)
               : !is_in_motion(app) && !previews_is_busy(app->previews) &&
                     !run_list_is_reading(&app->runs) && !levels_is_reading(app);
}

Screen app_screen(const App *app) {
    return app->screen;
}

const Menu *app_menu(const App *app) {
    return app->screen == SCREEN_PLAY ? play_menu(app->session.play) : &app->menus[app->screen];
}
