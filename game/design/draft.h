// A level's file while it is being worked on: the last version that read without error, with any
// unsaved paint over it.
#pragma once

#include "game/design/paintwork.h"

typedef struct Backing Backing;

// One version of the file. It never changes, and lasts until all who were given it have let go.
typedef struct Edition {
    Backing *backing; // its memory
    Text bytes;
    const Level *level; // NULL if it has an error
} Edition;

// Letting go of a zeroed one does nothing.
void edition_release(Edition edition);

// Start from one that has only its path.
typedef struct Draft {
    const char *path;
    Edition good;
    Paintwork paintwork;
    Report errors;           // of the file as it is now
    Disturbance disturbance; // adds up until someone who has been told of it clears it
    uint64_t stamp;
    bool is_settled; // the file has been read again since the stamp last changed
} Draft;

void draft_free(Draft *draft);

typedef struct DraftNews {
    bool has_new_level;
    bool errors_changed;
} DraftNews;

// Cheap unless the file has changed. It follows the path, so a file may be saved by renaming.
DraftNews draft_poll(Draft *draft);

// Whether the next poll will have something to read.
bool draft_is_behind(const Draft *draft);

// The good version with the paint on it, for the caller to release. There must be one.
Edition draft_edition(const Draft *draft);

// Writes the paint into the file, if that is still the good version. Returns NULL, or why not.
const char *draft_save(Draft *draft);

// Writes the painted level to a new file instead: beside its own, or failing that among the
// temporary files. Returns NULL, or why not.
const char *draft_rescue(Arena *arena, const Draft *draft, const char **path);
