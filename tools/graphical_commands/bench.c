#include "engine/text/scanner.h"
#include "tools/bench/woodland.h"
#include "tools/cli_support/load.h"
#include "tools/cli_support/threads.h"
#include "tools/graphical_commands/bench_report.h"
#include "tools/graphical_commands/resources.h"

enum {
    OPTION_JSON,
    OPTION_QUICK,
    OPTION_ONLY,
    OPTION_BASELINE,
    OPTION_SIZE,
    OPTION_REPLAY,
    OPTION_BASELINE_REPLAY
};
enum { WIDTH = 1280, HEIGHT = 720, QUICK_TICKS = TICKS_PER_SECOND, QUICK_SIDE = 192, EDITS = 30 };
enum { SIMULATED_TICKS = 120 * TICKS_PER_SECOND, SOUGHT_TICKS = 600 * TICKS_PER_SECOND };
enum { QUICK_GUARDS = 1, KEYSTROKES = 50, GENERATED_SEEDS = 100 };
enum { SMALLEST_WIDTH = 480, SMALLEST_HEIGHT = 320, LARGEST_WIDTH = 3440, LARGEST_HEIGHT = 1440 };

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
static Status measure_map(MapFigures *result, Ticks most_ticks) {
    Arena arena = {0};
    Report report = {0};
    ViewResources resources = {0};
    system_keep_memory_lean();
    system_return_memory();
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
            result->edits = edits_measure(window, resources, text, woodland_mixed_text(&arena),
                                          most_ticks > QUICK_TICKS ? EDITS : 1);
            if (result->edits.failure) {
                status = command_error("cannot edit a temporary level: %s", result->edits.failure);
            }
        }
        window_close(window);
    }
    resources_close(&resources);
    command_flush_report(&report);
    arena_free(&arena);
    return status;
}

static Status choose_parts(const Arguments *arguments, bool has[BENCH_PART_COUNT]) {
    static const char *const NAMES[BENCH_PART_COUNT] = {
        "frames", "solver", "generator", "simulation", "lsp", "baseline", "watch"};
    const char *only = arguments->values[OPTION_ONLY];
    const bool has_baseline = arguments->values[OPTION_BASELINE] != NULL;
    const bool has_replay = arguments->values[OPTION_REPLAY] != NULL;
    Text rest = text_of(only ? only : "frames,solver,generator,simulation,lsp");
    do {
        const int comma = text_find(rest, ',');
        const Text name = text_trim(comma < 0 ? rest : text_prefix(rest, comma));
        const int part = keywords_find(KEYWORDS(NAMES), name);
        if (part < 0) {
            return command_error(
                "--only takes frames, solver, generator, simulation, lsp, baseline or watch, with "
                "commas between, not '%.*s'",
                TEXT_ARG(name));
        }
        has[part] = true;
        rest = text_skip(rest, comma < 0 ? rest.length : comma + 1);
    } while (rest.length > 0);
    if (has[BENCH_BASELINE] && !has_baseline) {
        return command_error("--only baseline needs --baseline PROGRAM");
    }
    if (has[BENCH_WATCH] && !has_replay) {
        return command_error("--only watch needs --replay REPLAY");
    }
    if (arguments->values[OPTION_BASELINE_REPLAY] && !(has_baseline && has_replay)) {
        return command_error("--baseline-replay needs --baseline PROGRAM and --replay REPLAY");
    }
    // A baseline serves both parts, so with `--only watch` it is only watched.
    has[BENCH_BASELINE] |= has_baseline && !has[BENCH_WATCH];
    has[BENCH_WATCH] = has_replay;
    return STATUS_OK;
}

