// What setting a line of text needs to know of the world's writing systems.
#pragma once

#include "engine/text/unicode.h"

// Joiners, variation selectors and the like, which have no shape of their own.
bool script_is_invisible(Codepoint codepoint);

// Two for a Chinese or Japanese character, which is as wide as two letters, and otherwise one.
int script_columns(Codepoint codepoint);

// Whether a line may end between two characters: before a space, or anywhere in Chinese and
// Japanese that leaves punctuation with its words.
bool script_may_break(Codepoint before, Codepoint after);

// The name of this character's script if that is written from right to left, or its letters change
// shape or order with their neighbours. Otherwise NULL.
const char *script_that_needs_shaping(Codepoint codepoint);
