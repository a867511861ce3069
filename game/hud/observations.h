// What the player has seen for themselves in one attempt: the parts of guards' rounds that they
// have watched, and the rooms that they have been in. The pause map shows this and no more.
//
// Each note has the tick on which it was first made, so going back in time takes it out again.
#pragma once

#include "game/view/scene.h"

typedef enum ObservationKind { OBSERVED_STRIDE, OBSERVED_STOP, OBSERVED_ROOM } ObservationKind;

typedef struct Observation {
    ObservationKind kind;
    Ticks tick;
    int subject;    // a guard, or a room
    int sent_by;    // which of its rounds the guard was on, as in Guard
    Point from, to; // of a stride. Both are the place of a stop
    Bearing facing; // at a stop
    uint32_t key;   // is the same for the same thing seen again
} Observation;

// Any more go unnoted. It is some 2,000 hexes of rounds.
enum { MOST_OBSERVATIONS = 4096 };

// A guard as the player is now following it.
typedef struct Tail {
    bool is_followed;
    bool is_from_edge; // of a square of the grid that strides are cut by
    Point from;
} Tail;

typedef struct Observations {
    Observation items[MOST_OBSERVATIONS]; // in order of time
    int count;
    uint32_t keys[2 * MOST_OBSERVATIONS]; // theirs, hashed. 0 is a free slot
    Ticks tick;                           // of the latest look
    Tail *tails;                          // one for each guard
    int guard_count;
} Observations;

Observations *observations_new(Arena *arena, const Stage *stage);

// Notes what a scene shows. If time has gone back, it first forgets whatever came later.
void observations_note(Observations *observations, const Scene *scene);

void observations_forget_after(Observations *observations, Ticks tick);

// Whether a guard is in the picture, plainly enough to be watched.
bool observations_guard_shows(const Scene *scene, int guard);

bool observations_has_room(const Observations *observations, int room);

// The latest note of a guard, or NULL.
const Observation *observations_latest(const Observations *observations, int guard);
