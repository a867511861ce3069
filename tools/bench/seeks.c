#include "tools/bench/seeks.h"

#include "tools/bench/road_run.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

#include <assert.h>

enum { MOST_JUMPS = 60, FRAMES_BETWEEN_JUMPS = 3, SNAPSHOT_TICKS = TICKS_PER_SECOND / 2 };

static Playback read_back(Arena *arena, const Stage *stage, Text text, Report *report) {
    Source *source = ARENA_NEW(arena, Source, 1);
    *source = source_decode(arena, "woodland.replay", text);
    Replay *replay = replay_open(arena, source, report);
    assert(replay);
    replay_read_steps(arena, replay, stage->level, report);
    return playback_start(replay, sim_new(arena, stage), CHECKPOINTS_COMPARE, report);
}

static void time_seeks(Arena *arena, Playhead *playhead, SeekFigures *figures) {
    Samples seeks = {0};
    playhead_seek(playhead, 0);
    double start = window_clock();
    while (timeline_step(playhead->timeline, playhead->sim)) {
    }
    figures->from_start = window_clock() - start;
    for (Ticks tick = figures->length - 1; tick > 0; tick -= SNAPSHOT_TICKS) {
        start = window_clock();
        playhead_seek(playhead, tick);
        ARRAY_PUSH(arena, &seeks, window_clock() - start);
    }
    figures->seek_median = samples_percentile(seeks.items, seeks.count, 50);
    figures->seek_worst = samples_percentile(seeks.items, seeks.count, 100);
}

static void time_viewer(Arena *arena, Window *window, Watch *watch, SeekFigures *figures) {
    Samples frames = {0};
    Samples jumps = {0};
    Rng rng = {2};
    // It plays for a while, and then jumps for as long. A short run gets less of both.
    const int half = int_min(MOST_JUMPS, figures->length / SNAPSHOT_TICKS) * FRAMES_BETWEEN_JUMPS;
    watch_show(watch, 0);
    for (int frame = 0; frame < 2 * half; frame++) {
        const bool jumping = frame >= half && frame % FRAMES_BETWEEN_JUMPS == 0;
        const double start = window_clock();
        if (jumping) {
            watch_seek(watch, rng_between(&rng, 0, figures->length - 1));
        }
        watch_show(watch, (frame + 1) * TICK_SECONDS);
        Samples *samples = jumping ? &jumps : &frames;
        if (jumping || frame < half) {
            ARRAY_PUSH(arena, samples, window_clock() - start);
        }
        window_wait(window, false);
    }
    figures->frame_median = samples_percentile(frames.items, frames.count, 50);
    figures->jump_median = samples_percentile(jumps.items, jumps.count, 50);
    figures->jump_worst = samples_percentile(jumps.items, jumps.count, 100);
}

SeekFigures seeks_measure(Window *window, ViewResources resources, const Level *level,
                          Ticks length) {
    Arena arena = {0};
    Report report = {0};
    const Stage *stage = woodland_endless_stage(&arena, level);
    Sim *sim = sim_new(&arena, stage);
    Recorder *recorder = recorder_new(&arena, sim);
    road_run_record(recorder, sim, ROAD_LINE_LOOSE, length);
    const Recording recording = recorder_recording(recorder);
    Buffer text = {.arena = &arena};
    recording_write(&recording, &text);
    SeekFigures figures = {sim->state->tick,
                           recording.command_log.runs.count / (sim->state->tick * TICK_SECONDS),
                           .recording_bytes = text.length};

    Playback playback = read_back(&arena, stage, buffer_text(&text), &report);
    Playhead playhead = playhead_start(&arena, &playback);
    playhead_load(&playhead, TICKS_LIMIT);
    time_seeks(&arena, &playhead, &figures);
    Watch *watch = watch_open(&arena, window, resources, &playhead);
    time_viewer(&arena, window, watch, &figures);
    watch_close(watch);
    report_free(&report);
    arena_free(&arena);
    return figures;
}
