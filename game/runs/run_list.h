// The saved runs of a level, from the newest, each listed once.
#pragma once

#include "game/runs/run_file.h"

typedef struct ListedRun {
    const char *path;
    RunFile file;
    int order; // among those of the same second
    bool is_latest, is_best;
    bool is_outdated; // the level has since been changed in a way that bears on play
} ListedRun;

// A zeroed RunList is empty.
typedef struct RunList {
    Arena arena;
    ARRAY(ListedRun) runs;
    Ticks longest;
} RunList;

// Replaces the list with what is in a level's folder. `play_hash` is of the level as it is now.
void run_list_read(RunList *list, const char *folder, uint32_t play_hash);

void run_list_free(RunList *list);
