// Finds the text in a level that would not be shown as it was meant.
#pragma once

#include "game/level/level.h"

// Warns of braces that do not become a key, characters that cannot be set, names that are cut
// short, and hints that are never shown.
void check_shown_text(const Level *level, Report *report);
