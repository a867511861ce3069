// What the thief and each kind of guard look like.
#pragma once

#include "game/view/puppet.h"

typedef struct Costume {
    // It adds a posed puppet's parts. A guard who has a light but is given no lantern wears one.
    void (*dress)(Puppet *puppet);
    const Posture *postures; // a guard has one for each mood
    double shadow;           // its radius, in hexes
} Costume;

extern const Costume COSTUME_THIEF;
extern const Costume GUARD_COSTUMES[GUARD_KIND_COUNT];
