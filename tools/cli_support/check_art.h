// The part of `check` that depends on the build: the headless one has no pictures or fonts.
// tools/graphical_commands and tools/headless_build each define it, and the program links one of
// them.
#pragma once

#include "game/level/level.h"

// Warns of a ground that the game will not show, and of characters that no font has.
void check_art(Arena *arena, const Level *level, Report *report);
