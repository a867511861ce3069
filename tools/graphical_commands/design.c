#include "engine/platform/workers.h"
#include "game/screens/design/designer.h"
#include "tools/graphical_commands/resources.h"

typedef struct DesignSession {
    Arena *arena;
    Document document;
    Designer *designer;
} DesignSession;

static int rescue_edits(void *context) {
    const DesignSession *session = context;
    if (!designer_has_unsaved(session->designer)) {
        return STATUS_OK;
    }
    const char *path = NULL;
    const char *failure =
        document_rescue(session->arena, &session->document, session->document.draft.bytes, &path);
    if (failure) {
        return (int)command_error("cannot keep the unsaved edits in %s: %s", path, failure);
    }
    Report report = {0};
    report_file_warning(&report, session->document.path,
                        "its edits were not saved, so the edited level is in %s", path);
    command_flush_report(&report);
    return STATUS_OK;
}

static Status design_in_window(DesignSession *session, ViewResources resources) {
    Window *window =
        resources_open_window(session->arena, system_file_name(session->document.path));
    if (!window) {
        return STATUS_UNUSABLE;
    }
    Workers *analysis_workers = workers_open_background(session->arena, resources.workers != NULL);
    const Settings *settings = resources_use_settings(session->arena, window, resources.report);
    session->designer = designer_open(session->arena, window, resources, analysis_workers,
                                      &session->document, settings);
    system_on_forced_exit(rescue_edits, session);
    while (!system_stop_requested() && designer_frame(session->designer, window_clock())) {
        window_wait(window, false);
    }
    system_on_forced_exit(NULL, NULL);
    const Status status = (Status)rescue_edits(session);
    designer_close(session->designer);
    workers_close(analysis_workers);
    window_close(window);
    return status;
}

static Status run(const Arguments *arguments) {
    DesignSession session = {arguments->arena, .document = {.path = arguments->operands.items[0]}};
    Document *document = &session.document;
    Report report = {0};
    ViewResources resources = {0};
    system_catch_signals();
    system_keep_memory_lean();
    document_poll(document);
    // An error in its text is shown in the window, to be mended live.
    const bool is_readable = document->good.level || document->errors.diagnostics.items[0].line > 0;
    if (!system_exists(document->path)) {
        report_suggest(&document->errors, "'nightjar new' writes a level to start from");
    }
    command_print_report(&document->errors);
    Status status =
        is_readable ? resources_open(session.arena, NULL, &report, &resources) : STATUS_UNUSABLE;
    command_flush_report(&report);
    if (status == STATUS_OK) {
        status = design_in_window(&session, resources);
    }
    resources_close(&resources);
    command_flush_report(&report);
    document_free(document);
    return status;
}

const Subcommand DESIGN_COMMAND = {
    .name = "design",
    .operands = "LEVEL",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "build a level with the mouse, or see it live as you type",
    .details =
        "Shows the level each time that its file is saved, checks it and looks for a route.\n"
        "Its tools place, move and change everything in the level, by small edits of the text.\n"
        "A click copies the place under the pointer, and P plays from there.\n"
        "WASD or the right button pan, the wheel zooms, and Space runs the guards.\n"
        "G, R, X and Y show the patrols, the route, the exposure map and the rounds' timing.\n"
        "Ctrl+Z undoes, Ctrl+S saves, and Q quits.",
    .run = run,
};
