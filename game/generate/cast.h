// Chooses which of a heist's duties are done, and by whom; and changes that to mend a level.
#pragma once

#include "game/analysis/course.h"
#include "game/generate/heist.h"

// First of all, since a lookout needs somewhere to stand.
void cast_choose_kinds(Heist *heist);

static inline bool cast_allows(const Heist *heist, GuardKind kind) {
    return heist->guard_kinds >> kind & 1;
}

// Once it has its duties. Returns false if they are too few, or none guards the prize.
bool cast_choose(Heist *heist);

static inline bool cast_has(const Heist *heist, int duty) {
    return heist->cast[duty].manning == MANNING_MANNED;
}

// Of those who are cast.
int cast_count(const Heist *heist, GuardKind kind);

// The duty of the guard with that name.
int cast_find(const Heist *heist, Text name);

// Fills the vacant duty that would watch most of a course, whose origin is there on the site.
// Returns false if none would watch any.
bool cast_reinforce(Heist *heist, const Course *course, Point origin);

// The duty of the last guard to join.
int cast_latest(const Heist *heist);

// Takes a guard off for good. Returns false if the plan needs it, or too few would be left.
bool cast_dismiss(Heist *heist, int duty);

// Dismisses the last to join of those who watch a place on the site. Returns false if none can go.
bool cast_relieve(Heist *heist, Point place);
