// `include PATH`: finding and opening the replays whose steps another takes in.
//
// A stranger may have chosen any path, so each is held to the same rules as a replay's level.
#pragma once

#include "engine/system/file_ref.h"
#include "game/replay/replay.h"

// For the whole of a replay. A file counts each time that it is included.
enum { MOST_INCLUDE_DEPTH = 32, MOST_INCLUDES = 1000 };

// Where a path that a replay gives leads. It is relative to the replay; but a link to a replay
// with no such file beside it stands for the replay in its own folder.
FileRef include_resolve(Arena *arena, const Source *replay, Text path);

// Reads such a file, through `loader` unless that is NULL. A pipe would never end, so it must be an
// ordinary one. Returns NULL, with the reason, if it cannot be read.
const Source *include_load(Arena *arena, SourceLoader *loader, FileRef file, const char **failure);

// Advises on a path that led to no file, which was meant for "a level" or the like.
void include_suggest_path(Report *report, Text path, const char *noun);

// Fills in `replay->included`. Returns false if it reported a file that it could not add.
bool include_open_all(Arena *arena, Replay *replay, SourceLoader *loader, Report *report);
