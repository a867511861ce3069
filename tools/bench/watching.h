// Times `nightjar watch` of any release in a real window, through the probe in tools/bench/probe.
// It draws one frame for each tick of a replay, as fast as it can, at full resolution.
#pragma once

#include "engine/base/arena.h"

typedef struct WatchRun {
    const char *program, *replay;
    int width, height;
    int frames; // after the first
} WatchRun;

// A frame's seconds run from one present to the next, so they include the display's share.
typedef struct WatchFigures {
    double per_second;
    double median, p99, worst;
    double late_share;  // of the frames, that took more than a 60th of a second
    double first_frame; // seconds from starting the program
    double processor;   // seconds a frame, on all its threads, with its start shared among them
    double megabytes;
} WatchFigures;

// Returns NULL, or why it could not.
const char *watching_measure(Arena *arena, WatchRun run, WatchFigures *figures);
