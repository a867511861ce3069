// The kinds of lamp and of loot that `as KIND` chooses between. They differ only in their looks.
#pragma once

#include "game/level/things.h"

typedef struct ThingStyle {
    const char *name;
} ThingStyle;

// The first is what a thing has if it does not say. A kind of thing with no choice has none.
typedef struct ThingStyles {
    const ThingStyle *items;
    int count;
} ThingStyles;

ThingStyles thing_styles(ThingKind kind);
