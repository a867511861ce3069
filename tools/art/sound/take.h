// A take is one sound being recorded, in stereo, and these are the parts it is built from.
//
// Times are in seconds. On a seamless take, whatever runs past the end goes on at the start.
#pragma once

#include "engine/base/array.h"
#include "engine/base/vec.h"

enum { TAKE_RATE = 48000 };

typedef enum Timbre { TIMBRE_RING, TIMBRE_HISS } Timbre;

// A sine, or a band of noise, that swells and dies away. Most sounds are a few of these.
typedef struct Stroke {
    Timbre timbre;
    double at, gain, hz;
    double attack;
    double decay;  // to fall by a factor of e
    double q;      // of a hiss
    double glide;  // the pitch heads for this many octaves higher
    int grains;    // if any, it is scattered this many times, at pitches round `hz`,
    double spread; // over this long, thickest at first
} Stroke;

enum { MOST_STROKES = 8 };

typedef struct Take {
    float *sides[2];
    int frames;
    bool seamless;
    int variant;
    bool has_variants;
    const Stroke *strokes; // its recipe's
    Rng rng;
    double pan; // of whatever is added next, from -1 to 1
} Take;

typedef void Synth(Take *take);

static inline int frames_of(double seconds) {
    return (int)lround(seconds * TAKE_RATE);
}

static inline double seconds_of(int frame) {
    return (double)frame / TAKE_RATE;
}

// The frame at which something that was recorded at `frame` lies, or -1 if it is off the take.
static inline int take_index(const Take *take, int frame) {
    if (frame >= 0 && frame < take->frames) {
        return frame;
    }
    return take->seamless ? int_wrap(frame, take->frames) : -1;
}

static inline void take_add(Take *take, int frame, double sample) {
    const int index = take_index(take, frame);
    if (index >= 0) {
        take->sides[0][index] += (float)(sample * (1 - take->pan));
        take->sides[1][index] += (float)(sample * (1 + take->pan));
    }
}

static inline double take_random(Take *take, double low, double high) {
    return real_random(&take->rng, low, high);
}

// A two-pole state-variable filter, which may be retuned at every frame. A zeroed one is at rest.
typedef struct Filter {
    double band, low;
} Filter;

double filter_low(Filter *filter, double sample, double hz, double q);

// Of white noise from -1 to 1, it keeps about the same power whatever the width of the band.
double filter_noise(Filter *filter, double white, double hz, double q);

void take_strike(Take *take, Stroke stroke);
