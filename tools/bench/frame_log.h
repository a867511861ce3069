// What the probe in tools/bench/probe is told, and the file that it leaves.
#pragma once

#include <stdint.h>

// Environment variables. The first three are whole numbers.
#define PROBE_WIDTH "NIGHTJAR_PROBE_WIDTH"
#define PROBE_HEIGHT "NIGHTJAR_PROBE_HEIGHT"
#define PROBE_FRAMES "NIGHTJAR_PROBE_FRAMES"
#define PROBE_LOG "NIGHTJAR_PROBE_LOG"

// The file has one of these for each frame.
typedef struct LoggedFrame {
    double presented;       // by window_clock, which every process reads alike
    int32_t width, height;  // of the part of the window that is on the screen
    int64_t peak_kilobytes; // so far
} LoggedFrame;
