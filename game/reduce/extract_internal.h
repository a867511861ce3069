// Shared by the stages of an extraction.
#pragma once

#include "game/reduce/extract.h"
#include "game/reduce/reducer.h"

// The test never strays further than this from the run's route.
#define ROUTE_TOLERANCE FIXED_MILLI(1500)

// A wait as long as this was meant, and is kept. A shorter one may be mere hesitation.
enum { LONG_WAIT = 2 * TICKS_PER_SECOND };

// A tick of the run on which the player took something, or left.
typedef struct Arrival {
    Ticks tick;
    Point place; // of that thing
} Arrival;

typedef struct Extractor {
    Reducer reducer;
    // These are of the original run.
    ARRAY(Point) route; // the player's position at each tick
    ARRAY(Arrival) arrivals;
    Ending ending;
    Detection first_seen;
    uint32_t effects_hash;
} Extractor;

// Fills in the route, and a script that is tick for tick the same run.
void extract_transcribe(Extractor *extractor, const Replay *replay);

// Puts moves to places in place of moves in directions, with waits that keep them on time.
void extract_straighten(Extractor *extractor);

// Drops each place that the route has no need of.
void extract_drop_places(Extractor *extractor);

// Makes the test wait for guards, in place of the clock, and fills in how well that serves.
void extract_wait_for_guards(Extractor *extractor, Extraction *extraction);

// Whether a run is over and none of its steps has failed.
bool extract_run_passes(const ScriptRun *run);
