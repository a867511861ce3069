// Where a word leads: a name to its definition, any other place to its cell of the map, and a path
// to its file.
#pragma once

#include "game/language/parsed_file.h"

// It has no file if the word leads nowhere.
Span definition_at(Snapshot *snapshot, const ParsedFile *parsed, const char *at);
