// Times the simulation with no display, on the woodland and on ten of it side by side; and on
// the woodland with a mixed cast.
#pragma once

#include "game/level/time_and_direction.h"

typedef enum Alert {
    ALERT_NONE, // the guards go their rounds, and the player waits in a corner
    // The player runs round the road, and is chased but never stays caught. Any guard who calms
    // down is at once told of a place nearby, as by a shout. A player who has smoke drops some
    // every 20 s.
    ALERT_ALL,
    ALERT_COUNT,
} Alert;

typedef struct TickFigures {
    double usual[ALERT_COUNT], tenfold[ALERT_COUNT]; // times real time
    double growth[ALERT_COUNT];                      // the second's cost over the first's
    double mixed[ALERT_COUNT];                       // times real time
} TickFigures;

// Each is the median of a few runs of this length, from a cold start.
TickFigures ticks_measure(Ticks length);
