// A saved run as it is found on the disk. How it went is read from its text, without running it.
#pragma once

#include "game/replay/playback.h"
#include "game/replay/recording_summary.h"

// It lives in the arena that it was read into.
typedef struct RunFile {
    Text bytes;
    int64_t date;             // in seconds since 1970
    const char *failure;      // why the bytes could not be read, or NULL
    const Replay *replay;     // opened but not read, or NULL if it is damaged or no replay
    bool is_recording;        // with its seal unbroken
    RecordingSummary summary; // only if so
} RunFile;

RunFile run_file_read(Arena *arena, const char *path);
RunFile run_file_parse(Arena *arena, Text bytes);

// Whether it is a recording just as the game wrote it.
bool run_file_is_untouched(const RunFile *file);

// Returns whether it was.
bool run_file_remove_if_untouched(const char *path);

// Whether there is nothing in it to see.
static inline bool run_file_is_idle(const RunFile *file) {
    return file->is_recording && !file->summary.has_action &&
           file->summary.outcome == OUTCOME_PLAYING;
}

// Whether `start` is unfinished, and `whole` shows all that it does.
bool run_file_is_start_of(const RunFile *start, const RunFile *whole);

// The level in a recording, or NULL if it has none that can be read.
const Level *run_file_level(Arena *arena, const RunFile *file);

// Readies a replay that holds its own level. Returns false if it reported why it cannot.
bool run_file_play(Arena *arena, const Source *source, Report *report, Playback *playback);
