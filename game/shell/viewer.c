#include "game/shell/viewer.h"

#include "engine/system/source_file.h"
#include "game/app/run_file.h"

bool viewer_open(Viewer *viewer, const char *path, const Venue *venue, const Settings *settings) {
    Arena *arena = &viewer->arena;
    const Source *source = source_load_ordinary(arena, path, &viewer->report);
    if (!source || !run_file_play(arena, source, &viewer->report, &viewer->playback)) {
        return false;
    }
    Studio studio = venue->studio;
    studio.ground =
        art_load_ground(arena, studio.art, viewer->playback.sim->stage->level, studio.report);
    viewer->playhead = playhead_start(arena, &viewer->playback);
    viewer->watch = watch_open(arena, venue->window, studio, &viewer->playhead);
    watch_embed(viewer->watch, settings);
    return true;
}

void viewer_close(Viewer *viewer) {
    if (viewer->watch) {
        watch_close(viewer->watch);
    }
    report_free(&viewer->report);
    arena_free(&viewer->arena);
    *viewer = (Viewer){0};
    system_return_memory();
}
