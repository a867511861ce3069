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

// The flight from a roost, or NULL if its birds have never left or it has been forgotten.
const Flight *flock_find(const Flock *flock, Cell roost);

// Replaces any from the same roost. A full flock forgets the one that is first to return.
void flock_add(Flock *flock, Flight flight);
