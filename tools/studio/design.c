#include "engine/platform/workers.h"
#include "game/workshop/workshop.h"
#include "tools/studio/studio.h"

typedef struct Sitting {
    Arena *arena;
    Draft draft;
    Workshop *workshop;
} Sitting;

static int rescue_paint(void *context) {
    const Sitting *sitting = context;
    if (!workshop_has_unsaved(sitting->workshop)) {
        return STATUS_OK;
    }
    const char *path = NULL;
    const char *failure = draft_rescue(sitting->arena, &sitting->draft, &path);
    if (failure) {
        return (int)command_error("cannot keep the unsaved paint in %s: %s", path, failure);
    }
    Report report = {0};
    report_file_warning(&report, sitting->draft.path,
                        "its paint was not saved, so the painted level is in %s", path);
    command_flush_report(&report);
    return STATUS_OK;
}

static Status design_in_window(Sitting *sitting, Studio studio) {
    Window *window = studio_open_window(sitting->arena, system_file_name(sitting->draft.path));
    if (!window) {
        return STATUS_UNUSABLE;
    }
    // A thread of its own, since a search may go on for many seconds.
    Workers *thinker = workers_open(sitting->arena, studio_may_start_threads(&studio) ? 1 : 0);
    const Settings *settings = studio_use_settings(sitting->arena, window, studio.report);
    sitting->workshop =
        workshop_open(sitting->arena, window, studio, thinker, &sitting->draft, settings);
    system_on_forced_exit(rescue_paint, sitting);
    while (!system_stop_requested() && workshop_frame(sitting->workshop, window_clock())) {
        window_wait(window, false);
    }
    system_on_forced_exit(NULL, NULL);
    const Status status = (Status)rescue_paint(sitting);
    workshop_close(sitting->workshop);
    workers_close(thinker);
    window_close(window);
    return status;
}

static Status run(const Arguments *arguments) {
    Sitting sitting = {arguments->arena, .draft = {.path = arguments->operands.items[0]}};
    Draft *draft = &sitting.draft;
    Report report = {0};
    Studio studio = {0};
    system_shelter();
    system_keep_memory_lean();
    draft_poll(draft);
    // An error in its text is shown in the window, to be mended live.
    const bool is_readable = draft->good.level || draft->errors.diagnostics.items[0].line > 0;
    if (!system_exists(draft->path)) {
        report_suggest(&draft->errors, "'nightjar new' writes a level to start from");
    }
    command_print_report(&draft->errors);
    Status status =
        is_readable ? studio_open(sitting.arena, NULL, &report, &studio) : STATUS_UNUSABLE;
    command_flush_report(&report);
    if (status == STATUS_OK) {
        status = design_in_window(&sitting, studio);
    }
    studio_close(&studio);
    command_flush_report(&report);
    draft_free(draft);
    return status;
}

const Subcommand DESIGN_COMMAND = {
    .name = "design",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "see a level live while you edit its file",
    .details =
        "Shows the level each time that its file is saved, checks it and looks for a route.\n"
        "A click copies the place under the pointer, and P plays from there.\n"
        "WASD or the right button pan, the wheel zooms, and Space runs the guards.\n"
        "G, R and X show the patrols, the route and the exposure map.\n"
        "Brushes paint terrain and heights; Ctrl+Z undoes, Ctrl+S saves, and Q quits.",
    .run = run,
};
