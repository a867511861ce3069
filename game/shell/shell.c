#include "engine/paint/tone.h"
#include "engine/platform/workers.h"
#include "game/profile/devices.h"
#include "game/shell/parts.h"

#include <stdio.h>

#define SCREEN_FADE_SECONDS 0.14
#define POSTER_FADE_SECONDS 0.4
#define NOTICE_SECONDS 10.0
// A menu at rest is drawn this seldom, which leaves the processor to the painter.
#define REDRAW_SECONDS 0.2

static const ScreenType *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &TITLE_SCREEN,       [SCREEN_LEVELS] = &LEVELS_SCREEN,
    [SCREEN_BRIEFING] = &BRIEFING_SCREEN, [SCREEN_SETTINGS] = &SETTINGS_SCREEN,
    [SCREEN_CONTROLS] = &CONTROLS_SCREEN, [SCREEN_ENDING] = &ENDING_SCREEN,
    [SCREEN_RUNS] = &RUNS_SCREEN};

static void put_settings_into_effect(const Shell *shell) {
    const Settings *settings = &shell->profile->settings;
    window_set_fullscreen(shell->venue.window, settings->values[SETTING_FULLSCREEN]);
    devices_apply(settings, shell->venue.window);
    sound_set_volumes(shell->sound, (Volumes){settings_share(settings, SETTING_VOLUME),
                                              settings_share(settings, SETTING_EFFECTS),
                                              settings_share(settings, SETTING_MUSIC),
                                              settings_share(settings, SETTING_AMBIENCE)});
}

void shell_apply_settings(Shell *shell) {
    put_settings_into_effect(shell);
    shell->profile->is_unsaved[PROFILE_SETTINGS] = true;
}

Shell *shell_open(Arena *arena, Window *window, Studio studio, Paths paths) {
    Shell *shell = ARENA_NEW(arena, Shell, 1);
    // The disk and the pictures each have a thread of their own, so that the oven waits for
    // neither.
    const int threads = studio.workers ? 1 : 0;
    shell->arena = arena;
    shell->venue = (Venue){window, studio, workers_open(arena, threads), paths.data_folder,
                           .recording = {{paths.recording, &RECORDING_OUTPUT, paths.force},
                                         .data_folder = paths.data_folder}};
    shell->painter = workers_open(arena, threads);
    shell->sound = sound_open(arena, studio.art->folder, studio.report);
    shell->profile = profile_open(arena, paths.settings_folder, paths.data_folder, studio.report);
    shell->catalogue = catalogue_open(
        arena, paths.campaign_folder,
        paths.data_folder ? arena_printf(arena, "%slevels/", paths.data_folder) : NULL,
        shell->profile);
    shell->gallery = gallery_open(arena, studio.art, shell->painter);
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        shell->menus[screen].arena = arena;
    }
    devices_set_up(shell->profile, window);
    put_settings_into_effect(shell);
    return shell;
}

static void tell_of_copy(Shell *shell) {
    const char *copy = shell->session.play ? saver_take_copy(shell->session.run.saver) : NULL;
    if (copy) {
        report_file_warning(shell->venue.studio.report, shell->venue.recording.output.path,
                            "the earlier run in this file is kept as %s", copy);
    }
}

const char *shell_save(Shell *shell) {
    profile_save(shell->profile);
    const char *failure =
        shell->session.play ? session_save(&shell->session, shell->venue.studio.report) : NULL;
    if (failure) {
        shell->recording_failure = text_copy(shell->arena, text_of(failure));
    }
    tell_of_copy(shell);
    return shell->recording_failure;
}

static void end_session(Shell *shell) {
    OutputFile *recording = &shell->venue.recording.output;
    shell_save(shell);
    if (shell->session.play && recording->path && system_is_stream(recording->path)) {
        // A pipe has had its one recording.
        recording->path = NULL;
    }
    session_close(&shell->session);
}

