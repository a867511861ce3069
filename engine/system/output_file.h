// The one way to write a file that the user names. It replaces only the writer's own kind of
// output, so that a slip such as `-o *.level` loses nothing.
//
// Functions that can fail return NULL on success, and otherwise the reason in words.
#pragma once

#include "engine/text/buffer.h"

typedef struct OutputKind {
    const char *noun; // as in "cannot write the picture"
    // Whether a file is one that the writer made and may make again. NULL if none is.
    bool (*is_own)(Text bytes);
} OutputKind;

typedef struct OutputFile {
    const char *path;
    const OutputKind *kind;
    bool force; // replace whatever is there
} OutputFile;

// Says before any long work whether output_write is likely to succeed. Changes nothing.
const char *output_check(OutputFile file);

// Looks at what is there again, since it may have been edited meanwhile.
const char *output_write(OutputFile file, Text contents);

// Ends a text with a comment that names its writer and holds a hash of the rest.
void output_sign(Buffer *text, const char *writer);

// Whether a file has that comment and has not been edited since. Line ends may have changed.
bool output_is_signed(Text bytes, const char *writer);
