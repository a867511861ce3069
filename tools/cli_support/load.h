// Loads the files that commands are given. Each function reports what is wrong. A status is the one
// that the command should end with if it can go no further.
#pragma once

#include "engine/system/source_file.h"
#include "game/replay/playback.h"
#include "tools/cli_support/command.h"

// A path that the user typed may be a pipe, or lead into a zip, as heists.zip/mill.level does.
Status load_level(Arena *arena, const char *path, Report *report, const Level **level);

// The same, for a file that may be in a zip which has been read.
Status load_level_file(Arena *arena, FileRef file, Report *report, const Level **level);

// Loads a replay and its level, ready to run. If `other_level` is not NULL, the steps run on that
// instead, without checkpoints.
Status load_playback(Arena *arena, const char *path, const Level *other_level, Report *report,
                     Playback *playback);

// The same, for a file that may be in a zip which has been read.
Status load_playback_file(Arena *arena, FileRef file, const Level *other_level, Report *report,
                          Playback *playback);

// The same, from a file that has been read.
Status load_playback_from(Arena *arena, const Source *source, const Level *other_level,
                          Report *report, Playback *playback);

// For each command that can run a replay on another level.
#define LEVEL_OPTION                                                                               \
    { "--level", "LEVEL", "run on this level, ignoring checkpoints" }

// Both take that option's value, which may be NULL. The first then gives no level.
Status load_other_level(Arena *arena, const char *path, Report *report, const Level **level);
Status load_playback_on(Arena *arena, const char *path, const char *level_path, Report *report,
                        Playback *playback);

// Whether a path is the replay's own file, one that it includes, or a level that any of them names.
bool load_reads_file(const Replay *replay, const char *path);

// Whether a path is one of those, or the level that is played.
bool load_would_overwrite(const Playback *playback, const char *path);

// By its header, or else by its name, so that a broken file gets the right reader's errors.
bool load_is_replay(const Source *source);
