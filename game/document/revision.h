// One version of a level's file. It never changes, and lasts until all who hold it have let go.
#pragma once

#include "game/level/level.h"

typedef struct RevisionMemory RevisionMemory;

typedef struct Revision {
    RevisionMemory *memory;
    Text bytes;
    const Level *level;
} Revision;

// It copies the bytes. If it reported an error, the result is zeroed.
Revision revision_read(const char *path, Text bytes, Report *report);

// The same, where only whether it reads is of interest.
Revision revision_read_quietly(const char *path, Text bytes);

// These two do nothing to a zeroed one.
Revision revision_share(Revision revision);
void revision_release(Revision revision);

// Lets go of what is there, and takes the other over.
void revision_replace(Revision *held, Revision other);
