// A sound in memory. Its samples belong to whoever made it.
#pragma once

#include <stdint.h>

// A zeroed Clip is silence.
typedef struct Clip {
    const int16_t *samples; // frame by frame, left before right
    int frames;
    int channels; // 1 or 2
    int rate;     // frames a second
} Clip;
