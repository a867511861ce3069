#include "tools/graphical_commands/bench_report.h"

#include "tools/cli_support/command.h"

#include <stdio.h>

typedef struct Figure {
    const char *key, *label;
    int decimals;
    double value;
} Figure;

enum { MOST_ROWS = 20, LABEL_WIDTH = 34, COLUMN_WIDTH = 8 };

// Its rows end at the first with no key.
typedef struct Column {
    const char *heading;
    Figure rows[MOST_ROWS + 1];
} Column;

static Column frames_column(const char *heading, const MapFigures *map, const MapFigures *usual) {
    const FrameFigures *frames = &map->frames;
    return (Column){
        heading,
        {
            {"columns", "columns", 0, map->cols},
            {"rows", "rows", 0, map->rows},
            {"guards", "guards", 0, map->guards},
            {"lamps", "lamps", 0, map->lamps},
            {"hexes_run", "hexes run", 0, frames->hexes_covered},
            {"frames", "frames", 0, frames->frames},
            {"baking_frames", "  while chunks baked", 0, frames->baking_frames},
            {"frames_per_second", "frames a second", 1, frames->per_second},
            {"floor_ms", "floor, ms", 2, frames->floor * 1e3},
            {"median_ms", "median frame, ms", 2, frames->median * 1e3},
            {"median_over_floor", "  times the floor", 2, frames->median / frames->floor},
            {"median_over_usual", "  times the usual level's", 2,
             frames->median / usual->frames.median},
            {"p99_ms", "99th percentile, ms", 2, frames->p99 * 1e3},
            {"p99_over_median", "  times the median", 2, frames->p99 / frames->median},
            {"painted_percent", "tiles painted a frame, %", 0, frames->painted_share * 100},
            {"baking_p99_ms", "99th percentile while baking, ms", 2, frames->baking_p99 * 1e3},
            {"baking_p99_over_median", "  times the median", 2,
             frames->baking_p99 / frames->median},
            {"first_frame_seconds", "first frame, s", 2, map->start_seconds},
            {"peak_megabytes", "peak memory, MB", 0, map->megabytes},
        }};
}

static Column seeks_column(const SeekFigures *seeks) {
    return (Column){
        .rows = {
            {"minutes", "minutes", 1, seeks->length * TICK_SECONDS / 60},
            {"key_changes_per_second", "changes of key a second", 1, seeks->key_changes},
            {"recording_kilobytes", "recording, KB", 0, seeks->recording_bytes / 1e3},
            {"from_start_ms", "to the end with no snapshot, ms", 2, seeks->from_start * 1e3},
            {"seek_median_ms", "median seek, ms", 2, seeks->seek_median * 1e3},
            {"seek_worst_ms", "worst seek, ms", 2, seeks->seek_worst * 1e3},
            {"frame_median_ms", "median frame of the viewer, ms", 2, seeks->frame_median * 1e3},
            {"jump_median_ms", "median seek and its frame, ms", 2, seeks->jump_median * 1e3},
            {"jump_worst_ms", "worst seek and its frame, ms", 2, seeks->jump_worst * 1e3},
        }};
}

static Column edits_column(const EditFigures *edits) {
    return (Column){
        .rows = {
            {"opening_ms", "opening it from nothing, ms", 0, edits->opening * 1e3},
            {"whole_median_ms", "median edit, whole level, ms", 0,
             edits->median[CLOSENESS_WHOLE] * 1e3},
            {"whole_worst_ms", "worst edit, whole level, ms", 0,
             edits->worst[CLOSENESS_WHOLE] * 1e3},
            {"whole_settling_ms", "  until all is baked, ms", 0,
             edits->settling[CLOSENESS_WHOLE] * 1e3},
            {"near_median_ms", "median edit, zoomed in, ms", 0,
             edits->median[CLOSENESS_NEAR] * 1e3},
            {"near_worst_ms", "worst edit, zoomed in, ms", 0, edits->worst[CLOSENESS_NEAR] * 1e3},
            {"near_settling_ms", "  until all is baked, ms", 0,
             edits->settling[CLOSENESS_NEAR] * 1e3},
            {"whole_drag_median_ms", "median drag, whole level, ms", 0,
             edits->drag_median[CLOSENESS_WHOLE] * 1e3},
            {"whole_drag_worst_ms", "worst drag, whole level, ms", 0,
             edits->drag_worst[CLOSENESS_WHOLE] * 1e3},
            {"near_drag_median_ms", "median drag, zoomed in, ms", 0,
             edits->drag_median[CLOSENESS_NEAR] * 1e3},
            {"near_drag_worst_ms", "worst drag, zoomed in, ms", 0,
             edits->drag_worst[CLOSENESS_NEAR] * 1e3},
        }};
}

