// Reads a level from its text. docs/formats.md has the grammar.
#pragma once

#include "game/level/level.h"

// Reads the level in `span`, a slice of `source`. Returns NULL if it reported any error.
const Level *level_read(Arena *arena, const Source *source, Text span, Report *report);

// The same, but it always gives what could be understood. After an error that is for tools that
// work on the text, and must not be played: the map may be missing or ragged, and names repeated.
// It has no statements if the header is wrong, or if there are too many.
const Level *level_read_partly(Arena *arena, const Source *source, Text span, Report *report);

// As level_read, for level_upgrade. It lets an old level have the newest statements, since the
// error for those is what sends their author to upgrade it.
const Level *level_read_to_upgrade(Arena *arena, const Source *source, Report *report);

// Warns of text that reads, but is unlikely to be what its author meant.
void level_warn_of_text(const Level *level, Report *report);

// Whether a word is spelled as a name must be. It may still be reserved, or taken.
bool name_is_valid(Text word);

// The mark of a cell of the map, such as the `a` of `.2a`; or empty text.
Text cell_word_mark(Text word);

// Whether a level may have only one statement with this keyword.
bool level_takes_once(Text keyword);
