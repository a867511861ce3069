// A saved run being watched inside the game. It shares nothing with a level that is being played.
#pragma once

#include "game/screens/play_session.h"
#include "game/screens/watch/watch.h"

// A zeroed WatchSession is closed.
typedef struct WatchSession {
    Arena arena;
    Report report; // of what fails in the run
    Playback playback;
    Playhead playhead;
    Watch *watch;
} WatchSession;

// Returns false if the file cannot be watched, and leaves the reason in the viewer's report. It
// must be closed either way.
bool watch_session_open(WatchSession *viewer, const char *path, const PlayContext *context,
                        const Settings *settings);

void watch_session_close(WatchSession *viewer);
