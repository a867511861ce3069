// Lays a replay's file out in the one standard way, which is that of a level.
//
// It opens no other file, so it checks the form of each step but not the names in it. A level that
// the replay holds is formatted too, unless it is a recording's.
#pragma once

#include "engine/text/report.h"

// `bytes` are those that the source was decoded from. Returns false if it reported an error. Each
// faulty step then keeps its words and spacing, and a fault in the heading leaves all as it was.
bool replay_format(Arena *arena, const Source *source, Text bytes, Report *report, Text *formatted);
