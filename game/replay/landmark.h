// The moments of a run that are worth finding again. They mark the viewer's bar, and are comments
// in a recording.
#pragma once

#include "game/sim/sim.h"

// From the least important to the most.
typedef enum LandmarkKind {
    LANDMARK_LAMP,
    LANDMARK_STONE,
    LANDMARK_KEY,
    LANDMARK_LOOT,
    LANDMARK_GLIMPSED,
    LANDMARK_HEARD,
    LANDMARK_SEEN,
    LANDMARK_CAUGHT,
    LANDMARK_WON,
    LANDMARK_KIND_COUNT,
} LandmarkKind;

typedef struct Landmark {
    Ticks tick;
    LandmarkKind kind;
    int guard; // or NO_GUARD
} Landmark;

// In order of tick.
typedef ARRAY(Landmark) LandmarkList;

// Adds those of the latest tick. Every sighting is kept; other kinds are passed over if they repeat
// within a few seconds.
void landmarks_note(Arena *arena, LandmarkList *landmarks, const Sim *sim);

// How many come at or before a tick.
int landmarks_until(const LandmarkList *landmarks, Ticks tick);

// Such as "seen by Ada".
void landmark_write(const Landmark *landmark, const Level *level, Buffer *out);

// The other way round. Returns false if the words are not a landmark's.
bool landmark_read(Text words, LandmarkKind *kind, Text *guard_name);