static Column solves_column(const SolveFigures *solves) {
    return (Column){
        .rows = {
            {"levels", "levels", 0, solves->levels},
            {"guards", "guards in each", 0, solves->guards},
            {"solved", "solved", 0, solves->solved},
            {"fair", "  fairly", 0, solves->fair},
            {"total_seconds", "all the levels, s", 1, solves->total},
            {"median_seconds", "median, s", 2, solves->median},
            {"worst_seconds", "worst, s", 2, solves->worst},
            {"route_median_seconds", "median route, s of play", 0, solves->route_median},
            {"rerun_median_ms", "simulating a route once, ms", 1, solves->rerun_median * 1e3},
            {"median_over_rerun", "  median solve, times that", 0,
             solves->solved > 0 ? solves->median / solves->rerun_median : 0},
            {"peak_megabytes", "peak memory, MB", 0, solves->megabytes},
        }};
}

static const char *const GRADE_HEADINGS[HARDEST_DIFFICULTY + 1] = {"all", "1", "2", "3", "4", "5"};

static Column generation_column(const char *heading, const GenerationFigures *made) {
    return (Column){
        heading,
        {
            {"seeds", "seeds", 0, made->seeds},
            {"levels", "  that gave a level", 0, made->levels},
            {"median_seconds", "median, s", 2, made->median},
            {"worst_seconds", "worst, s", 2, made->worst},
            {"solve_median_seconds", "one solve of it: median, s", 2, made->solve_median},
            {"solve_worst_seconds", "  worst, s", 2, made->solve_worst},
            {"solved", "  fairly solved", 0, made->solved},
            {"median_over_solve", "median, times that solve's", 1,
             made->median / made->solve_median},
            {"least_danger", "least danger", 0, made->least_danger},
            {"most_danger", "most danger", 0, made->most_danger},
            {"guards_median", "median guards", 0, made->guards_median},
            {"proof_median_seconds", "median proof, s of play", 0, made->proof_median},
            {"peak_megabytes", "peak memory, MB", 0, made->megabytes},
        }};
}

static Column ticks_column(const char *heading, const TickFigures *ticks, Alert alert) {
    return (Column){
        heading,
        {
            {"times_real_time", "usual level, times real time", 1, ticks->usual[alert]},
            {"tenfold_times_real_time", "ten times the guards and area", 1, ticks->tenfold[alert]},
            {"tenfold_cost", "  times the usual level's cost", 1, ticks->growth[alert]},
            {"mixed_times_real_time", "usual level with a mixed cast", 1, ticks->mixed[alert]},
            {"mixed_speed", "  times the usual level's speed", 2,
             ticks->mixed[alert] / ticks->usual[alert]},
        }};
}

