// A bundle is a tree of files held in memory, which is what a zip becomes once it is read. Nothing
// is unpacked onto the disk, and no name in one can lead to anything but another of its files.
//
// A finished bundle never changes, so any thread may read it. file_ref.h is how most code does.
#pragma once

#include "engine/base/array.h"
#include "engine/text/text.h"

typedef struct BundledFile {
    Text name; // as bundle_name gives it
    Text bytes;
} BundledFile;

typedef struct Bundle {
    const char *path;   // of the zip. Its files go by PATH/NAME
    uint64_t id, stamp; // that the zip had when it was read
    ARRAY(BundledFile) files;
} Bundle;

// A relative path in its plain form: with forward slashes, and no `.`, `..` or empty part. NULL if
// it starts from a root or a drive, or climbs out of the folder that it starts in.
const char *bundle_name(Arena *arena, Text path);

// Whether Windows or macOS would take two names for one. They ignore letter case, and macOS writes
// an accent apart from its letter.
bool bundle_names_match(Text name, Text other);

// Call it once all the files are added. Returns one whose name another has too, or NULL.
const BundledFile *bundle_finish(Bundle *bundle);

// The file with this very name, or else one that matches it, or else NULL.
const BundledFile *bundle_find(const Bundle *bundle, Text name);
