#include "tools/bench/edits.h"
#include "tools/bench/frames.h"
#include "tools/bench/hamlet.h"
#include "tools/bench/seeks.h"
#include "tools/bench/solves.h"
#include "tools/bench/ticks.h"
#include "tools/bench/woodland.h"
#include "tools/studio/studio.h"

#include <stdio.h>

enum { OPTION_JSON, OPTION_QUICK };
enum { WIDTH = 1280, HEIGHT = 720, QUICK_TICKS = TICKS_PER_SECOND, QUICK_SIDE = 192, EDITS = 30 };
enum { SIMULATED_TICKS = 120 * TICKS_PER_SECOND, SOUGHT_TICKS = 600 * TICKS_PER_SECOND };
enum { SOLVED_LEVELS = 15, QUICK_GUARDS = 1 };

typedef struct Result {
    const char *name;
    int cols, rows;
    int guards, lamps, workers;
    bool displayed;
    FrameFigures figures;
    Ticks sought_ticks; // the length of a run to seek in, or 0
    SeekFigures seeks;
    EditFigures edits;
    double start_seconds; // from the level's text to its first frame
    double megabytes;     // the most that the program has held so far
} Result;

// Does all that `play` does, from reading the level and the pictures to opening the window.
static Status measure(Result *result, Ticks most_ticks) {
    Arena arena = {0};
    Report report = {0};
    Studio studio = {0};
    fprintf(stderr, "Running through a map of %d by %d...\n", result->cols, result->rows);
    const Text text = woodland_text(&arena, result->cols, result->rows);
    const double start = window_clock();
    const Level *level = woodland_read(&arena, text);
    Status status = studio_open(&arena, level, &report, &studio);
    const char *failure = NULL;
    Window *window = NULL;
    if (status == STATUS_OK) {
        window =
            window_open(&arena, RENDERER_SOFTWARE, "Nightjar benchmark", WIDTH, HEIGHT, &failure);
        result->displayed =
            window && window_size(window).x == WIDTH && window_size(window).y == HEIGHT;
        if (window && !result->displayed) {
            window_close(window);
        }
        window = result->displayed
                     ? window
                     : window_open(&arena, RENDERER_OFFSCREEN, "", WIDTH, HEIGHT, &failure);
        status = window ? STATUS_OK : command_error("cannot draw: %s", failure);
    }
    if (window) {
        result->figures = frames_measure(window, studio, level, most_ticks);
        result->start_seconds = result->figures.first_frame - start;
        result->megabytes = (double)system_peak_bytes() / 1e6;
        result->guards = level->rounds.count;
        result->lamps = level->lamps.count;
        result->workers = studio.workers ? studio.workers->count : 0;
        if (result->sought_ticks > 0) {
            fprintf(stderr, "Seeking in a replay...\n");
            result->seeks = seeks_measure(window, studio, level, result->sought_ticks);
            fprintf(stderr, "Editing it in the design view...\n");
            result->edits =
                edits_measure(window, studio, text, most_ticks > QUICK_TICKS ? EDITS : 1);
            if (result->edits.failure) {
                status = command_error("cannot write a temporary level: %s", result->edits.failure);
            }
        }
        window_close(window);
    }
    studio_close(&studio);
    command_flush_report(&report);
    arena_free(&arena);
    return status;
}

typedef struct Figure {
    const char *key, *label;
    int decimals;
    double value;
} Figure;

enum { FIGURE_COUNT = 16 };

static void list_figures(const Result *result, const Result *usual, Figure figures[FIGURE_COUNT]) {
    const FrameFigures *frames = &result->figures;
    const Figure all[FIGURE_COUNT] = {
        {"columns", "columns", 0, result->cols},
        {"rows", "rows", 0, result->rows},
        {"guards", "guards", 0, result->guards},
        {"lamps", "lamps", 0, result->lamps},
        {"hexes_run", "hexes run", 0, frames->hexes_covered},
        {"frames", "frames", 0, frames->frames},
        {"baking_frames", "  while chunks baked", 0, frames->baking_frames},
        {"frames_per_second", "frames a second", 1, frames->per_second},
        {"floor_ms", "floor, ms", 2, frames->floor * 1e3},
        {"median_ms", "median frame, ms", 2, frames->median * 1e3},
        {"median_over_floor", "  times the floor", 2, frames->median / frames->floor},
        {"median_over_usual", "  times the usual level's", 2,
         frames->median / usual->figures.median},
        {"baking_p99_ms", "99th percentile while baking, ms", 2, frames->baking_p99 * 1e3},
        {"baking_p99_over_median", "  times the median", 2, frames->baking_p99 / frames->median},
        {"first_frame_seconds", "first frame, s", 2, result->start_seconds},
        {"peak_megabytes", "peak memory, MB", 0, result->megabytes},
    };
    for (int i = 0; i < FIGURE_COUNT; i++) {
        figures[i] = all[i];
    }
}

