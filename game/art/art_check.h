// Finds what a level asks for that the pictures and fonts on this machine cannot give.
#pragma once

#include "game/level/level.h"

// Warns, each at its place, of a picture that is missing or unreadable, and of characters that no
// font has.
void art_check(const char *assets_folder, const Level *level, Report *report);
