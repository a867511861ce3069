// What is meant to be heard from afar: the thief's whistle, the lookout's horn and the alarm bell.
#include "tools/art/sound/synths.h"

// The nightjar's churr, as a thief does it: a whistle with the tongue rolled, which clears into a
// rising note. The churr has the bird's own pitch and rate, and the note ends on the music's D.
void synth_whistle(Take *take) {
    const double churr = 0.52;
    const double end = 0.92;
    Filter breath = {0};
    double angle = 0;
    for (int i = 0; i < frames_of(end); i++) {
        const double time = seconds_of(i);
        const double rolling = real_ease(churr + 0.04, churr - 0.04, time);
        const double flap = pow(0.5 - 0.5 * cos(2 * PI * 29 * time), 2);
        const double low = 1560 - 240 * real_ease(churr - 0.18, churr, time);
        const double hz = real_mix(low, 2349, real_ease(churr + 0.03, end - 0.12, time)) *
                          (1 + 0.05 * rolling * (flap - 0.5));
        angle += 2 * PI * hz / TAKE_RATE;
        const double sample = sin(angle) + 0.05 * sin(2 * angle) +
                              0.1 * filter_noise(&breath, take_random(take, -1, 1), hz, 8);
        take_add(take, i,
                 sample * real_mix(0.62, flap, rolling) * real_ease(-0.02, 0.14, time) *
                     real_ease(end, end - 0.09, time));
    }
}

// The lips scoop up to the note, and the harder it is blown the more partials it has.
static void blow_horn(Take *take, double at, double seconds, double hz) {
    enum { PARTIALS = 9 };
    double angle = 0;
    for (int i = 0; i < frames_of(seconds); i++) {
        const double time = seconds_of(i);
        const double force = real_ease(0, 0.06, time) * real_ease(seconds, seconds - 0.12, time);
        const double waver = 0.003 * sin(2 * PI * 6 * time) + take_random(take, -0.02, 0.02);
        angle += 2 * PI * hz * (0.93 + 0.07 * force + waver) / TAKE_RATE;
        double sample = 0;
        for (int partial = 1; partial <= PARTIALS; partial++) {
            sample += pow(0.68 * force, partial) * sin(partial * angle);
        }
        take_add(take, frames_of(at) + i, sample);
    }
}

// A, and the D above it.
void synth_horn(Take *take) {
    blow_horn(take, 0, 0.3, 220);
    blow_horn(take, 0.26, 0.8, 293.7);
}

// A founder's bell has a hum, a prime, a minor third, a fifth and a nominal, and the hum beats.
void synth_alarm_bell(Take *take) {
    static const struct {
        double ratio, gain, decay;
    } MODES[] = {{0.5, 0.4, 0.9},   {0.503, 0.2, 0.9}, {1, 0.6, 0.6},
                 {1.19, 0.7, 0.5},  {1.5, 0.2, 0.3},   {2, 1, 0.4},
                 {3.01, 0.45, 0.2}, {4.17, 0.3, 0.1},  {5.43, 0.2, 0.05}};
    static const double STROKES[] = {0, 0.34, 0.76, 1.1};
    for (int stroke = 0; stroke < COUNT_OF(STROKES); stroke++) {
        const double force = stroke % 2 == 0 ? 1 : 0.75;
        take_strike(
            take, (Stroke){TIMBRE_HISS, STROKES[stroke], 0.5 * force, 2600, 0.001, 0.008, .q = 2});
        for (int i = 0; i < COUNT_OF(MODES); i++) {
            take_strike(take, (Stroke){TIMBRE_RING, STROKES[stroke], force * MODES[i].gain,
                                       587.3 * MODES[i].ratio, 0.002, .decay = MODES[i].decay});
        }
    }
}
