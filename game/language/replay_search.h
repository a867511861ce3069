// Looks for replays. A level does not say which replays are run on it, and nor does a file of steps
// say which include it.
#pragma once

#include "game/language/snapshot.h"

// The folder may be somebody's home, with a million files in it.
enum { MOST_SEARCHED_ENTRIES = 50000 };

typedef struct FoundReplays {
    PathList paths;  // each file once
    bool is_partial; // the search met its limit
} FoundReplays;

// Those that are open, and all under a file's own folder and the workspace's, the nearest first.
FoundReplays replays_around(Arena *arena, const Workspace *workspace, const TextFile *file);

// A replay with a level that includes this one, or NULL. It is asked on each keystroke, so it tries
// only those that are open, beside the file or in the folder above.
const TextFile *replay_find_includer(Snapshot *snapshot, const TextFile *file);

// The replay at a path with all that it includes, whatever errors they have; or NULL if it is none.
const Replay *replay_peek(Snapshot *snapshot, const char *path);