static Status choose_size(const char *written, bool quick, MapFigures *map) {
    int64_t width = quick ? WIDTH / 2 : WIDTH;
    int64_t height = quick ? HEIGHT / 2 : HEIGHT;
    if (written && !command_parse_size(written, &width, &height)) {
        return command_error("--size takes a width and height such as 1920x1080, not '%s'",
                             written);
    }
    if (width < SMALLEST_WIDTH || height < SMALLEST_HEIGHT || width > LARGEST_WIDTH ||
        height > LARGEST_WIDTH || width * height > (int64_t)LARGEST_WIDTH * LARGEST_HEIGHT) {
        return command_error("--size %s is past the limits: from %dx%d to %dx%d in all, the most "
                             "that is painted at full resolution",
                             written, SMALLEST_WIDTH, SMALLEST_HEIGHT, LARGEST_WIDTH,
                             LARGEST_HEIGHT);
    }
    map->width = (int)width;
    map->height = (int)height;
    return STATUS_OK;
}

static const char *this_program(Arena *arena) {
    return arena_printf(arena, "%snightjar", window_program_folder(arena));
}

// The viewer goes idle at the end, so the last tick is left out.
static Status count_frames(bool quick, WatchRun *run) {
    Arena arena = {0};
    Report report = {0};
    Playback playback = {0};
    Status status = load_playback(&arena, run->replay, NULL, &report, &playback) == STATUS_OK
                        ? STATUS_OK
                        : STATUS_UNUSABLE;
    while (status == STATUS_OK && !(quick && playback.sim->state->tick > QUICK_TICKS) &&
           playback_tick(&playback)) {
    }
    run->frames = status == STATUS_OK ? playback.sim->state->tick - 1 : 0;
    command_flush_report(&report);
    arena_free(&arena);
    return status == STATUS_OK && run->frames < 1
               ? command_error("%s is too short to time", run->replay)
               : status;
}

static Status measure_watching(const Arguments *arguments, bool quick, BenchReport *report) {
    const char *const *values = arguments->values;
    const char *const programs[BUILD_COUNT] = {this_program(arguments->arena),
                                               values[OPTION_BASELINE]};
    const char *const replays[BUILD_COUNT] = {values[OPTION_REPLAY],
                                              values[OPTION_BASELINE_REPLAY]};
    for (int i = 0; i < BUILD_COUNT && programs[i]; i++) {
        WatchRun *run = &report->watch_runs[i];
        *run = (WatchRun){programs[i], replays[i] ? replays[i] : replays[BUILD_THIS],
                          report->usual.width, .height = report->usual.height};
        if (count_frames(quick, run) != STATUS_OK) {
            return STATUS_UNUSABLE;
        }
    }
    for (int i = 0; i < BUILD_COUNT && programs[i]; i++) {
        command_progress("Watching %s with %s...", report->watch_runs[i].replay,
                         report->watch_runs[i].program);
        const char *failure =
            watching_measure(arguments->arena, report->watch_runs[i], &report->watched[i]);
        if (failure) {
            return command_error("%s", failure);
        }
    }
    return STATUS_OK;
}

static Status measure_baseline(const Arguments *arguments, bool quick, BaselineFigures *figures) {
    Arena scratch = {0};
    figures->programs[BUILD_THIS] = this_program(arguments->arena);
    figures->programs[BUILD_BASELINE] = arguments->values[OPTION_BASELINE];
    command_progress("Taking turns with %s...", figures->programs[BUILD_BASELINE]);
    const char *failure = baseline_measure(&scratch, quick, figures);
    const Status status = failure ? command_error("%s", failure) : STATUS_OK;
    arena_free(&scratch);
    return status;
}

static Status measure_frames(bool quick, BenchReport *report) {
    const int width = report->usual.width;
    const int height = report->usual.height;
    const int side = quick ? QUICK_SIDE : MAP_SIZE_LIMIT;
    const Ticks most_ticks = quick ? QUICK_TICKS : TICKS_LIMIT;
    report->usual = (MapFigures){width, height, WOODLAND_COLS, WOODLAND_ROWS,
                                 .sought_ticks = quick ? QUICK_TICKS : SOUGHT_TICKS};
    report->large = (MapFigures){width, height, side, .rows = side};
    const Status status = measure_map(&report->usual, most_ticks);
    return status == STATUS_OK ? measure_map(&report->large, most_ticks) : status;
}

