// The kinds of lamp and of loot that `as KIND` chooses between. They differ only in their looks.
#pragma once

#include "game/level/things.h"

// Of all kinds of thing together.
enum { MOST_THING_STYLES = 24 };

typedef struct ThingStyle {
    const char *name;
    ThingLook looks[2];  // in each state. One with no sprite leaves it to THING_TYPES
    int fire;            // how tall its open flame is, in thousandths of a hex; 0 if it is enclosed
    int halo;            // the radius of the glow round its flame
    const char *housing; // a kind of prop that it burns inside, if it is put just before one
} ThingStyle;

// The first is what a thing has if it does not say. A kind of thing with no choice has none.
typedef struct ThingStyles {
    const ThingStyle *items;
    int count;
} ThingStyles;

ThingStyles thing_styles(ThingKind kind);

// Looks that no state has: a bell with its arm down and up, and no rope; and what bars a door.
extern const ThingLook BELL_SWINGS[2], DOOR_BOARDS;
