// A saved run being watched inside the game. It shares nothing with a level that is being played.
#pragma once

#include "game/screens/play_session.h"
#include "game/screens/watch/watch.h"

// A zeroed Viewer is closed.
typedef struct Viewer {
    Arena arena;
    Report report; // of what fails in the run
    Playback playback;
    Playhead playhead;
    Watch *watch;
} Viewer;

// Returns false if the file cannot be watched, and leaves the reason in the viewer's report. It
// must be closed either way.
bool viewer_open(Viewer *viewer, const char *path, const PlayContext *context,
                 const Settings *settings);

void viewer_close(Viewer *viewer);
