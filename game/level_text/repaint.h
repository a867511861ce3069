// Writes new terrain and heights into a level's file.
#pragma once

#include "game/level/level.h"

// `bytes` are those of the level's file, and `map` has the size of its map. Only the symbols and
// digits that differ are changed, and the padding after a word that grows or shrinks.
Text level_repaint(Arena *arena, const Level *level, Text bytes, const Map *map);
