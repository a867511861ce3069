#include "engine/mixer/resampler.h"

#include "engine/base/vec.h"

#include <stddef.h>

enum { REACH = RESAMPLER_TAPS / 2, TAPS_BEHIND = REACH - 1 };

// Nuttall's window.
static double windowed_sinc(double distance) {
    const double angle = PI * distance;
    const double window = 0.355768 + 0.487396 * cos(angle / REACH) +
                          0.144232 * cos(2 * angle / REACH) + 0.012604 * cos(3 * angle / REACH);
    return distance == 0 ? 1 : window * sin(angle) / angle;
}

void resampler_init(Resampler *resampler) {
    for (int phase = 0; phase < RESAMPLER_PHASES; phase++) {
        const double first = -TAPS_BEHIND - (double)phase / RESAMPLER_PHASES;
        double sum = 0;
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            sum += windowed_sinc(first + tap);
        }
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            resampler->weights[phase][tap] = (float)(windowed_sinc(first + tap) / sum / INT16_MAX);
        }
    }
}

float resampler_read(const Resampler *resampler, const Clip *clip, int period, int channel,
                     int frame, int phase) {
    const float *weights = resampler->weights[phase];
    const int16_t *samples = clip->samples + channel;
    const ptrdiff_t stride = clip->channels;
    const int first = frame - TAPS_BEHIND;
    float sum = 0;
    if (first >= 0 && first + RESAMPLER_TAPS <= clip->frames) {
        for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
            sum += weights[tap] * (float)samples[(first + tap) * stride];
        }
        return sum;
    }
    for (int tap = 0; tap < RESAMPLER_TAPS; tap++) {
        const int wrapped = int_wrap(first + tap, period);
        sum += wrapped < clip->frames ? weights[tap] * (float)samples[wrapped * stride] : 0;
    }
    return sum;
}
