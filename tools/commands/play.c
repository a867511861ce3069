#include "game/app/play.h"
#include "tools/commands/load.h"

#include <stdio.h>

enum { OPTION_RECORD };
enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

// Levels and assets are beside the program if it was packaged with them, or else in the checkout.
static const char *data_path(Arena *arena, const char *relative) {
    const char *folder = window_program_folder(arena);
    const bool beside =
        folder[0] != '\0' && system_is_folder(arena_printf(arena, "%sassets/sprites", folder));
    return arena_printf(arena, "%s%s", beside ? folder : NIGHTJAR_SOURCE_DIR "/", relative);
}

static Status check_record_path(const char *record_path, const char *level_path) {
    if (system_is_same_file(record_path, level_path)) {
        return command_error("the recording would overwrite the level %s", level_path);
    }
    const char *failure = system_check_writable(record_path);
    return failure ? command_error("cannot write the recording %s: %s", record_path, failure)
                   : STATUS_OK;
}

static int finish(void *context) {
    Run *run = context;
    run_save(run);
    if (run->save_failure) {
        return (int)command_error("cannot write the recording %s: %s", run->record_path,
                                  run->save_failure);
    }
    return STATUS_OK;
}

static Status play_in_window(Arena *arena, const Level *level, const Art *art,
                             const char *record_path) {
    Run run = run_start(arena, stage_build(arena, level, &level->tuning), record_path);
    Buffer title = {.arena = arena};
    buffer_printf(&title, "Nightjar%s", level->name.length > 0 ? ": " : "");
    buffer_append_printable(&title, text_clip(level->name, 200));
    const char *failure = NULL;
    Window *window =
        window_open(arena, buffer_text(&title).chars, WINDOW_WIDTH, WINDOW_HEIGHT, &failure);
    if (!window) {
        command_error("cannot open a window: %s", failure);
        fprintf(stderr, "These commands need no display: check, verify, trace and sight.\n");
        return STATUS_UNUSABLE;
    }

    system_on_forced_exit(finish, &run);
    Play *play = play_open(arena, window, art, &run);
    while (!system_stop_requested() && play_frame(play, window_clock())) {
        window_wait(window, play_is_idle(play));
    }
    const Status status = (Status)finish(&run);
    play_close(play);
    window_close(window);
    system_on_forced_exit(NULL, NULL);
    return status;
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *record_path = arguments->values[OPTION_RECORD];
    const char *level_path = arguments->operands.count > 0
                                 ? arguments->operands.items[0]
                                 : data_path(arena, "levels/01-the-tithe.level");
    Report report = {0};
    const Level *level = NULL;
    Status status = load_level(arena, level_path, &report, &level);
    system_catch_stop_requests();
    const Art *art =
        status == STATUS_OK ? art_load(arena, data_path(arena, "assets"), &report) : NULL;
    command_print_report(&report);
    report_free(&report);
    if (!art) {
        return STATUS_UNUSABLE;
    }
    status = record_path ? check_record_path(record_path, level_path) : STATUS_OK;
    return status == STATUS_OK ? play_in_window(arena, level, art, record_path) : status;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "play a level",
    .details = "Plays a level, or with none given the game's first.\n"
               "WASD or the arrows move, Shift runs, C crouches, E uses, R retries, Esc pauses.",
    .options = {[OPTION_RECORD] = {"--record", "FILE",
                                   "write a replay when the run ends or the game closes"}},
    .run = run,
};
