// Picks an installed font for a character that the game's own lack. Private to engine/platform.
#pragma once

#include "engine/platform/font.h"
#include "engine/platform/typeface.h"

// The first in the user's order of preference that has it and can be read, or NULL.
const Typeface *fallbacks_find(Fallbacks *fallbacks, Codepoint codepoint);