void shell_close(Shell *shell) {
    viewer_close(&shell->viewer);
    run_list_free(&shell->runs);
    session_close(&shell->session);
    // The painter may take a moment to finish.
    window_hide(shell->venue.window);
    sound_close(shell->sound);
    gallery_close(shell->gallery);
    catalogue_close(shell->catalogue);
    workers_close(shell->painter);
    workers_close(shell->venue.scribe);
}

void shell_go(Shell *shell, Screen screen) {
    profile_save(shell->profile);
    menu_let_go(&shell->menus[shell->screen]);
    if (shell->screen == SCREEN_WATCH) {
        viewer_close(&shell->viewer);
    }
    if (screen != SCREEN_RUNS && screen != SCREEN_WATCH) {
        run_list_free(&shell->runs);
    }
    shell->screen = screen;
    shell->screen_seconds = 0;
}

void shell_brief(Shell *shell, Entry *entry) {
    entry_refresh(shell->catalogue, entry);
    shell->chosen = entry;
    shell_go(shell, SCREEN_BRIEFING);
    menu_focus(&shell->menus[SCREEN_BRIEFING], 0);
}

static void start_session(Shell *shell, Entry *entry, const Level *level) {
    const int index = catalogue_index(shell->catalogue, entry);
    Exits exits = {NULL, shell->plays_only_one ? "Quit" : "Levels", true,
                   shell->venue.data_folder != NULL};
    if (!shell->plays_only_one && index >= 0) {
        exits.next = index + 1 < shell->catalogue->campaign.count ? "Next level" : "The ending";
    }
    // Painting a poster takes about as much memory as playing a level, so they take turns.
    gallery_wait(shell->gallery);
    shell->session.entry = entry;
    shell->session.best = catalogue_times(shell->catalogue, entry);
    session_open(&shell->session,
                 catalogue_replay_name(&shell->session.arena, shell->catalogue, entry), level,
                 &shell->venue,
                 (Host){&shell->profile->settings, exits, shell->sound, &shell->notice,
                        &shell->session.best});
    shell_go(shell, SCREEN_PLAY);
}

bool shell_begin(Shell *shell) {
    const Level *level = entry_load(shell->catalogue, shell->chosen, &shell->session.arena);
    if (level) {
        start_session(shell, shell->chosen, level);
    } else {
        session_close(&shell->session);
    }
    return level != NULL;
}

void shell_play_only(Shell *shell, const Level *level) {
    Entry *entry = catalogue_add(shell->catalogue, level->source->path);
    entry_describe(shell->catalogue, entry, level);
    shell->plays_only_one = true;
    start_session(shell, entry, level);
}

static void take_exit(Shell *shell, Choice choice) {
    Entry *entry = shell->session.entry;
    const EntryList *campaign = &shell->catalogue->campaign;
    const int next = catalogue_index(shell->catalogue, entry) + 1;
    if (choice == CHOICE_SETTINGS) {
        shell_go(shell, SCREEN_SETTINGS);
    } else if (choice == CHOICE_RUNS) {
        runs_open(shell, entry);
    } else if (shell->plays_only_one) {
        shell->is_leaving = true;
    } else {
        end_session(shell);
        if (choice == CHOICE_LEAVE) {
            levels_open(shell, entry);
        } else if (next < campaign->count) {
            shell_brief(shell, campaign->items[next]);
        } else {
            shell_go(shell, SCREEN_ENDING);
        }
    }
}

static void notify(Shell *shell, const char *words, const char *more) {
    snprintf(shell->notice.words, sizeof shell->notice.words, "%s%s%s", words,
             words[0] && more[0] ? " " : "", more);
    shell->notice.seconds = NOTICE_SECONDS;
}

bool shell_watch(Shell *shell, const char *path) {
    Viewer *viewer = &shell->viewer;
    gallery_wait(shell->gallery);
    if (viewer_open(viewer, path, &shell->venue, &shell->profile->settings)) {
        shell_go(shell, SCREEN_WATCH);
        return true;
    }
    notify(shell, "That run cannot be shown:", report_first_error(&viewer->report)->message);
    viewer_close(viewer);
    return false;
}

