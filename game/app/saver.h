// Keeps files up to date with the run being played, so that a crash loses about a second.
//
// Each save replaces a file whole, on a worker if there is one. The file is always a recording
// that verifies.
#pragma once

#include "engine/base/jobs.h"
#include "game/replay/recording.h"

typedef struct Saver Saver;

typedef enum SaveFile {
    SAVE_NAMED, // by the user. An unfinished attempt never replaces a win in it
    SAVE_LATEST,
    SAVE_BEST,
    SAVE_FILE_COUNT,
} SaveFile;

typedef enum Occasion {
    OCCASION_ROUTINE, // passed over while the last save is still being written
    OCCASION_END,     // of the attempt
    OCCASION_EXIT,
} Occasion;

// Any path may be NULL, and so may `workers`. The saver lives in `arena`, and must be closed
// before that is freed.
Saver *saver_open(Arena *arena, Workers *workers, const char *const paths[SAVE_FILE_COUNT]);
void saver_close(Saver *saver);

// An unfinished attempt in which the player has done nothing replaces no earlier one. Returns false
// if it was passed over.
bool saver_save(Saver *saver, const Recording *recording, Occasion occasion, bool is_best);

void saver_begin_attempt(Saver *saver);

// Returns once nothing is being written.
void saver_wait(Saver *saver);

// Why the latest save to a file failed, or NULL.
const char *saver_failure(Saver *saver, SaveFile file);

const char *saver_path(const Saver *saver, SaveFile file);
