// Reads a clip between its frames, so that a clip of any rate can be played at any pitch.
#pragma once

#include "engine/mixer/clip.h"

enum { RESAMPLER_TAPS = 16, RESAMPLER_PHASES = 1024 };

// A windowed sinc, at each fraction of a frame.
typedef struct Resampler {
    float weights[RESAMPLER_PHASES][RESAMPLER_TAPS];
} Resampler;

void resampler_init(Resampler *resampler);

// One channel at `frame + phase / RESAMPLER_PHASES`, where full scale is 1. The clip repeats every
// `period` frames, with silence between if it is shorter than that.
float resampler_read(const Resampler *resampler, const Clip *clip, int period, int channel,
                     int frame, int phase);
