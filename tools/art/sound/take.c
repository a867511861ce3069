#include "tools/art/sound/take.h"

// A stroke is followed for this many of its decays, down to -78 dB.
#define DECAYS_HEARD 9.0
// Grains stray from their pitch by up to this many octaves.
#define GRAIN_OCTAVES 0.7

// Returns the band-pass output, whose peak gain is `q`, and leaves the low-pass one.
static double filter_step(Filter *filter, double sample, double hz, double q, double *low) {
    const double g = tan(PI * hz / TAKE_RATE);
    const double band = (filter->band + g * (sample - filter->low)) / (1 + g * (g + 1 / q));
    *low = filter->low + g * band;
    *filter = (Filter){2 * band - filter->band, 2 * *low - filter->low};
    return band;
}

double filter_low(Filter *filter, double sample, double hz, double q) {
    double low = 0;
    filter_step(filter, sample, hz, q, &low);
    return low;
}

double filter_noise(Filter *filter, double white, double hz, double q) {
    double low = 0;
    return filter_step(filter, white, hz, q, &low) * sqrt(TAKE_RATE / (2 * hz * q));
}

static void strike_once(Take *take, Stroke stroke) {
    const int start = frames_of(stroke.at);
    const int attack = frames_of(stroke.attack);
    const int frames = attack + frames_of(DECAYS_HEARD * stroke.decay);
    const double kept = exp(-1 / (stroke.decay * TAKE_RATE));
    const double glide_kept = exp(-1 / ((stroke.attack + 2 * stroke.decay) * TAKE_RATE));
    const double end_hz = stroke.hz * exp2(stroke.glide);
    Filter filter = {0};
    double gain = stroke.gain;
    double hz = stroke.hz;
    double angle = 0;
    for (int i = 0; i < frames; i++) {
        const double sample = stroke.timbre == TIMBRE_RING
                                  ? sin(angle)
                                  : filter_noise(&filter, take_random(take, -1, 1), hz, stroke.q);
        take_add(take, start + i, sample * gain * (i < attack ? real_ease(0, attack, i) : 1));
        gain *= i < attack ? 1 : kept;
        hz = real_mix(end_hz, hz, glide_kept);
        angle += 2 * PI * hz / TAKE_RATE;
    }
}

void take_strike(Take *take, Stroke stroke) {
    if (stroke.grains == 0) {
        strike_once(take, stroke);
    }
    for (int i = 0; i < stroke.grains; i++) {
        const double lateness = pow(take_random(take, 0, 1), 1.6);
        Stroke grain = stroke;
        grain.at += stroke.spread * lateness;
        grain.gain *= take_random(take, 0.3, 1) * (1 - 0.8 * lateness);
        grain.hz *= exp2(take_random(take, -GRAIN_OCTAVES, GRAIN_OCTAVES));
        strike_once(take, grain);
    }
}