static Column language_column(const char *heading, const LanguageTimes *times,
                              const LanguageTimes *median) {
    const double *answers = times->answers;
    return (Column){
        heading,
        {
            {"reading_ms", "reading the level once, ms", 2, times->reading * 1e3},
            {"diagnostics_ms", "a keystroke's diagnostics, ms", 2,
             answers[ANSWER_DIAGNOSTICS] * 1e3},
            {"completion_ms", "completion, ms", 2, answers[ANSWER_COMPLETION] * 1e3},
            {"hover_ms", "hover, ms", 2, answers[ANSWER_HOVER] * 1e3},
            {"definition_ms", "definition, from a replay, ms", 2, answers[ANSWER_DEFINITION] * 1e3},
            {"rename_ms", "rename, ms", 2, answers[ANSWER_RENAME] * 1e3},
            {"formatting_ms", "formatting, ms", 2, answers[ANSWER_FORMATTING] * 1e3},
            {"slowest_ms", "the slowest of those, ms", 2, times->slowest * 1e3},
            {"slowest_over_reading", "  times the median reading", 1,
             times->slowest / median->reading},
            {"settled_ms", "until all is checked and run, ms", 0, times->settled * 1e3},
        }};
}

static Column watch_column(const WatchRun *run, const WatchFigures *watched) {
    return (Column){
        .rows = {
            {"frames", "frames", 0, run->frames},
            {"frames_per_second", "frames a second, with no limit", 1, watched->per_second},
            {"median_ms", "median frame, ms", 2, watched->median * 1e3},
            {"p99_ms", "99th percentile, ms", 2, watched->p99 * 1e3},
            {"p99_over_median", "  times the median", 2, watched->p99 / watched->median},
            {"worst_ms", "worst frame, ms", 1, watched->worst * 1e3},
            {"late_percent", "frames over a 60th of a second, %", 1, watched->late_share * 100},
            {"processor_ms", "processor, all threads, ms a frame", 2, watched->processor * 1e3},
            {"first_frame_seconds", "first frame, s", 2, watched->first_frame},
            {"peak_megabytes", "peak memory, MB", 0, watched->megabytes},
        }};
}

enum { BASELINE_COLUMNS = BUILD_COUNT + 1 };

static const char *const BUILD_HEADINGS[BASELINE_COLUMNS] = {"this", "baseline", "ratio"};

// All the figures, before it is known how they will be shown.
typedef struct Tables {
    Column frames[2], seeks, edits, solves, generation[HARDEST_DIFFICULTY + 1], ticks[ALERT_COUNT];
    Column language[2], baseline[BASELINE_COLUMNS], watch[BASELINE_COLUMNS];
    int watch_columns;
} Tables;

static void fill_baseline(const BaselineFigures *baseline, Column columns[BASELINE_COLUMNS]) {
    for (int i = 0; i < BASELINE_COLUMNS; i++) {
        columns[i].heading = BUILD_HEADINGS[i];
        for (int j = 0; j < baseline->row_count; j++) {
            const BaselineRow *row = &baseline->rows[j];
            const double ratio = row->seconds[BUILD_THIS] / row->seconds[BUILD_BASELINE];
            columns[i].rows[j] =
                (Figure){row->key, row->label, 3, i < BUILD_COUNT ? row->seconds[i] : ratio};
        }
    }
}

static void fill_watch(const BenchReport *report, Tables *tables) {
    Column *columns = tables->watch;
    for (int i = 0; i < BUILD_COUNT; i++) {
        columns[i] = watch_column(&report->watch_runs[i], &report->watched[i]);
    }
    columns[BUILD_COUNT] = columns[BUILD_THIS];
    for (int row = 0; columns[BUILD_COUNT].rows[row].key; row++) {
        columns[BUILD_COUNT].rows[row].value /= columns[BUILD_BASELINE].rows[row].value;
        columns[BUILD_COUNT].rows[row].decimals = 2;
    }
    for (int i = 0; i < BASELINE_COLUMNS; i++) {
        columns[i].heading = BUILD_HEADINGS[i];
    }
    tables->watch_columns = report->watch_runs[BUILD_BASELINE].program ? BASELINE_COLUMNS : 1;
}

