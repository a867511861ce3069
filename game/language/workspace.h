// The files that an editor works on. One that it has open is read from its buffer, saved or not,
// and any other from the disk.
#pragma once

#include "engine/system/system.h"

typedef struct OpenFile {
    const char *path;  // tidy, and from the root; or any name, if it has no place on the disk
    Text text;         // in UTF-8
    bool is_replay;    // as the editor has it, which counts only if the header does not say
    uint64_t revision; // the workspace's, when the text last changed
} OpenFile;

// Whoever fills it in owns all that it points to.
typedef struct Workspace {
    ARRAY(OpenFile *) open;
    PathList folders;   // that the editor has open
    const char *assets; // the game's folder of them
    uint64_t revision;  // counts the changes to open files
} Workspace;

// The one that is open under this tidy path, or NULL.
OpenFile *workspace_named(const Workspace *workspace, const char *path);

// The same, or else one that is the same file under another name.
const OpenFile *workspace_find(const Workspace *workspace, const char *path);

// It changes whenever what would be read from a path does.
uint64_t workspace_stamp(const Workspace *workspace, const char *path);

// The same file without the `.` and `..` in its path, as an editor would name it.
const char *path_tidy(Arena *arena, const char *path);

static inline bool path_is_on_disk(const char *path) {
    return path[0] == '/';
}

// Whether they name one file, which need not have been saved yet.
bool path_is_same(const char *path, const char *other);
