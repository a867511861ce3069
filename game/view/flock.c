#include "game/view/flock.h"

#include <stddef.h>

const Flight *flock_find(const Flock *flock, Cell roost) {
    for (int i = 0; i < flock->count; i++) {
        if (cell_equal(flock->flights[i].roost, roost)) {
            return &flock->flights[i];
        }
    }
    return NULL;
}

static int first_to_return(const Flock *flock) {
    int first = 0;
    for (int i = 1; i < flock->count; i++) {
        first = flock->flights[i].returns < flock->flights[first].returns ? i : first;
    }
    return first;
}

void flock_add(Flock *flock, Flight flight) {
    const Flight *earlier = flock_find(flock, flight.roost);
    if (earlier) {
        flock->flights[earlier - flock->flights] = flight;
    } else {
        flock->flights[flock->count < MOST_FLIGHTS ? flock->count++ : first_to_return(flock)] =
            flight;
    }
}
