#include "game/screens/watch_session.h"

#include "engine/system/source_file.h"
#include "game/saved_runs/run_file.h"

bool watch_session_open(WatchSession *viewer, const char *path, const PlayContext *context,
                        const Settings *settings) {
    Arena *arena = &viewer->arena;
    const Source *source = source_load_ordinary(arena, path, &viewer->report);
    if (!source || !run_file_play(arena, source, &viewer->report, &viewer->playback)) {
        return false;
    }
    ViewResources resources = context->resources;
    resources.ground =
        art_load_ground(arena, resources.art, viewer->playback.sim->stage->level, resources.report);
    viewer->playhead = playhead_start(arena, &viewer->playback);
    viewer->watch = watch_open(arena, context->window, resources, &viewer->playhead);
    watch_embed(viewer->watch, settings);
    return true;
}

void watch_session_close(WatchSession *viewer) {
    if (viewer->watch) {
        watch_close(viewer->watch);
    }
    report_free(&viewer->report);
    arena_free(&viewer->arena);
    *viewer = (WatchSession){0};
    system_return_memory();
}