static void fill_tables(const BenchReport *report, Tables *tables) {
    if (report->has[BENCH_FRAMES]) {
        tables->frames[0] = frames_column("usual", &report->usual, &report->usual);
        tables->frames[1] = frames_column("large", &report->large, &report->usual);
        tables->seeks = seeks_column(&report->usual.seeks);
        tables->edits = edits_column(&report->usual.edits);
    }
    tables->solves = solves_column(&report->solves);
    for (int i = 0; i < COUNT_OF(tables->generation); i++) {
        tables->generation[i] =
            generation_column(GRADE_HEADINGS[i], &report->generation.columns[i]);
    }
    tables->ticks[ALERT_NONE] = ticks_column("calm", &report->ticks, ALERT_NONE);
    tables->ticks[ALERT_ALL] = ticks_column("alerted", &report->ticks, ALERT_ALL);
    const LanguageFigures *language = &report->language;
    tables->language[0] = language_column("median", &language->median, &language->median);
    tables->language[1] = language_column("worst", &language->worst, &language->median);
    fill_baseline(&report->baseline, tables->baseline);
    fill_watch(report, tables);
}

static NumberText format_figure(const Figure *figure) {
    NumberText text;
    snprintf(text.chars, sizeof text.chars, "%.*f", figure->decimals, figure->value);
    text = isfinite(figure->value) ? text : (NumberText){"-"};
    return text;
}

static void write_table(const char *title, const Column *columns, int count, Buffer *out) {
    buffer_printf(out, "%s%-*s", out->length > 0 ? "\n" : "", count > 1 ? LABEL_WIDTH : 0, title);
    for (int i = 0; i < count && count > 1; i++) {
        buffer_printf(out, " %*s", COLUMN_WIDTH, columns[i].heading);
    }
    for (int row = 0; columns[0].rows[row].key; row++) {
        buffer_printf(out, "\n%-*s", LABEL_WIDTH, columns[0].rows[row].label);
        for (int i = 0; i < count; i++) {
            buffer_printf(out, " %*s", COLUMN_WIDTH, format_figure(&columns[i].rows[row]).chars);
        }
    }
    buffer_append_char(out, '\n');
}

static void write_text(const BenchReport *report, const Tables *tables, Buffer *out) {
    if (report->has[BENCH_FRAMES]) {
        const MapFigures *map = &report->usual;
        buffer_printf(out,
                      "Frames at %dx%d, at full resolution, with SDL's software renderer, %s, and "
                      "%d worker%s\n",
                      map->width, map->height, map->displayed ? "in a window" : "with no window",
                      map->workers, plural(map->workers));
        write_table("", tables->frames, COUNT_OF(tables->frames), out);
        write_table("A replay of the usual level", &tables->seeks, 1, out);
        write_table("The usual level in the design view", &tables->edits, 1, out);
    }
    if (report->has[BENCH_SOLVER]) {
        write_table("The solver, on the hamlets of 1.0", &tables->solves, 1, out);
    }
    if (report->has[BENCH_GENERATOR]) {
        write_table("The generator, by difficulty", tables->generation,
                    COUNT_OF(tables->generation), out);
    }
    if (report->has[BENCH_SIMULATION]) {
        write_table("The simulation alone", tables->ticks, ALERT_COUNT, out);
    }
    if (report->has[BENCH_LSP]) {
        write_table("The language server, usual level", tables->language,
                    COUNT_OF(tables->language), out);
    }
    if (report->has[BENCH_WATCH]) {
        const WatchRun *runs = report->watch_runs;
        buffer_printf(
            out,
            "%sWatching in a window of %dx%d, at full resolution, with SDL's software renderer\n",
            out->length > 0 ? "\n" : "", runs->width, runs->height);
        for (int i = 0; i < BUILD_COUNT && report->watch_runs[i].program; i++) {
            buffer_printf(out, "%s: %s watch %s\n", BUILD_HEADINGS[i], runs[i].program,
                          runs[i].replay);
        }
        write_table("A frame for each tick", tables->watch, tables->watch_columns, out);
    }
    if (report->has[BENCH_BASELINE]) {
        const BaselineFigures *baseline = &report->baseline;
        write_table("Beside the baseline, processor s", tables->baseline, BASELINE_COLUMNS, out);
        buffer_printf(out, "%-*s %*d %*d\n", LABEL_WIDTH,
                      arena_printf(out->arena, "  solved, of %d", baseline->levels), COLUMN_WIDTH,
                      baseline->solved[BUILD_THIS], COLUMN_WIDTH, baseline->solved[BUILD_BASELINE]);
    }
}

