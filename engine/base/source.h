// A text file as the readers see it: UTF-8 with LF line ends and plain spaces, however it was
// saved.
//
// Any slice of a source's text is also a location in it, so readers never count lines.
#pragma once

#include "engine/base/array.h"
#include "engine/base/text.h"

enum { SOURCE_LIMIT_BYTES = 64 << 20 };

typedef enum SourceFault {
    SOURCE_OK,
    SOURCE_NOT_UTF8,
    SOURCE_NOT_UTF16,
    SOURCE_HAS_NUL,
} SourceFault;

typedef struct Source {
    const char *path;
    Text text;
    ARRAY(int) line_starts;
    SourceFault fault; // the first one met; the text has U+FFFD in its place
    int fault_offset;
} Source;

typedef struct Location {
    int line;   // from 1
    int column; // in characters, from 1
    Text line_text;
} Location;

// The source lives in `arena`, and keeps no pointer to `path` or `bytes`.
Source source_decode(Arena *arena, const char *path, Text bytes);

Location source_locate(const Source *source, Text where);

// A slice of a source's text, and what to put in its place.
typedef struct Patch {
    Text where, replacement;
} Patch;

typedef ARRAY(Patch) PatchList;

// The bytes that a source was decoded from, with patches that are in order and do not overlap.
// New text takes the file's own encoding and line ends, and every other byte is kept.
Text source_patch(Arena *arena, const Source *source, Text bytes, const PatchList *patches);