static void print_table(const Result results[2], Figure figures[2][FIGURE_COUNT]) {
    printf("Frames at %dx%d, with SDL's software renderer, %s, and %d worker%s\n\n", WIDTH, HEIGHT,
           results[0].displayed ? "in a window" : "with no window", results[0].workers,
           plural(results[0].workers));
    printf("%-34s %8s %8s\n", "", results[0].name, results[1].name);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        const int decimals = figures[0][i].decimals;
        printf("%-34s %8.*f %8.*f\n", figures[0][i].label, decimals, figures[0][i].value, decimals,
               figures[1][i].value);
    }
}

static void print_fields(const Figure *figures, int count) {
    for (int i = 0; i < count; i++) {
        printf("%s\"%s\": %.*f", i > 0 ? ", " : "{", figures[i].key, figures[i].decimals,
               figures[i].value);
    }
    printf("}");
}

static void print_json(const Result results[2], Figure figures[2][FIGURE_COUNT]) {
    printf("{\"frames\": {\"width\": %d, \"height\": %d, \"window\": %s, \"workers\": %d", WIDTH,
           HEIGHT, json_bool(results[0].displayed), results[0].workers);
    for (int i = 0; i < 2; i++) {
        printf(", \"%s\": ", results[i].name);
        print_fields(figures[i], FIGURE_COUNT);
    }
    printf("}");
}

static void print_section(const char *key, const char *title, const Figure *figures, int count,
                          bool json) {
    if (json) {
        printf(", \"%s\": ", key);
        print_fields(figures, count);
        return;
    }
    printf("\n%s\n", title);
    for (int i = 0; i < count; i++) {
        printf("%-34s %8.*f\n", figures[i].label, figures[i].decimals, figures[i].value);
    }
}

static void print_edits(const EditFigures *edits, bool json) {
    const Figure figures[] = {
        {"opening_ms", "opening it from nothing, ms", 0, edits->opening * 1e3},
        {"whole_median_ms", "median edit, whole level, ms", 0,
         edits->median[CLOSENESS_WHOLE] * 1e3},
        {"whole_worst_ms", "worst edit, whole level, ms", 0, edits->worst[CLOSENESS_WHOLE] * 1e3},
        {"whole_settling_ms", "  until all is baked, ms", 0,
         edits->settling[CLOSENESS_WHOLE] * 1e3},
        {"near_median_ms", "median edit, zoomed in, ms", 0, edits->median[CLOSENESS_NEAR] * 1e3},
        {"near_worst_ms", "worst edit, zoomed in, ms", 0, edits->worst[CLOSENESS_NEAR] * 1e3},
        {"near_settling_ms", "  until all is baked, ms", 0, edits->settling[CLOSENESS_NEAR] * 1e3},
    };
    print_section("design", "The usual level in the design view", figures, COUNT_OF(figures), json);
}

static void print_seeks(const SeekFigures *seeks, bool json) {
    const Figure figures[] = {
        {"minutes", "minutes", 1, seeks->length * TICK_SECONDS / 60},
        {"key_changes_per_second", "changes of key a second", 1, seeks->key_changes},
        {"recording_kilobytes", "recording, KB", 0, seeks->recording_bytes / 1e3},
        {"from_start_ms", "to the end with no snapshot, ms", 2, seeks->from_start * 1e3},
        {"seek_median_ms", "median seek, ms", 2, seeks->seek_median * 1e3},
        {"seek_worst_ms", "worst seek, ms", 2, seeks->seek_worst * 1e3},
        {"frame_median_ms", "median frame of the viewer, ms", 2, seeks->frame_median * 1e3},
        {"jump_median_ms", "median seek and its frame, ms", 2, seeks->jump_median * 1e3},
        {"jump_worst_ms", "worst seek and its frame, ms", 2, seeks->jump_worst * 1e3},
    };
    print_section("replay", "A replay of the usual level", figures, COUNT_OF(figures), json);
}

