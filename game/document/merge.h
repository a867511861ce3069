// Carries what changed between two versions of a level over to a third. Where the third has
// changed the same statement, or the same side of a cell, its own change stands.
#pragma once

#include "game/document/revision.h"

typedef struct Conflicts {
    int lost_cells, lost_statements;
    int doubtful;     // changes that kept their coordinates, though the map changed size round them
    char example[64]; // the start of a statement that was lost, or empty
} Conflicts;

// The result is the caller's to release, and has no error.
Revision merge_changes(Revision from, Revision to, Revision onto, Conflicts *conflicts);
