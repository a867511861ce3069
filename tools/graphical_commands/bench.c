#include "tools/bench/hamlet.h"
#include "tools/bench/woodland.h"
#include "tools/graphical_commands/bench_report.h"
#include "tools/graphical_commands/resources.h"

enum { OPTION_JSON, OPTION_QUICK };
enum { WIDTH = 1280, HEIGHT = 720, QUICK_TICKS = TICKS_PER_SECOND, QUICK_SIDE = 192, EDITS = 30 };
enum { SIMULATED_TICKS = 120 * TICKS_PER_SECOND, SOUGHT_TICKS = 600 * TICKS_PER_SECOND };
enum { SOLVED_LEVELS = 15, QUICK_GUARDS = 1 };

// Figures from a smaller window could not be compared, so a small screen counts as none.
static Window *open_window(Arena *arena, MapFigures *result) {
    const int width = result->width;
    const int height = result->height;
    const char *failure = NULL;
    Window *window =
        window_open(arena, RENDERER_SOFTWARE, "Nightjar benchmark", width, height, &failure);
    result->displayed = window && window_size(window).x == width && window_size(window).y == height;
    if (result->displayed) {
        return window;
    }
    if (window) {
        window_close(window);
    }
    window = window_open(arena, RENDERER_OFFSCREEN, "", width, height, &failure);
    if (!window) {
        command_error("cannot draw: %s", failure);
    }
    return window;
}

// Does all that `play` does, from reading the level and the pictures to opening the window.
static Status measure(MapFigures *result, Ticks most_ticks) {
    Arena arena = {0};
    Report report = {0};
    ViewResources resources = {0};
    command_progress("Running through a map of %d by %d...", result->cols, result->rows);
    const Text text = woodland_text(&arena, result->cols, result->rows);
    const double start = window_clock();
    const Level *level = woodland_read(&arena, text);
    Status status = resources_open(&arena, level, &report, &resources);
    Window *window = status == STATUS_OK ? open_window(&arena, result) : NULL;
    status = window ? STATUS_OK : STATUS_UNUSABLE;
    if (window) {
        result->frames = frames_measure(window, resources, level, most_ticks);
        result->start_seconds = result->frames.first_frame - start;
        result->megabytes = (double)system_peak_bytes() / 1e6;
        result->guards = level->guards.count;
        result->lamps = level->things[THING_LAMP].count;
        result->workers = resources.workers ? resources.workers->count : 0;
        if (result->sought_ticks > 0) {
            command_progress("Seeking in a replay...");
            result->seeks = seeks_measure(window, resources, level, result->sought_ticks);
            command_progress("Editing it in the design view...");
            result->edits =
                edits_measure(window, resources, text, most_ticks > QUICK_TICKS ? EDITS : 1);
            if (result->edits.failure) {
                status = command_error("cannot write a temporary level: %s", result->edits.failure);
            }
        }
        window_close(window);
    }
    resources_close(&resources);
    command_flush_report(&report);
    arena_free(&arena);
    return status;
}

static Status run(const Arguments *arguments) {
    const bool quick = arguments->values[OPTION_QUICK] != NULL;
    const int width = quick ? WIDTH / 2 : WIDTH;
    const int height = quick ? HEIGHT / 2 : HEIGHT;
    const int side = quick ? QUICK_SIDE : MAP_SIZE_LIMIT;
    // The smaller go first, since peak memory only rises.
    command_progress("Solving...");
    BenchReport card = {.solves = quick ? solves_measure(1, QUICK_GUARDS)
                                        : solves_measure(SOLVED_LEVELS, HAMLET_GUARDS),
                        .usual = {width, height, WOODLAND_COLS, WOODLAND_ROWS,
                                  .sought_ticks = quick ? QUICK_TICKS : SOUGHT_TICKS},
                        .large = {width, height, side, .rows = side}};
    const Ticks most_ticks = quick ? QUICK_TICKS : TICKS_LIMIT;
    if (measure(&card.usual, most_ticks) != STATUS_OK ||
        measure(&card.large, most_ticks) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    command_progress("Simulating...");
    card.ticks = ticks_measure(quick ? QUICK_TICKS : SIMULATED_TICKS);
    bench_report_print(&card, arguments->values[OPTION_JSON] != NULL);
    return STATUS_OK;
}

const Subcommand BENCH_COMMAND = {
    .name = "bench",
    .operands = "",
    .summary = "print the performance figures",
    .details = "Runs through a wooded level of the usual size and one of the largest, and prints\n"
               "what frames cost beside the least that one could. It uses a window if there is\n"
               "a display. It also times seeks in a ten-minute replay, edits in the design view,\n"
               "the solver on generated levels, and the simulation alone. It takes some minutes.",
    .options = {[OPTION_JSON] = {"--json", NULL, "print the figures as JSON"},
                [OPTION_QUICK] = {"--quick", NULL, "run for a second each, in a small window"}},
    .run = run,
};
