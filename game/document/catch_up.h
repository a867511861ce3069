// Two edits touch many statements at once: `resize`, and renaming. To a merge they would clash with
// every unsaved change to those statements, so they are first made to both its versions too.
#pragma once

#include "game/document/revision.h"

// Replaces `from` and `to` with what they become by any such edit that led from `from` to `onto`.
void catch_up(Revision *from, Revision *to, const Level *onto);
