// Splits a replay's file into statements and words, as the reader of levels does, for tools that
// work on the text. It needs no level, so a name that is wrong stops nothing.
//
// Keywords and whole numbers that come in a row are one word. A thing's name has the role of a
// place, since a place may stand for it.
#pragma once

#include "game/replay/replay.h"

// Those of the replay's own file, less any level that it holds. It reports each step whose form is
// wrong. They live in `arena`.
Statements replay_list_statements(Arena *arena, const Replay *replay, Report *report);
