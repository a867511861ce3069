// Remembers which birds have been put to flight. Where they roost needs no memory: see birds.h.
#pragma once

#include "engine/base/vec.h"
#include "engine/world/hex.h"

enum { MOST_FLIGHTS = 64 };

// The birds of one roost, leaving it.
typedef struct Flight {
    Cell roost;
    double heading;       // radians
    double left, returns; // by the scene's clock
} Flight;

// All zeroes is one with every bird at its roost.
typedef struct Flock {
    Flight flights[MOST_FLIGHTS];
    int count;
} Flock;
