#include "engine/zip/zip_path.h"
#include "game/saved_runs/record_file.h"
#include "game/screens/app.h"
#include "tools/cli_support/load.h"
#include "tools/graphical_commands/resources.h"

enum { OPTION_RECORD, OPTION_FORCE };

// What the game is to open on. With neither, it is the title.
typedef struct Subject {
    const Level *level;
    const Pack *pack;
} Subject;

static Status load_subject(Arena *arena, const char *path, Report *report, Subject *subject) {
    if (!pack_is_meant(path)) {
        return load_level(arena, path, report, &subject->level);
    }
    subject->pack = pack_open(arena, path, report);
    return report->error_count == 0 ? STATUS_OK : STATUS_UNUSABLE;
}

static Text title_of(Subject subject) {
    if (subject.level) {
        return subject.level->name;
    }
    return subject.pack ? subject.pack->name : text_of("");
}

static Status check_recording(OutputFile recording, const char *path, Subject subject) {
    bool is_input = path && zip_path_is_stored_at(path, recording.path);
    for (int i = 0; subject.pack && i < subject.pack->levels.count; i++) {
        is_input |= system_is_same_file(subject.pack->levels.items[i].file.path, recording.path);
    }
    if (is_input) {
        return command_error("the recording would overwrite the %s %s",
                             subject.pack ? "pack" : "level", path);
    }
    return command_check_output(recording);
}

typedef struct ExitContext {
    App *app;
    const char *record_path;
    uint64_t earlier_stamp; // of a file that was there at the start, or 0
    Report *report;
} ExitContext;

// Only the file that was asked for by name is an error to lose.
static int finish(void *context) {
    const ExitContext *at_exit = context;
    const char *failure = app_save(at_exit->app);
    command_flush_report(at_exit->report);
    if (!failure && at_exit->earlier_stamp != 0 &&
        at_exit->earlier_stamp == system_file_stamp(at_exit->record_path)) {
        command_progress("%s is left as it was: an idle attempt replaces nothing, and an "
                         "unfinished one does not replace a win",
                         at_exit->record_path);
    }
    return failure ? (int)command_error("cannot write the recording %s: %s", at_exit->record_path,
                                        failure)
                   : STATUS_OK;
}

static Status play_in_window(Arena *arena, Subject subject, OutputFile recording,
                             ViewResources resources) {
    Window *window = resources_open_window(arena, title_of(subject));
    if (!window) {
        return STATUS_UNUSABLE;
    }
    const Paths paths = {
        resources_data_path(arena, "levels"), system_user_folder(arena, USER_SETTINGS, "nightjar"),
        system_user_folder(arena, USER_DATA, "nightjar"), recording.path, recording.force};
    if (!paths.data_folder) {
        report_file_warning(resources.report, "the data folder",
                            "runs cannot be saved: neither HOME nor XDG_DATA_HOME is set");
    }
    const bool is_file = recording.path && !system_is_stream(recording.path);
    ExitContext at_exit = {app_open(arena, window, resources, paths), recording.path,
                           is_file ? system_file_stamp(recording.path) : 0, resources.report};
    if (subject.level) {
        app_play_only(at_exit.app, subject.level);
    } else if (subject.pack) {
        app_play_pack(at_exit.app, subject.pack);
    }
    system_on_forced_exit(finish, &at_exit);
    app_set_date(at_exit.app, system_today());
    while (!system_stop_requested() && app_frame(at_exit.app, window_clock())) {
        if (resources.report->diagnostics.count > 0) {
            command_flush_report(resources.report);
        }
        window_wait(window, app_is_idle(at_exit.app));
        app_set_date(at_exit.app, system_today());
    }
    const Status status = (Status)finish(&at_exit);
    system_on_forced_exit(NULL, NULL);
    app_close(at_exit.app);
    window_close(window);
    return status;
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const OutputFile recording = {arguments->values[OPTION_RECORD], &RECORDING_OUTPUT,
                                  arguments->values[OPTION_FORCE] != NULL};
    const char *path = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    Report report = {0};
    Subject subject = {0};
    Status status = path ? load_subject(arena, path, &report, &subject) : STATUS_OK;
    system_catch_signals();
    system_keep_memory_lean();
    ViewResources resources = {0};
    status =
        status == STATUS_OK ? resources_open(arena, NULL, &report, &resources) : STATUS_UNUSABLE;
    command_flush_report(&report);
    if (status == STATUS_OK && recording.path) {
        status = check_recording(recording, path, subject);
    }
    if (status == STATUS_OK) {
        status = play_in_window(arena, subject, recording, resources);
    }
    resources_close(&resources);
    command_flush_report(&report);
    return status;
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL]",
    .most_operands = 1,
    .summary = "play a level or a pack",
    .details = "Plays a level, or with none given opens the whole game. LEVEL may be a pack,\n"
               "which is a folder or a zip: it is played where it is, and is not installed.\n"
               "WASD or the arrows move, Shift runs, C crouches, E uses, the mouse throws,\n"
               "Z rewinds, R retries and Esc pauses. The settings can change these.\n"
               "The best and the recent runs of each level are saved in your data folder.",
    .options = {[OPTION_RECORD] = {"--record", "FILE", "also save the run here"},
                [OPTION_FORCE] = FORCE_OPTION},
    .run = run,
};
