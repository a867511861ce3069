// A long run round the woodland's road, as busy hands on a keyboard would play it.
#pragma once

#include "game/replay/recorder.h"

typedef enum RoadLine {
    ROAD_LINE_LOOSE, // it makes for each corner, and strays into the woods
    ROAD_LINE_CLOSE, // it keeps to the road, for where hounds would corner it for ever in a thicket
} RoadLine;

// Plays until the run is this long. A player who is caught rewinds and tries again. `sim` is the
// recorder's, on a woodland. The run is the same every time.
void road_run_record(Recorder *recorder, const Sim *sim, RoadLine line, Ticks length);
