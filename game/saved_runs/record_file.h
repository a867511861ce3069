// The file that `play --record` names. It replaces only a recording that nobody has edited, and
// keeps a copy of that first.
#pragma once

#include "engine/system/output_file.h"

extern const OutputKind RECORDING_OUTPUT;

typedef struct RecordFile {
    OutputFile output;       // with no path if none is named
    const char *data_folder; // may be NULL
    uint64_t stamp;          // of what this start of the game last wrote there, or 0
} RecordFile;

// Returns why it could not, or NULL. `copy` gets the path of a copy, if one is made.
const char *record_file_write(Arena *arena, RecordFile *file, Text recording, const char **copy);
