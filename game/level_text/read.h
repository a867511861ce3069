// Reads a level from its text. docs/formats.md has the grammar.
#pragma once

#include "game/level/level.h"

// Whether a source starts as a level does. Ask this of a file that another file names, since the
// diagnostics would quote from it whatever it is.
bool level_is_meant(const Source *source);

// Reads the level in `span`, a slice of `source`. Returns NULL if it reported any error.
const Level *level_read(Arena *arena, const Source *source, Text span, Report *report);

// Warns of free text that reads, but is unlikely to be what its author meant.
void level_warn_of_text(const Level *level, Report *report);
