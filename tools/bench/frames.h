// Times the game's own frames, in real time, while the player runs round the woodland.
#pragma once

#include "game/screens/play/play.h"

typedef struct FrameFigures {
    int frames;
    int baking_frames;    // during which the baker had chunks to bake
    double median;        // the main thread's seconds, for one frame
    double p99;           // and their 99th percentile
    double painted_share; // of the tiles of all the frames; the rest were kept
    double baking_p99;    // the 99th percentile of the frames with baking
    double floor;         // the median of floor_frame.h's frame, between the legs of the same run
    double per_second;    // frames, paced as in play
    double first_frame;   // by window_clock, when it had been presented
    double hexes_covered; // by the player
} FrameFigures;

// Runs for at most `most_ticks`.
FrameFigures frames_measure(Window *window, ViewResources resources, const Level *level,
                            Ticks most_ticks);
