// A level's file while it is being worked on. The draft is the last version that read without
// error, with any unsaved edits; when the file changes, those are merged into the new version.
#pragma once

#include "game/document/history.h"
#include "game/document/merge.h"

// Start from one that has only its path.
typedef struct Document {
    const char *path;
    Revision good;   // zeroed until the file has once been read without error
    Revision draft;  // likewise
    Revision before; // the draft when the action in hand began; zeroed between actions
    History history;
    Report errors;       // of the file as it is now
    Conflicts conflicts; // adds up until someone who has been told of it clears it
    Revision overruled;  // the draft that last lost a statement to the file, for the same someone
    uint64_t stamp;
    bool is_settled; // the file has been read again since the stamp last changed
} Document;

void document_free(Document *document);

typedef struct DocumentNews {
    bool has_new_level;
    bool errors_changed;
} DocumentNews;

// Cheap unless the file has changed. It follows the path, so a file may be saved by renaming. It
// does nothing during an action.
DocumentNews document_poll(Document *document);

// Whether the next poll will have something to read.
bool document_is_behind(const Document *document);

bool document_is_unsaved(const Document *document);

// An action is undone as one. It may propose many times, as a drag does, and the last that had no
// error stands. There must be a draft.
void document_begin(Document *document);
bool document_propose(Document *document, Text bytes, Report *report);
void document_commit(Document *document);
void document_cancel(Document *document);

// These leave alone what the file has changed since, and add that to `conflicts`. They return false
// if there is no such action.
bool document_undo(Document *document, Conflicts *conflicts);
bool document_redo(Document *document, Conflicts *conflicts);

// Writes the draft into the file, if that is still the good version. Returns NULL, or why not.
const char *document_save(Document *document);

// Writes a version to a new file instead: beside its own, or failing that among the temporary
// files. Returns NULL, or why not.
const char *document_rescue(Arena *arena, const Document *document, Text bytes, const char **path);
