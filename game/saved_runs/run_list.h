// The saved runs of a level, from the newest, each listed once.
#pragma once

#include "engine/system/system.h"
#include "game/saved_runs/run_file.h"

typedef struct ListedRun {
    const char *path;
    RunFile file;
    int order; // among those of the same second
    bool is_latest, is_best;
    bool is_outdated; // the level has since been changed in a way that bears on play
} ListedRun;

typedef ARRAY(ListedRun) ListedRunList;

// A zeroed RunList is empty.
typedef struct RunList {
    Arena arena;
    ListedRunList runs; // none until every file has been read
    Ticks longest;

    // While it is being read.
    const char *folder;
    uint32_t play_hash;
    PathList paths;
    int paths_read;
    ListedRunList found;
} RunList;

// Empties the list, and begins to read a level's folder. `play_hash` is of the level as it is now.
void run_list_open(RunList *list, const char *folder, uint32_t play_hash);

// Reads files until they come to this much, which takes under a frame and is usually them all.
enum { RUN_LIST_STEP_BYTES = 512 << 10 };
void run_list_read_more(RunList *list);

static inline bool run_list_is_reading(const RunList *list) {
    return list->paths_read < list->paths.count;
}

void run_list_free(RunList *list);
