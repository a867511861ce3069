// From the word for a place to its position, and back.
#pragma once

#include "game/level/level.h"

// The word must be one that the level's reader took for a place.
Point place_word_position(const Level *level, Text word);

// Whether it is a cell, a corner of one or a point, and so follows no name or mark.
bool place_word_is_literal(Text word);

// A cell or a corner if it is one on the map, and otherwise a point. That may be rounded by a few
// hundred-thousandths, which is what adding two short decimals leaves over.
Text place_word_for(Arena *arena, const Map *map, Point position);

// The same for a length.
NumberText length_word_for(Fixed length);
