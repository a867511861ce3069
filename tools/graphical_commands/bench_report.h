// What `nightjar bench` measured, and how that is printed.
#pragma once

#include "tools/bench/baseline.h"
#include "tools/bench/edits.h"
#include "tools/bench/frames.h"
#include "tools/bench/generation.h"
#include "tools/bench/language.h"
#include "tools/bench/seeks.h"
#include "tools/bench/solves.h"
#include "tools/bench/ticks.h"
#include "tools/bench/watching.h"

typedef struct MapFigures {
    int width, height; // of the window
    int cols, rows;
    int guards, lamps, workers;
    bool displayed;
    FrameFigures frames;
    Ticks sought_ticks; // the length of a run to seek in, or 0
    SeekFigures seeks;
    EditFigures edits;
    double start_seconds; // from the level's text to its first frame
    double megabytes;     // the most that the program has held so far
} MapFigures;

// The frames include the replay viewer and the design view, which use the same window.
typedef enum BenchPart {
    BENCH_FRAMES,
    BENCH_SOLVER,
    BENCH_GENERATOR,
    BENCH_SIMULATION,
    BENCH_LSP,
    BENCH_BASELINE,
    BENCH_WATCH,
    BENCH_PART_COUNT
} BenchPart;

typedef struct BenchReport {
    bool has[BENCH_PART_COUNT];
    MapFigures usual, large;
    SolveFigures solves;
    GenerationTable generation;
    TickFigures ticks;
    LanguageFigures language;
    BaselineFigures baseline;
    WatchRun watch_runs[BUILD_COUNT]; // the baseline's may have no program
    WatchFigures watched[BUILD_COUNT];
} BenchReport;

// To stdout, as tables or as one JSON object.
void bench_report_print(Arena *arena, const BenchReport *report, bool as_json);
