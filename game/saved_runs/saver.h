// Keeps files up to date with the run being played, so that a crash loses about a second.
//
// Each save replaces a file whole, in a job. The file is always a recording that verifies. One that
// this saver did not write goes into the history before it is replaced.
#pragma once

#include "engine/base/jobs.h"
#include "game/saved_runs/archive.h"
#include "game/saved_runs/record_file.h"

typedef struct Saver Saver;

typedef enum SaveFile {
    SAVE_NAMED, // by the user. An unfinished attempt never replaces a win in it
    SAVE_LATEST,
    SAVE_BEST,
    SAVE_HISTORY,
    SAVE_FILE_COUNT,
} SaveFile;

typedef enum SaveReason {
    SAVE_REASON_ROUTINE, // passed over while the last save is still being written
    SAVE_REASON_END,     // of the attempt, or of a timeline that is to be rewound
    SAVE_REASON_EXIT,
} SaveReason;

// Where a save goes besides the latest and the named file.
typedef struct SaveAlso {
    bool as_best, in_history;
} SaveAlso;

// Any of the last three may be NULL. The saver lives in `arena`, and must be closed before that is
// freed. Whoever owns the workers gives them their time.
Saver *saver_open(Arena *arena, Workers *workers, const Archive *archive, RecordFile *named);
void saver_close(Saver *saver);

// An attempt in which the player has done nothing replaces no earlier one, unless it has ended and
// the file is the latest. Returns false if it was passed over.
bool saver_save(Saver *saver, const Recording *recording, SaveReason reason, SaveAlso also);

void saver_begin_attempt(Saver *saver);

bool saver_is_busy(const Saver *saver);

// Returns once nothing is being written.
void saver_wait(Saver *saver);

// Why the latest save to a file failed, or NULL.
const char *saver_failure(Saver *saver, SaveFile file);

// Where the run that the named file held has been copied to. It is given once, and otherwise NULL.
const char *saver_take_copy(Saver *saver);

const char *saver_path(const Saver *saver, SaveFile file);
