// The moments of a run that are worth finding again. They mark the viewer's bar, and are comments
// in a recording.
#pragma once

#include "game/sim/sim.h"

// From the least important to the most.
typedef enum MarkerKind {
    MARKER_LAMP,
    MARKER_STONE,
    MARKER_WHISTLE,
    MARKER_SMOKE,
    MARKER_HID,
    MARKER_ROPE,
    MARKER_LEVER,
    MARKER_KEY,
    MARKER_LOOT,
    MARKER_POCKET,
    MARKER_COSH,
    MARKER_GLIMPSED,
    MARKER_HEARD,
    MARKER_SCENT,
    MARKER_BODY,
    MARKER_TRIGGER,
    MARKER_BELL,
    MARKER_SEEN,
    MARKER_CAUGHT,
    MARKER_WON,
    MARKER_KIND_COUNT,
} MarkerKind;

typedef struct Marker {
    Ticks tick;
    MarkerKind kind;
    int guard; // or NO_GUARD
} Marker;

// In order of tick.
typedef ARRAY(Marker) MarkerList;

// Adds those of the latest tick. Every sighting is kept; other kinds are passed over if they repeat
// within a few seconds.
void markers_note(Arena *arena, MarkerList *markers, const Sim *sim);

// How many come at or before a tick.
int markers_until(const MarkerList *markers, Ticks tick);

// Such as "seen by Ada".
void marker_write(const Marker *marker, const Level *level, Buffer *out);

// The other way round. Returns false if the words are not a marker's.
bool marker_read(Text words, MarkerKind *kind, Text *guard_name);
