// A text file as the readers see it: UTF-8 with LF line ends and plain spaces, however it was
// saved.
//
// Any slice of a source's text is also a location in it, so readers never count lines.
#pragma once

#include "engine/text/text.h"

enum { SOURCE_LIMIT_BYTES = 64 << 20 };

typedef enum SourceFault {
    SOURCE_OK,
    SOURCE_NOT_UTF8,
    SOURCE_NOT_UTF16,
    SOURCE_HAS_NUL,
    SOURCE_NO_CONVERTER, // the C library has none for its encoding, so none of it was read
} SourceFault;

typedef struct Location {
    int line;   // from 1
    int column; // in characters, from 1
} Location;

typedef struct Source {
    const char *path;
    Text text;
    const Location *milestones; // evenly spaced, so that no line is too long to find a column in
    SourceFault fault;          // the first one met; the text has U+FFFD in its place
    int fault_offset;
    const struct Bundle *bundle; // that it was read from, and all that it names must be; or NULL
} Source;

// The source lives in `arena`, and keeps no pointer to `path` or `bytes`.
Source source_decode(Arena *arena, const char *path, Text bytes);

// Whether a character of the file is left out of the text, as one with no width is. Every other
// stands for one there, apart from line ends.
bool source_omits(Codepoint codepoint);

Location source_locate(const Source *source, Text where);

// A line by its number, without its end. Past the last, it is empty text at the end of the source.
Text source_line(const Source *source, int line);

// Copies the bytes that a source was decoded from, replacing slices of its text on the way. New
// text takes the file's own encoding and line ends, and every other byte is kept.
typedef struct Patcher Patcher;

// It lives in `arena`, as does its result. The source must have no fault.
Patcher *patcher_new(Arena *arena, const Source *source, Text bytes);

// Slices must come in order, and not overlap.
void patcher_replace(Patcher *patcher, Text where, Text replacement);

Text patcher_finish(Patcher *patcher);
