// One level being played, with all that lasts as long as that does.
#pragma once

#include "game/catalogue/catalogue.h"
#include "game/screens/play/play.h"

// What outlasts a session.
typedef struct PlayContext {
    Window *window;
    ViewResources resources;
    Workers *save_workers;   // which write recordings
    const char *data_folder; // or NULL
    RecordFile recording;
} PlayContext;

// A zeroed PlaySession is closed.
typedef struct PlaySession {
    Arena arena;
    LevelEntry *entry; // for its owner
    Record best;       // which its owner keeps up to date
    Run run;
    Play *play;
} PlaySession;

// The level may live in the session's own arena.
void play_session_open(PlaySession *session, Text replay_name, const Level *level,
                       PlayContext *context, PlayOptions options);

// What the run has earned, under the name of `entry`. It has no times until it is won.
Record play_session_record(const PlaySession *session);

// Saves the attempt as it stands, and warns of what cannot be. Returns why the file that was asked
// for by name could not be written, or NULL.
const char *play_session_save(PlaySession *session, Report *report);

void play_session_close(PlaySession *session);
