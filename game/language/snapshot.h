// The files of a workspace as they were at one moment. Each is read once, when it is first wanted,
// and is a copy that later edits leave alone.
#pragma once

#include "game/language/workspace.h"
#include "game/replay/replay.h"

typedef struct TextFile {
    Source source;
    Text typed; // in UTF-8, with its own line ends and blanks, as an editor holds it
    bool is_replay;
} TextFile;

// For a source that came from a snapshot.
static inline const TextFile *text_file_of(const Source *source) {
    return (const TextFile *)source;
}

// A slice of a file's source.
typedef struct Span {
    const TextFile *file;
    Text text;
} Span;

typedef ARRAY(Span) Spans;

typedef struct SnapshotEntry {
    const char *path;
    uint64_t stamp;
    const TextFile *file; // or NULL, and then there is a failure
    const char *failure;
} SnapshotEntry;

typedef struct Snapshot {
    SourceLoader loader;
    Arena *arena; // that it and all that is made from it lives in
    const Workspace *workspace;
    uint64_t revision; // of the workspace
    ARRAY(SnapshotEntry) entries;
    bool has_searched; // so a change to any file could matter
} Snapshot;

Snapshot *snapshot_new(Arena *arena, const Workspace *workspace);

// NULL if it cannot be read.
const TextFile *snapshot_file(Snapshot *snapshot, const char *path);

// Whether any file that it was asked for has since changed, come or gone.
bool snapshot_is_stale(const Snapshot *snapshot);
