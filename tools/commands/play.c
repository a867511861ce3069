#include "game/app/play.h"
#include "game/app/title.h"
#include "tools/commands/load.h"
#include "tools/commands/studio.h"

#include <stdio.h>

enum { OPTION_RECORD };
enum { WINDOW_WIDTH = 1280, WINDOW_HEIGHT = 720 };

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

// Returns whether the player chose to go on.
static bool show_title(Arena *arena, Window *window, Studio studio, const Sim *sim) {
    Title *title = title_open(arena, window, studio, sim);
    TitleChoice choice = TITLE_UNDECIDED;
    while (!system_stop_requested() && (choice = title_frame(title)) == TITLE_UNDECIDED) {
        window_wait(window, true);
    }
    title_close(title);
    return choice == TITLE_PLAY;
}

static void show_play(Arena *arena, Window *window, Studio studio, Run *run) {
    Play *play = play_open(arena, window, studio, run);
    while (!system_stop_requested() && play_frame(play, window_clock())) {
        window_wait(window, play_is_idle(play));
    }
    play_close(play);
}

static Status play_in_window(const Arguments *arguments, const Level *level, Studio studio) {
    Arena *arena = arguments->arena;
    const char *record_path = arguments->values[OPTION_RECORD];
    Run run = run_start(arena, stage_build(arena, level, &level->tuning), record_path);
    Buffer title = {.arena = arena};
    buffer_printf(&title, "Nightjar%s", level->name.length > 0 ? ": " : "");
    buffer_append_printable(&title, text_clip(level->name, 200));
    const char *failure = NULL;
    Window *window = window_open(arena, RENDERER_BEST, buffer_text(&title).chars, WINDOW_WIDTH,
                                 WINDOW_HEIGHT, &failure);
    if (!window) {
        command_error("cannot open a window: %s", failure);
        fprintf(stderr,
                "These commands need no display: check, verify, trace, render and sight.\n");
        return STATUS_UNUSABLE;
    }

    system_on_forced_exit(finish, &run);
    if (arguments->operands.count > 0 || show_title(arena, window, studio, run.sim)) {
        show_play(arena, window, studio, &run);
    }
    const Status status = (Status)finish(&run);
    window_close(window);
    system_on_forced_exit(NULL, NULL);
    return status;
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *record_path = arguments->values[OPTION_RECORD];
    const char *level_path = arguments->operands.count > 0
                                 ? arguments->operands.items[0]
                                 : studio_data_path(arena, "levels/01-the-tithe.level");
    Report report = {0};
    const Level *level = NULL;
    Status status = load_level(arena, level_path, &report, &level);
    system_catch_stop_requests();
    Studio studio = {0};
    status = status == STATUS_OK ? studio_open(arena, level, &report, &studio) : STATUS_UNUSABLE;
    command_flush_report(&report);
    if (status == STATUS_OK && record_path) {
        status = check_record_path(record_path, level_path);
    }
    if (status == STATUS_OK) {
        status = play_in_window(arguments, level, studio);
    }
    studio_close(&studio);
    command_flush_report(&report);
    return status;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "play a level",
    .details = "Plays a level, or with none given opens the title screen.\n"
               "WASD or the arrows move, Shift runs, C crouches, E uses, the mouse throws,\n"
               "R retries and Esc pauses.",
    .options = {[OPTION_RECORD] = {"--record", "FILE",
                                   "write a replay when the run ends or the game closes"}},
    .run = run,
};
