// Times seeking in a long run round the woodland, alone and with the viewer's frame that follows.
#pragma once

#include "game/screens/watch/watch.h"

// Times are in seconds.
typedef struct SeekFigures {
    Ticks length;
    double key_changes; // a second
    double recording_bytes;
    double from_start;              // to the end, with no snapshot
    double seek_median, seek_worst; // over the furthest tick from every snapshot
    double frame_median;            // of the viewer, playing
    double jump_median, jump_worst; // a seek to a random tick, and the frame that shows it
} SeekFigures;

SeekFigures seeks_measure(Window *window, ViewResources resources, const Level *level,
                          Ticks length);
