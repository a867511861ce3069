// A pack is a set of levels with a title and an order: a folder, or a zip of one. docs/packs.md has
// the grammar of its pack.txt.
#pragma once

#include "engine/system/file_ref.h"
#include "engine/text/report.h"

enum { PACK_FORMAT_VERSION = 1, MOST_PACK_LEVELS = 1000 };

enum { NO_ACT = -1 };

typedef struct PackLevel {
    FileRef file;
    int act; // or NO_ACT, before the first
} PackLevel;

typedef struct Pack {
    const char *path;       // of the folder or the zip
    FileRef folder;         // that its paths start from. It ends in a slash
    FileList files;         // all that are under that
    const Source *manifest; // its pack.txt, or NULL
    Text name;              // the folder's or the zip's, unless `is_named`
    bool is_named;
    Text author, brief, after;
    ARRAY(Text) acts;
    ARRAY(PackLevel) levels; // in order of play, and not yet read
    FileList inner_packs;    // the pack.txt of each folder in it that is a pack of its own
} Pack;

// Whether a path that the user gave is meant as one: a folder, a zip or a pack.txt.
bool pack_is_meant(const char *path);

// It lives in `arena`. Returns NULL if it cannot be read or holds no level. An error in its
// pack.txt is reported, and costs it only that statement.
const Pack *pack_open(Arena *arena, const char *path, Report *report);

// The two halves of that, for a caller that also searches the folder or the zip. The first gives no
// path if it is a zip that cannot be read.
FileRef pack_find_top(Arena *arena, const char *path, Report *report);
const Pack *pack_read(Arena *arena, FileRef top, Report *report);

// The path of one of its files, from its folder.
Text pack_path_of(const Pack *pack, FileRef file);
