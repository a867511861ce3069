#include "tools/graphical_commands/resources.h"

#include "engine/platform/png_file.h"
#include "engine/platform/workers.h"
#include "game/profile/devices.h"
#include "tools/cli_support/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *data_folder(Arena *arena) {
    const char *program = window_program_folder(arena);
    const bool is_beside =
        program[0] != '\0' && system_is_folder(arena_printf(arena, "%sassets", program));
    return is_beside ? program : arena_printf(arena, "%s" NIGHTJAR_DATA_FROM_PROGRAM "/", program);
}

const char *resources_data_path(Arena *arena, const char *relative) {
    return arena_printf(arena, "%s%s", data_folder(arena), relative);
}

Status resources_open(Arena *arena, const Level *level, Report *report, ViewResources *resources) {
    Workers *workers = NULL;
    if (threads_open(arena, &workers) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const Art *art = art_load(arena, resources_data_path(arena, "assets"), workers, report);
    if (!art) {
        workers_close(workers);
        return STATUS_UNUSABLE;
    }
    *resources = (ViewResources){art, level ? art_load_ground(arena, art, level, report) : NULL,
                                 workers, report};
    return STATUS_OK;
}

void resources_close(ViewResources *resources) {
    workers_close(resources->workers);
}

// A window does without one if need be.
static void give_icon(Window *window) {
    Arena arena = {0};
    Image icon = {0};
    if (!picture_load(&arena, resources_data_path(&arena, "assets/desktop/nightjar.png"), &icon)) {
        window_set_icon(window, &icon);
    }
    arena_free(&arena);
}

const Settings *resources_use_settings(Arena *arena, Window *window, Report *report) {
    const Profile *profile =
        profile_open(arena, system_user_folder(arena, USER_SETTINGS, "nightjar"), NULL, report);
    devices_set_up(profile, window);
    return &profile->settings;
}

Window *resources_open_window(Arena *arena, Text subject) {
    enum { WIDTH = 1280, HEIGHT = 720 };
    const char *resolution = getenv("NIGHTJAR_RESOLUTION");
    const bool adapts = !resolution || resolution[0] == '\0' || strcmp(resolution, "auto") == 0;
    if (!adapts && strcmp(resolution, "full") != 0) {
        command_error("NIGHTJAR_RESOLUTION must be auto or full, not '%s'", resolution);
        return NULL;
    }
    Buffer title = {.arena = arena};
    buffer_printf(&title, "Nightjar%s", subject.length > 0 ? ": " : "");
    buffer_append_printable(&title, text_clip(subject, 200));
    const char *failure = NULL;
    Window *window =
        window_open(arena, RENDERER_BEST, buffer_text(&title).chars, WIDTH, HEIGHT, &failure);
    if (!window) {
        command_error("cannot open a window: %s", failure);
        fprintf(stderr, "Only play, watch and design need a display.\n");
        return NULL;
    }
    give_icon(window);
    if (adapts) {
        window_adapt_resolution(window);
    }
    return window;
}
