// Finds the thing that a level or a replay refers to: by its name, or by a place near it.
#pragma once

#include "game/level/level.h"

typedef struct NamedThing {
    Text name;
    int index; // among the level's things of its kind
} NamedThing;

typedef ARRAY(NamedThing) NamedThings;

// Serves one file. The level's things must have been sorted.
typedef struct ThingFinder {
    Arena *arena;
    const Level *level;
    NamedThings names[THING_KIND_COUNT]; // sorted, each on its first use
    bool has_names[THING_KIND_COUNT];
    // A statement of that kind was an error, so a reference to a missing one need not be.
    bool is_incomplete[THING_KIND_COUNT];
    int64_t tries; // of things against places
} ThingFinder;

// The kind of thing that is named after a keyword in the middle of a statement, such as the door
// after `then open` or `expect door`; or -1.
int thing_kind_after(Text keyword);

// The index of the thing that has this name, or -1.
int thing_finder_named(ThingFinder *finder, ThingKind kind, Text name);

// A name wins over a place that is called the same.
bool scan_thing(Scanner *scanner, ThingFinder *finder, ThingKind kind, int *index);
