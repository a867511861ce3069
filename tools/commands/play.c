#include "game/app/play.h"
#include "engine/platform/workers.h"
#include "game/app/title.h"
#include "tools/commands/load.h"
#include "tools/commands/studio.h"

enum { OPTION_RECORD };

static Status check_record_path(const char *record_path, const char *level_path) {
    if (system_is_same_file(record_path, level_path)) {
        return command_error("the recording would overwrite the level %s", level_path);
    }
    const char *failure = system_check_writable(record_path);
    return failure ? command_error("cannot write the recording %s: %s", record_path, failure)
                   : STATUS_OK;
}

static void warn_unsaved(const char *path, const char *failure) {
    Report report = {0};
    report_file_warning(&report, path, "runs cannot be saved here: %s", failure);
    command_flush_report(&report);
}

// Only the file that was asked for by name is an error to lose.
static int finish(void *context) {
    Run *run = context;
    run_save(run);
    Status status = STATUS_OK;
    for (int file = 0; file < SAVE_FILE_COUNT; file++) {
        const char *failure = saver_failure(run->saver, (SaveFile)file);
        const char *path = saver_path(run->saver, (SaveFile)file);
        if (failure && file == SAVE_NAMED) {
            status = command_error("cannot write the recording %s: %s", path, failure);
        } else if (failure) {
            warn_unsaved(path, failure);
        }
    }
    return (int)status;
}

// Returns NULL if the user has no data folder.
static Archive *open_archive(Arena *arena, const Stage *stage) {
    const char *failure = NULL;
    const char *folder = window_user_folder(arena, &failure);
    Archive *archive = folder ? archive_open(arena, folder, stage) : NULL;
    if (!archive) {
        warn_unsaved("the data folder", failure);
    }
    return archive;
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
    const Stage *stage = stage_build(arena, level, &level->tuning);
    Window *window = studio_open_window(arena, level->name);
    if (!window) {
        return STATUS_UNUSABLE;
    }
    Archive *archive = open_archive(arena, stage);
    const char *const paths[SAVE_FILE_COUNT] = {
        [SAVE_NAMED] = arguments->values[OPTION_RECORD],
        [SAVE_LATEST] = archive ? archive->latest_path : NULL,
        [SAVE_BEST] = archive ? archive->best_path : NULL,
    };
    // A thread of its own waits on the disk, so that the oven's need not.
    Workers *scribe = workers_open(arena, studio.workers ? 1 : 0);
    Run run = run_start(arena, stage, saver_open(arena, scribe, paths), archive);

    system_on_forced_exit(finish, &run);
    if (arguments->operands.count > 0 || show_title(arena, window, studio, run.sim)) {
        show_play(arena, window, studio, &run);
    }
    const Status status = (Status)finish(&run);
    window_close(window);
    system_on_forced_exit(NULL, NULL);
    saver_close(run.saver);
    workers_close(scribe);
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
               "Z rewinds, R retries and Esc pauses.\n"
               "The latest and the best run of each level are saved in your data folder.",
    .options = {[OPTION_RECORD] = {"--record", "FILE", "also save the run here"}},
    .run = run,
};
