#include "tools/bench/frames.h"

#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

enum { FLOOR_FRAMES = 40 };

typedef struct Trial {
    Arena *arena;
    Window *window;
    Play *play;
    Samples frames, baking, floors;
    double seconds; // of play, waits included
    double hexes;
} Trial;

// Paced like play, so that it meets the same cold caches.
static void time_floor(Trial *trial) {
    for (int i = 0; i < FLOOR_FRAMES; i++) {
        const double start = window_clock();
        window_present_floor(trial->window);
        ARRAY_PUSH(trial->arena, &trial->floors, window_clock() - start);
        window_wait(trial->window, false);
    }
}

// The game's clock steps one tick a frame, so that a slow machine runs the same route.
static void time_frame(Trial *trial) {
    const Scene *scene = play_scene(trial->play);
    const Vec from = scene->player.position;
    const double start = window_clock();
    for (Input ignored; window_poll(trial->window, &ignored);) {
    }
    play_show(trial->play, (trial->frames.count + 1.0) / TICKS_PER_SECOND);
    const double cost = window_clock() - start;
    ARRAY_PUSH(trial->arena, &trial->frames, cost);
    if (baker_backlog(scene->baker) > 0) {
        ARRAY_PUSH(trial->arena, &trial->baking, cost);
    }
    window_wait(trial->window, false);
    trial->seconds += window_clock() - start;
    trial->hexes += vec_distance(from, scene->player.position);
}

FrameFigures frames_measure(Window *window, ViewResources resources, const Level *level,
                            Ticks most_ticks) {
    Arena arena = {0};
    Run run = run_start(&arena, woodland_endless_stage(&arena, level), NULL, NULL);
    Trial trial = {&arena, window,
                   .play = play_open(&arena, window, resources, &run,
                                     (PlayOptions){.settings = &DEFAULT_SETTINGS})};
    play_show(trial.play, 0);
    const double first_frame = window_clock();
    play_handle(trial.play, (Input){INPUT_KEY_DOWN, .key = KEY_LEFT_SHIFT});
    for (int i = 0; i < WOODLAND_LEGS && trial.frames.count < most_ticks; i++) {
        const Leg leg = WOODLAND_ROUTE[i];
        play_handle(trial.play, (Input){INPUT_KEY_DOWN, .key = leg.key});
        for (Ticks tick = 0; tick < leg.ticks && trial.frames.count < most_ticks; tick++) {
            time_frame(&trial);
        }
        play_handle(trial.play, (Input){INPUT_KEY_UP, .key = leg.key});
        time_floor(&trial);
    }
    const FrameFigures figures = {
        .frames = trial.frames.count,
        .baking_frames = trial.baking.count,
        .median = samples_percentile(trial.frames.items, trial.frames.count, 50),
        .baking_p99 = samples_percentile(trial.baking.items, trial.baking.count, 99),
        .floor = samples_percentile(trial.floors.items, trial.floors.count, 50),
        .per_second = trial.frames.count / trial.seconds,
        .first_frame = first_frame,
        .hexes_covered = trial.hexes,
    };
    play_close(trial.play);
    arena_free(&arena);
    return figures;
}