static Status measure_searches(Arena *arena, bool quick, BenchReport *report) {
    Workers *workers = NULL;
    if (threads_open(arena, &workers) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (report->has[BENCH_SOLVER]) {
        command_progress("Solving...");
        report->solves = quick ? solves_measure(1, QUICK_GUARDS, workers)
                               : solves_measure(HAMLET_SEEDS, HAMLET_GUARDS, workers);
    }
    if (report->has[BENCH_GENERATOR]) {
        command_progress("Generating levels...");
        report->generation = generation_measure(quick ? 1 : GENERATED_SEEDS, workers);
    }
    threads_close(workers);
    return STATUS_OK;
}

static Status measure_language(Arena *arena, bool quick, BenchReport *report) {
    command_progress("Typing for the language server...");
    report->language =
        language_measure(resources_data_path(arena, "assets"), quick ? 1 : KEYSTROKES);
    const char *failure = report->language.failure;
    return failure ? command_error("the language server's answer to %s is wrong", failure)
                   : STATUS_OK;
}

static Status run(const Arguments *arguments) {
    const bool quick = arguments->values[OPTION_QUICK] != NULL;
    BenchReport report = {0};
    if (choose_parts(arguments, report.has) != STATUS_OK ||
        choose_size(arguments->values[OPTION_SIZE], quick, &report.usual) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    const char *baseline = arguments->values[OPTION_BASELINE];
    if (baseline && !system_exists(baseline)) {
        return command_error("--baseline takes the path of a program, and there is no %s",
                             baseline);
    }
    // The smaller go first, since peak memory only rises, and a program starts from its parent's.
    if (report.has[BENCH_WATCH] && measure_watching(arguments, quick, &report) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (measure_searches(arguments->arena, quick, &report) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (report.has[BENCH_FRAMES] && measure_frames(quick, &report) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (report.has[BENCH_SIMULATION]) {
        command_progress("Simulating...");
        report.ticks = ticks_measure(quick ? QUICK_TICKS : SIMULATED_TICKS);
    }
    if (report.has[BENCH_LSP] && measure_language(arguments->arena, quick, &report) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    if (report.has[BENCH_BASELINE] &&
        measure_baseline(arguments, quick, &report.baseline) != STATUS_OK) {
        return STATUS_UNUSABLE;
    }
    bench_report_print(arguments->arena, &report, arguments->values[OPTION_JSON] != NULL);
    return STATUS_OK;
}

const Subcommand BENCH_COMMAND = {
    .name = "bench",
    .operands = "",
    .summary = "print the performance figures",
    .details = "Runs through a wooded level of the usual size and one of the largest, and prints\n"
               "what frames cost beside the least that one could. It uses a window if there is\n"
               "a display. It also times seeks in a ten-minute replay, edits in the design view,\n"
               "the solver, the generator, the simulation alone, and the language server's\n"
               "answers. It takes some minutes.\n"
               "With --baseline, it also gives the same replays and levels to this program and to\n"
               "another release, in turn, and compares their times.\n"
               "With --replay, it times the viewer showing that replay in a real window, and\n"
               "the baseline's too if there is one. All frames are at full resolution.",
    .options = {[OPTION_JSON] = {"--json", NULL, "print the figures as JSON"},
                [OPTION_QUICK] = {"--quick", NULL, "run for a second each, in a small window"},
                [OPTION_ONLY] = {"--only", "PARTS",
                                 "some of frames,solver,generator,simulation,lsp,baseline,watch"},
                [OPTION_BASELINE] = {"--baseline", "PROGRAM", "measure this other nightjar too"},
                [OPTION_SIZE] = {"--size", "WxH", "of the window; 1280x720 if absent"},
                [OPTION_REPLAY] = {"--replay", "REPLAY", "time the viewer showing this"},
                [OPTION_BASELINE_REPLAY] = {"--baseline-replay", "REPLAY",
                                            "give the baseline this one instead"}},
    .run = run,
};
