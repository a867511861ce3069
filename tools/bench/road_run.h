// A long run round the woodland's road, as busy hands on a keyboard would play it.
#pragma once

#include "game/replay/recorder.h"

// Plays until the run is this long. A player who is caught rewinds and tries again. `sim` is the
// recorder's, on a woodland. The run is the same every time.
void road_run_record(Recorder *recorder, const Sim *sim, Ticks length);
