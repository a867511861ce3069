// The standard layout of a level's or a replay's file: a statement to a line, one blank line at
// most between two, and three spaces before a comment. The caller writes each statement.
//
// Comments keep their very bytes, and the file its encoding and its kind of line end.
#pragma once

#include "engine/text/scanner.h"
#include "game/level/statement.h"

typedef struct Layout {
    Buffer out;        // the new text of the patch in hand
    int indent;        // of the lines that hold only a comment
    Patcher *patcher;  // all that lies between one comment and the next is one patch
    const char *start; // of the patch in hand
    Text rest;
    Text comment; // of the statement in hand
    bool has_begun, is_in_line;
} Layout;

// `bytes` are those that the source was decoded from.
Layout layout_start(Arena *arena, const Source *source, Text bytes);

// Lays out all up to the next statement, and gives that, to be written to `out`. Returns false at
// the end.
bool layout_next(Layout *layout, Text *statement);

// Leaves the lines from after the statement in hand, up to the one that holds `end`, as they are.
void layout_keep_until(Layout *layout, Text end);

// Once there is no next statement.
Text layout_finish(Layout *layout);

// Writes a word in its plainest form, such as `2s` for `2 seconds`.
void layout_write_word(Word word, Buffer *out);

// Writes words with one space between each two.
void layout_write_spaced(Text words, Buffer *out);