static void print_solves(const SolveFigures *solves, bool json) {
    const Figure figures[] = {
        {"levels", "levels", 0, solves->levels},
        {"guards", "guards in each", 0, solves->guards},
        {"solved", "solved", 0, solves->solved},
        {"fair", "  with fair slack", 0, solves->fair},
        {"median_seconds", "median, slack included, s", 2, solves->median},
        {"worst_seconds", "worst, s", 2, solves->worst},
        {"route_median_seconds", "median route, s of play", 0, solves->route_median},
        {"rerun_median_ms", "simulating a route once, ms", 1, solves->rerun_median * 1e3},
        {"median_over_rerun", "  median solve, times that", 0,
         solves->solved > 0 ? solves->median / solves->rerun_median : 0},
        {"peak_megabytes", "peak memory, MB", 0, solves->megabytes},
    };
    print_section("solver", "The solver, on generated levels", figures, COUNT_OF(figures), json);
}

static void print_ticks(const TickFigures *ticks, bool json) {
    static const char *const NAMES[ALERT_COUNT] = {"calm", "alerted"};
    if (json) {
        printf(", \"simulation\": {");
    } else {
        printf("\n%-34s %8s %8s\n", "The simulation alone", NAMES[0], NAMES[1]);
    }
    const struct {
        const char *key, *label;
        const double *values;
    } rows[] = {
        {"times_real_time", "usual level, times real time", ticks->usual},
        {"tenfold_times_real_time", "ten times the guards and area", ticks->tenfold},
        {"tenfold_cost", "  times the usual level's cost", ticks->growth},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (json) {
            printf("%s\"%s\": {\"%s\": %.1f, \"%s\": %.1f}", i > 0 ? ", " : "", rows[i].key,
                   NAMES[0], rows[i].values[0], NAMES[1], rows[i].values[1]);
        } else {
            printf("%-34s %8.1f %8.1f\n", rows[i].label, rows[i].values[0], rows[i].values[1]);
        }
    }
    printf("%s", json ? "}}\n" : "");
}

static Status run(const Arguments *arguments) {
    const bool quick = arguments->values[OPTION_QUICK] != NULL;
    const int side = quick ? QUICK_SIDE : MAP_SIZE_LIMIT;
    // The smaller go first, since peak memory only rises.
    fprintf(stderr, "Solving...\n");
    const SolveFigures solves =
        quick ? solves_measure(1, QUICK_GUARDS) : solves_measure(SOLVED_LEVELS, HAMLET_GUARDS);
    Result results[] = {{"usual", WOODLAND_COLS, .rows = WOODLAND_ROWS,
                         .sought_ticks = quick ? QUICK_TICKS : SOUGHT_TICKS},
                        {"large", side, .rows = side}};
    Figure figures[2][FIGURE_COUNT];
    for (int i = 0; i < 2; i++) {
        if (measure(&results[i], quick ? QUICK_TICKS : TICKS_LIMIT) != STATUS_OK) {
            return STATUS_UNUSABLE;
        }
        list_figures(&results[i], &results[0], figures[i]);
    }
    fprintf(stderr, "Simulating...\n");
    const TickFigures ticks = ticks_measure(quick ? QUICK_TICKS : SIMULATED_TICKS);
    const bool json = arguments->values[OPTION_JSON] != NULL;
    (json ? print_json : print_table)(results, figures);
    print_seeks(&results[0].seeks, json);
    print_edits(&results[0].edits, json);
    print_solves(&solves, json);
    print_ticks(&ticks, json);
    return STATUS_OK;
}

const Subcommand BENCH_COMMAND = {
    .name = "bench",
    .operands = "",
    .summary = "print the performance figures",
    .details = "Runs through a wooded level of the usual size and one of the largest, for about\n"
               "a minute, and prints what frames cost beside the least that one could.\n"
               "It uses a window if there is a display. It also times seeks in a ten-minute\n"
               "replay, edits in the design view, the solver on generated levels, and the\n"
               "simulation alone.",
    .options = {[OPTION_JSON] = {"--json", NULL, "print the figures as JSON"},
                [OPTION_QUICK] = {"--quick", NULL,
                                  "run for a second each, on a smaller large map"}},
    .run = run,
};
