#include "tools/bench/watching.h"

#include "engine/platform/window.h"
#include "engine/system/system.h"
#include "engine/text/buffer.h"
#include "tools/bench/frame_log.h"
#include "tools/bench/samples.h"

#include <limits.h>
#include <string.h>

static const char *run_probed(Arena *arena, WatchRun run, const char *log, ChildResult *result) {
    const char *probe =
        arena_printf(arena, "%snightjar-frame-probe.so", window_program_folder(arena));
    if (!system_exists(probe)) {
        return arena_printf(arena, "there is no %s. Only a build folder has one", probe);
    }
    const char *const words[] = {
        "/usr/bin/env", arena_printf(arena, "LD_PRELOAD=%s", probe),
        arena_printf(arena, PROBE_WIDTH "=%d", run.width),
        arena_printf(arena, PROBE_HEIGHT "=%d", run.height),
        arena_printf(arena, PROBE_FRAMES "=%d", run.frames),
        arena_printf(arena, PROBE_LOG "=%s", log), "NIGHTJAR_RESOLUTION=full",
        "SDL_RENDER_DRIVER=software",
        // Otherwise a bare name would be looked for on the PATH.
        arena_printf(arena, "%s%s", strchr(run.program, '/') ? "" : "./", run.program), "watch",
        run.replay, NULL};
    const char *failure = system_run(words, result);
    return failure ? arena_printf(arena, "cannot run %s: %s", run.program, failure) : NULL;
}

static LoggedFrame frame_in(Text log, int index) {
    LoggedFrame frame;
    memcpy(&frame, log.chars + (size_t)index * sizeof frame, sizeof frame);
    return frame;
}

static WatchFigures figures_of(Arena *arena, Text log, int frames) {
    double *seconds = ARENA_NEW(arena, double, frames);
    int late = 0;
    for (int i = 0; i < frames; i++) {
        seconds[i] = frame_in(log, i + 1).presented - frame_in(log, i).presented;
        late += seconds[i] > 1.0 / DEFAULT_FRAME_LIMIT;
    }
    const LoggedFrame last = frame_in(log, frames);
    WatchFigures figures = {frames / (last.presented - frame_in(log, 0).presented),
                            .late_share = (double)late / frames,
                            .megabytes = (double)last.peak_kilobytes * 1024 / 1e6};
    figures.median = samples_percentile(seconds, frames, 50);
    figures.p99 = samples_percentile(seconds, frames, 99);
    figures.worst = samples_percentile(seconds, frames, 100);
    return figures;
}

const char *watching_measure(Arena *arena, WatchRun run, WatchFigures *figures) {
    const char *path = system_temporary_path(arena, "frames.log");
    const char *failure = system_create_file(path, text_of(""));
    if (failure) {
        return arena_printf(arena, "cannot write %s: %s", path, failure);
    }
    ChildResult result = {0};
    Text log = {0};
    const double start = window_clock();
    failure = run_probed(arena, run, path, &result);
    failure = failure ? failure : system_read_file(arena, path, INT_MAX / 2, &log);
    system_remove_file(path);
    if (failure) {
        return failure;
    }
    if (result.status != 0 || log.length / (int)sizeof(LoggedFrame) <= run.frames) {
        return arena_printf(arena,
                            "`%s watch %s` did not show the whole replay. It needs a display, and "
                            "a replay that it can play",
                            run.program, run.replay);
    }
    const LoggedFrame last = frame_in(log, run.frames);
    if (last.width != run.width || last.height != run.height) {
        return arena_printf(arena, "the screen has room for a window of only %dx%d", last.width,
                            last.height);
    }
    *figures = figures_of(arena, log, run.frames);
    figures->first_frame = frame_in(log, 0).presented - start;
    figures->processor = (double)result.processor_microseconds / 1e6 / run.frames;
    return NULL;
}
