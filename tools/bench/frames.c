#include "tools/bench/frames.h"

#include "tools/bench/floor_frame.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

enum { FLOOR_FRAMES = 40 };

typedef struct FrameBench {
    Arena *arena;
    Window *window;
    FloorFrame *floor;
    Play *play;
    Samples frames, baking, floors;
    double seconds; // of play, waits included
    double hexes;
    double painted_shares;
} FrameBench;

// Paced like play, so that it meets the same cold caches.
static void time_floor(FrameBench *bench) {
    for (int i = 0; i < FLOOR_FRAMES; i++) {
        const double start = window_clock();
        floor_frame_present(bench->floor);
        ARRAY_PUSH(bench->arena, &bench->floors, window_clock() - start);
        window_wait(bench->window, false);
    }
}

// The game's clock steps one tick a frame, so that a slow machine runs the same route.
static void time_frame(FrameBench *bench) {
    const Scene *scene = play_scene(bench->play);
    const Vec from = scene->player.position;
    const double start = window_clock();
    for (Input ignored; window_poll(bench->window, &ignored);) {
    }
    play_show(bench->play, (bench->frames.count + 1.0) / TICKS_PER_SECOND);
    const double cost = window_clock() - start;
    ARRAY_PUSH(bench->arena, &bench->frames, cost);
    const TileCounts tiles = scene->buffers.painter.tiles;
    bench->painted_shares += (double)tiles.painted / tiles.all;
    if (baker_backlog(scene->baker) > 0) {
        ARRAY_PUSH(bench->arena, &bench->baking, cost);
    }
    window_wait(bench->window, false);
    bench->seconds += window_clock() - start;
    bench->hexes += vec_distance(from, scene->player.position);
}

FrameFigures frames_measure(Window *window, ViewResources resources, const Level *level,
                            Ticks most_ticks) {
    Arena arena = {0};
    Run run = run_start(&arena, woodland_endless_stage(&arena, level), NULL, NULL);
    FrameBench bench = {&arena, window,
                        .play = play_open(&arena, window, resources, &run,
                                          (PlayOptions){.settings = &DEFAULT_SETTINGS})};
    play_show(bench.play, 0);
    const double first_frame = window_clock();
    bench.floor = floor_frame_open(&arena, window);
    play_handle(bench.play, (Input){INPUT_KEY_DOWN, .key = KEY_LEFT_SHIFT});
    for (int i = 0; i < WOODLAND_LEGS && bench.frames.count < most_ticks; i++) {
        const Leg leg = WOODLAND_ROUTE[i];
        play_handle(bench.play, (Input){INPUT_KEY_DOWN, .key = leg.key});
        for (Ticks tick = 0; tick < leg.ticks && bench.frames.count < most_ticks; tick++) {
            time_frame(&bench);
        }
        play_handle(bench.play, (Input){INPUT_KEY_UP, .key = leg.key});
        time_floor(&bench);
    }
    const FrameFigures figures = {
        .frames = bench.frames.count,
        .baking_frames = bench.baking.count,
        .median = samples_percentile(bench.frames.items, bench.frames.count, 50),
        .p99 = samples_percentile(bench.frames.items, bench.frames.count, 99),
        .painted_share = bench.painted_shares / bench.frames.count,
        .baking_p99 = samples_percentile(bench.baking.items, bench.baking.count, 99),
        .floor = samples_percentile(bench.floors.items, bench.floors.count, 50),
        .per_second = bench.frames.count / bench.seconds,
        .first_frame = first_frame,
        .hexes_covered = bench.hexes,
    };
    floor_frame_close(bench.floor);
    play_close(bench.play);
    arena_free(&arena);
    return figures;
}
