// A level's file while it is being worked on: the last version that read without error, with any
// unsaved paint over it.
#pragma once

#include "game/document/map_edits.h"

typedef struct RevisionMemory RevisionMemory;

// One version of the file. It never changes, and lasts until all who were given it have let go.
typedef struct Revision {
    RevisionMemory *memory;
    Text bytes;
    const Level *level; // NULL if it has an error
} Revision;

// Letting go of a zeroed one does nothing.
void revision_release(Revision revision);

// Start from one that has only its path.
typedef struct Document {
    const char *path;
    Revision good;
    MapEdits edits;
    Report errors;            // of the file as it is now
    PaintConflicts conflicts; // adds up until someone who has been told of it clears it
    uint64_t stamp;
    bool is_settled; // the file has been read again since the stamp last changed
} Document;

void document_free(Document *document);

typedef struct DocumentNews {
    bool has_new_level;
    bool errors_changed;
} DocumentNews;

// Cheap unless the file has changed. It follows the path, so a file may be saved by renaming.
DocumentNews document_poll(Document *document);

// Whether the next poll will have something to read.
bool document_is_behind(const Document *document);

// The good version with the paint on it, for the caller to release. There must be one.
Revision document_revision(const Document *document);

// Writes the paint into the file, if that is still the good version. Returns NULL, or why not.
const char *document_save(Document *document);

// Writes the painted level to a new file instead: beside its own, or failing that among the
// temporary files. Returns NULL, or why not.
const char *document_rescue(Arena *arena, const Document *document, const char **path);
