// A file that is to be read, from the disk or from a bundle.
//
// Whatever a file names is looked for where that file is. So a level or a replay in a zip can name
// any path that it likes, and will reach only the zip's own files.
//
// Functions that can fail return NULL on success, and otherwise the reason in words.
#pragma once

#include "engine/system/bundle.h"
#include "engine/text/source.h"

typedef struct FileRef {
    const char *path;     // as messages give it, such as heists.zip/mill.level; NULL for no file
    const Bundle *bundle; // or NULL for the disk
} FileRef;

typedef ARRAY(FileRef) FileList;

static inline FileRef file_on_disk(const char *path) {
    return (FileRef){path, NULL};
}

static inline FileRef file_of_source(const Source *source) {
    return (FileRef){source->path, source->bundle};
}

// The bundle itself, as a folder.
static inline FileRef file_of_bundle(const Bundle *bundle) {
    return (FileRef){bundle->path, bundle};
}

// The file that another names relative to itself. It need not exist.
FileRef file_beside(Arena *arena, FileRef file, Text relative);

// The rest are as their namesakes in system.h and any_case.h.

// It must be an ordinary file. The contents last as long as both `arena` and any bundle.
const char *file_read(Arena *arena, FileRef file, int limit_bytes, Text *contents);

bool file_exists(FileRef file);
uint64_t file_id(FileRef file);
uint64_t file_stamp(FileRef file);
bool file_is_same(FileRef file, FileRef other);
FileRef file_find_in_any_case(Arena *arena, FileRef file);
const char *file_find_all(Arena *arena, FileRef folder, const char *suffix, FileList *found);
