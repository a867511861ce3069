// Chooses which of a heist's duties are done, and by whom; and changes that to mend a level.
#pragma once

#include "game/analysis/course.h"
#include "game/generate/heist.h"

void cast_choose(Heist *heist);

static inline bool cast_has(const Heist *heist, int duty) {
    return heist->cast[duty].manning == MANNING_MANNED;
}

// The duty of the guard with that name.
int cast_find(const Heist *heist, Text name);

// Fills the vacant duty that would watch most of a course, whose origin is there on the site.
// Returns false if none would watch any.
bool cast_reinforce(Heist *heist, const Course *course, Point origin);

// Takes a guard off for good, or with NO_DUTY the last to join. Returns false if the plan needs it.
bool cast_dismiss(Heist *heist, int duty);
