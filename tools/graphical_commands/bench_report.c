#include "tools/graphical_commands/bench_report.h"

#include <stdio.h>

typedef struct Figure {
    const char *key, *label;
    int decimals;
    double value;
} Figure;

enum { FRAME_ROWS = 16 };

typedef struct Column {
    Figure rows[FRAME_ROWS];
} Column;

static Column column_of(const MapFigures *result, const MapFigures *usual) {
    const FrameFigures *frames = &result->frames;
    return (Column){{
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
         frames->median / usual->frames.median},
        {"baking_p99_ms", "99th percentile while baking, ms", 2, frames->baking_p99 * 1e3},
        {"baking_p99_over_median", "  times the median", 2, frames->baking_p99 / frames->median},
        {"first_frame_seconds", "first frame, s", 2, result->start_seconds},
        {"peak_megabytes", "peak memory, MB", 0, result->megabytes},
    }};
}

static void print_fields(const Figure *figures, int count) {
    for (int i = 0; i < count; i++) {
        printf("%s\"%s\": %.*f", i > 0 ? ", " : "{", figures[i].key, figures[i].decimals,
               figures[i].value);
    }
    printf("}");
}

static void print_frames(const BenchReport *card, bool json) {
    const Column usual = column_of(&card->usual, &card->usual);
    const Column large = column_of(&card->large, &card->usual);
    const int workers = card->usual.workers;
    if (json) {
        printf("\"frames\": {\"width\": %d, \"height\": %d, \"window\": %s, \"workers\": %d, "
               "\"usual\": ",
               card->usual.width, card->usual.height, json_bool(card->usual.displayed), workers);
        print_fields(usual.rows, FRAME_ROWS);
        printf(", \"large\": ");
        print_fields(large.rows, FRAME_ROWS);
        printf("}");
        return;
    }
    printf("Frames at %dx%d, with SDL's software renderer, %s, and %d worker%s\n\n",
           card->usual.width, card->usual.height,
           card->usual.displayed ? "in a window" : "with no window", workers, plural(workers));
    printf("%-34s %8s %8s\n", "", "usual", "large");
    for (int i = 0; i < FRAME_ROWS; i++) {
        const Figure *row = &usual.rows[i];
        printf("%-34s %8.*f %8.*f\n", row->label, row->decimals, row->value, row->decimals,
               large.rows[i].value);
    }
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
    printf("%s", json ? "}" : "");
}

void bench_report_print(const BenchReport *card, bool json) {
    printf("%s", json ? "{" : "");
    print_frames(card, json);
    print_seeks(&card->usual.seeks, json);
    print_edits(&card->usual.edits, json);
    print_solves(&card->solves, json);
    print_ticks(&card->ticks, json);
    printf("%s", json ? "}\n" : "");
}