static void take_drop(Shell *shell, const char *path) {
    const bool is_folder = system_is_folder(path);
    if (is_folder && catalogue_add_folder(shell->catalogue, path) == 0) {
        notify(shell, "That folder holds no .level file.", "");
        return;
    }
    end_session(shell);
    shell->plays_only_one = false;
    const EntryList *own = &shell->catalogue->own;
    if (is_folder) {
        levels_open(shell, own->count > 0 ? own->items[own->count - 1] : NULL);
    } else {
        shell_brief(shell, catalogue_add(shell->catalogue, path));
    }
}

static Menu *lay_out(Shell *shell) {
    const Overlay overlay =
        overlay_begin_magnified(shell->venue.window, shell->venue.studio.art,
                                settings_share(&shell->profile->settings, SETTING_TEXT_SIZE));
    Menu *menu = &shell->menus[shell->screen];
    menu_begin(menu, &overlay);
    SCREENS[shell->screen]->lay_out(shell, menu);
    menu_end(menu);
    return menu;
}

static void respond(Shell *shell, Menu *menu, Gesture gesture) {
    const bool is_idle_drag = gesture.kind == GESTURE_DRAG && menu_focused(menu)->kind != ITEM_DIAL;
    if (gesture.kind != GESTURE_NONE && !is_idle_drag) {
        menu_sound(shell->sound, gesture,
                   gesture.kind == GESTURE_MOVE ||
                       SCREENS[shell->screen]->respond(shell, menu, gesture));
    }
}

static void advise_on_mapping(Shell *shell, Input input) {
    Arena scratch = {0};
    notify(shell, devices_mapping_advice(&scratch, input), "");
    arena_free(&scratch);
}

static bool switches_fullscreen(const Shell *shell, Input input) {
    return shell->screen == SCREEN_PLAY
               ? devices_switch_fullscreen_in_play(&shell->profile->settings.bindings, input)
               : input_switches_fullscreen(input);
}

bool shell_handle(Shell *shell, Input input) {
    Settings *settings = &shell->profile->settings;
    shell->must_draw = true;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        if (screen != shell->screen) {
            menu_overhear(&shell->menus[screen], input);
        }
    }
    if (input.kind == INPUT_CLOSE) {
        shell->is_leaving = true;
    } else if (input.kind == INPUT_DROP) {
        take_drop(shell, input.path);
    } else if (input.kind == INPUT_UNMAPPED_JOYSTICK) {
        advise_on_mapping(shell, input);
    } else if (switches_fullscreen(shell, input)) {
        settings->values[SETTING_FULLSCREEN] = window_switch_fullscreen(shell->venue.window);
        shell_apply_settings(shell);
        profile_save(shell->profile);
    } else if (shell->screen == SCREEN_PLAY) {
        const Choice choice = play_handle(shell->session.play, input);
        if (choice != CHOICE_NONE) {
            take_exit(shell, choice);
        }
    } else if (shell->screen == SCREEN_WATCH) {
        if (!watch_handle(shell->viewer.watch, input)) {
            shell_go(shell, SCREEN_RUNS);
        }
    } else if (!rebind_capture(shell, input)) {
        Menu *menu = lay_out(shell);
        respond(shell, menu, menu_handle(menu, &settings->bindings, input));
    }
    return !shell->is_leaving;
}

static void tell_of_troubles(Shell *shell) {
    const Profile *profile = shell->profile;
    const char *const *troubles = profile->troubles;
    if (shell->troubles_told < profile->trouble_count) {
        shell->troubles_told = profile->trouble_count;
        notify(shell, troubles[PROFILE_PROGRESS] ? troubles[PROFILE_PROGRESS] : "",
               troubles[PROFILE_SETTINGS] ? troubles[PROFILE_SETTINGS] : "");
    }
}

// How much of the night is still over something that has been showing for a while.
static double veil_of(const Shell *shell, double seconds, double fade_seconds) {
    return shell->profile->settings.values[SETTING_REDUCED_MOTION]
               ? 0
               : real_ease(fade_seconds, 0, seconds);
}

