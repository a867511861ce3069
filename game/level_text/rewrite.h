// Changes a statement in a level's file. Every other byte stays as it is: its other words, its
// comment, the rest of the file, the encoding and the line ends.
//
// Start a Patcher on the level's source and bytes, rewrite in the order of the file, and finish it.
#pragma once

#include "game/level/level.h"

// Puts `text` in place of `count` words, from `first` on. With a count of 0 it goes before that
// word, or after the last, and with no text the words are removed. In a row of the map that is
// lined up, the padding gives or takes the difference, so that the other cells stay put.
void statement_rewrite(Patcher *patcher, const Statement *statement, int first, int count,
                       Text text);
