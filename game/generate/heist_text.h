// Writes a heist as a level file, for a designer to read: room by room, and each guard with the
// reason for its round.
#pragma once

#include "game/generate/heist.h"

// Where the level's cell 0,0 is on the site, whose map is cropped to the land.
Point heist_text_origin(const Heist *heist);

// It lives in `arena`.
Text heist_text(Arena *arena, const Heist *heist);