// A ratio has no value where the clock was too coarse to time its divisor.
static void write_figure(const char *key, const Figure *figure, Json *json) {
    if (isfinite(figure->value)) {
        json_number(json, key, format_figure(figure));
    } else {
        json_null(json, key);
    }
}

static void write_column(const char *key, const Column *column, Json *json) {
    json_object(json, key);
    for (const Figure *figure = column->rows; figure->key; figure++) {
        write_figure(figure->key, figure, json);
    }
    json_end(json);
}

// An object for each row, with a member for each column.
static void write_rows(const Column *columns, int count, Json *json) {
    for (int row = 0; columns[0].rows[row].key; row++) {
        json_object(json, columns[0].rows[row].key);
        for (int i = 0; i < count; i++) {
            write_figure(columns[i].heading, &columns[i].rows[row], json);
        }
        json_end(json);
    }
}

static void write_json(const BenchReport *report, const Tables *tables, Json *json) {
    if (report->has[BENCH_FRAMES]) {
        json_object(json, "frames");
        json_int(json, "width", report->usual.width);
        json_int(json, "height", report->usual.height);
        json_bool(json, "window", report->usual.displayed);
        json_int(json, "workers", report->usual.workers);
        for (int i = 0; i < COUNT_OF(tables->frames); i++) {
            write_column(tables->frames[i].heading, &tables->frames[i], json);
        }
        json_end(json);
        write_column("replay", &tables->seeks, json);
        write_column("design", &tables->edits, json);
    }
    if (report->has[BENCH_SOLVER]) {
        write_column("solver", &tables->solves, json);
    }
    if (report->has[BENCH_GENERATOR]) {
        json_object(json, "generator");
        write_rows(tables->generation, COUNT_OF(tables->generation), json);
        json_end(json);
    }
    if (report->has[BENCH_SIMULATION]) {
        json_object(json, "simulation");
        write_rows(tables->ticks, ALERT_COUNT, json);
        json_end(json);
    }
    if (report->has[BENCH_LSP]) {
        json_object(json, "lsp");
        write_rows(tables->language, COUNT_OF(tables->language), json);
        json_end(json);
    }
    if (report->has[BENCH_WATCH]) {
        json_object(json, "watch");
        json_int(json, "width", report->watch_runs->width);
        json_int(json, "height", report->watch_runs->height);
        json_object(json, "replay");
        for (int i = 0; i < BUILD_COUNT && report->watch_runs[i].program; i++) {
            json_string(json, BUILD_HEADINGS[i], report->watch_runs[i].replay);
        }
        json_end(json);
        write_rows(tables->watch, tables->watch_columns, json);
        json_end(json);
    }
    if (report->has[BENCH_BASELINE]) {
        const BaselineFigures *baseline = &report->baseline;
        json_object(json, "baseline");
        json_string(json, "program", baseline->programs[BUILD_BASELINE]);
        write_rows(tables->baseline, BASELINE_COLUMNS, json);
        json_int(json, "levels", baseline->levels);
        json_object(json, "solved");
        for (int i = 0; i < BUILD_COUNT; i++) {
            json_int(json, tables->baseline[i].heading, baseline->solved[i]);
        }
        json_end(json);
        json_end(json);
    }
}

void bench_report_print(Arena *arena, const BenchReport *report, bool as_json) {
    Tables *tables = ARENA_NEW(arena, Tables, 1);
    fill_tables(report, tables);
    Buffer out = {.arena = arena};
    if (as_json) {
        Json json = {.out = &out};
        json_object(&json, NULL);
        write_json(report, tables, &json);
        command_print_json(&json);
    } else {
        write_text(report, tables, &out);
        command_print(&out);
    }
}
