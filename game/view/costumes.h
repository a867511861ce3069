// What the thief and each kind of guard look like.
#pragma once

#include "game/view/puppet.h"

typedef struct Costume {
    // It adds a posed puppet's parts. A guard who has a light but is given no lantern wears one.
    void (*dress)(Puppet *puppet);
    Carriage carriage;
    double shadow;        // its radius, in hexes
    double lowered;       // how far the top of it is below FIGURE_HEIGHT, as it stands
    bool is_on_all_fours; // so it places its own joints, and is laid out with its legs in the air
} Costume;

extern const Costume COSTUME_THIEF;
extern const Costume GUARD_COSTUMES[GUARD_KIND_COUNT];