static void show_menu(Shell *shell) {
    Window *window = shell->venue.window;
    const ScreenType *type = SCREENS[shell->screen];
    const Menu *menu = lay_out(shell);
    const Overlay *overlay = &menu->overlay;
    const Image canvas = window_begin_canvas(window);
    if (!canvas.pixels) {
        return;
    }
    image_fill(&canvas, ink_pixel(INK_BAR));
    shell->poster_seconds = -1;
    if (type->paint) {
        type->paint(shell, menu, &canvas);
    } else {
        layout_paint_poster(shell, NULL, &canvas);
    }
    image_brighten(&canvas, settings_share(&shell->profile->settings, SETTING_BRIGHTNESS));
    window_end_canvas(window);
    if (shell->poster_seconds >= 0) {
        widgets_draw_veil(overlay, veil_of(shell, shell->poster_seconds, POSTER_FADE_SECONDS));
    }
    type->draw(shell, menu);
    widgets_draw(menu, 1);
    widgets_draw_veil(overlay, 0.8 * veil_of(shell, shell->screen_seconds, SCREEN_FADE_SECONDS));
    widgets_draw_notice(overlay, &shell->notice);
    window_present(window);
}

static bool is_in_motion(const Shell *shell) {
    return shell->screen_seconds < SCREEN_FADE_SECONDS + 0.05 ||
           (shell->poster_seconds >= 0 && shell->poster_seconds < POSTER_FADE_SECONDS) ||
           shell->menus[shell->screen].held != WAY_NONE;
}

void shell_show(Shell *shell, double now_seconds) {
    const double seconds = real_clamp(now_seconds - shell->now, 0, 2 * REDRAW_SECONDS);
    shell->now = now_seconds;
    shell->notice.seconds -= seconds;
    sound_reconnect(shell->sound, now_seconds);
    tell_of_troubles(shell);
    tell_of_copy(shell);
    if (shell->screen == SCREEN_PLAY) {
        play_show(shell->session.play, now_seconds);
        profile_add_times(shell->profile, shell->session.entry->record,
                          run_times(&shell->session.run));
        shell->session.best = catalogue_times(shell->catalogue, shell->session.entry);
        return;
    }
    if (shell->screen == SCREEN_WATCH) {
        watch_show(shell->viewer.watch, now_seconds);
        return;
    }
    Menu *menu = lay_out(shell);
    respond(shell, menu, menu_pass_time(menu, seconds));
    sound_set_scene(shell->sound, shell->screen == SCREEN_ENDING ? SOUND_ENDING : SOUND_MENUS);
    shell->must_draw |= gallery_collect(shell->gallery, now_seconds);
    if (shell->must_draw || is_in_motion(shell) ||
        now_seconds >= shell->last_drawn + REDRAW_SECONDS) {
        show_menu(shell);
        gallery_work(shell->gallery);
        shell->must_draw = false;
        shell->last_drawn = now_seconds;
    }
    // The frame after an idle one must not skip its fade.
    shell->screen_seconds += real_min(seconds, 2 * TICK_SECONDS);
}

bool shell_frame(Shell *shell, double now_seconds) {
    for (Input input; window_poll(shell->venue.window, &input);) {
        if (!shell_handle(shell, input)) {
            return false;
        }
    }
    shell_show(shell, now_seconds);
    return true;
}

bool shell_is_idle(const Shell *shell) {
    if (shell->screen == SCREEN_WATCH) {
        return watch_is_idle(shell->viewer.watch);
    }
    return shell->screen == SCREEN_PLAY ? play_is_idle(shell->session.play)
                                        : !is_in_motion(shell) && !gallery_is_busy(shell->gallery);
}

Screen shell_screen(const Shell *shell) {
    return shell->screen;
}

const Menu *shell_menu(const Shell *shell) {
    return shell->screen == SCREEN_PLAY ? play_menu(shell->session.play)
                                        : &shell->menus[shell->screen];
}
