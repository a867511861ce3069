// The night: weather, insects and birds.
#include "tools/art/sound/synths.h"

// Filters are run for this long before a seamless take starts, to be as they will be at its end.
enum { RUN_UP_FRAMES = TAKE_RATE };

// White noise that repeats with the take.
static double white_at(const Take *take, uint32_t seed, int frame) {
    return hash_add(seed, take_index(take, frame)) / 2147483648.0 - 1;
}

// From 0 to 1, slowly, and it too repeats.
static double gust_at(const Take *take, uint32_t seed, int frame) {
    const double turn = 2 * PI * frame / take->frames;
    const double shift = seed % 1000;
    return 0.5 + 0.22 * sin(turn + shift) + 0.17 * sin(3 * turn + 2 * shift) +
           0.08 * sin(7 * turn + 3 * shift) + 0.03 * sin(16 * turn);
}

// Noise whose pitch and gain rise with the gusts.
typedef struct WindBand {
    double calm_hz, gust_hz, q;
    double calm_gain, gust_gain;
} WindBand;

static void blow(Take *take, uint32_t weather, WindBand wind) {
    const uint32_t seed = rng_next(&take->rng);
    Filter band = {0};
    Filter muffle = {0};
    for (int i = -RUN_UP_FRAMES; i < take->frames; i++) {
        const double gust = gust_at(take, weather, i);
        const double hz = real_mix(wind.calm_hz, wind.gust_hz, gust);
        const double noise = filter_noise(&band, white_at(take, seed, i), hz, wind.q);
        const double sample = filter_low(&muffle, noise, 2 * hz, 0.7);
        if (i >= 0) {
            take_add(take, i, sample * real_mix(wind.calm_gain, wind.gust_gain, gust * gust));
        }
    }
}

// A low rush, a moan round corners, and leaves.
void synth_wind(Take *take) {
    static const WindBand DRAUGHTS[] = {
        {130, 380, 0.8, 0.4, 1},
        {300, 640, 9, 0.04, 0.4},
        {520, 1020, 16, 0, 0.14},
        {1700, 2600, 0.8, 0.015, 0.14},
    };
    const uint32_t weather = rng_next(&take->rng);
    for (int i = 0; i < COUNT_OF(DRAUGHTS); i++) {
        blow(take, weather, DRAUGHTS[i]);
    }
}

void synth_rain(Take *take) {
    const double seconds = seconds_of(take->frames);
    const uint32_t weather = rng_next(&take->rng);
    blow(take, weather, (WindBand){2400, 2900, 0.5, 0.11, 0.14});
    blow(take, weather, (WindBand){450, 550, 0.5, 0.07, 0.08});
    for (int i = 0; i < 260 * seconds; i++) {
        const double at = take_random(take, 0, seconds);
        const double nearness = pow(take_random(take, 0, 1), 4);
        const double hz = 1100 * exp2(take_random(take, 0, 2.3));
        // A few land in puddles.
        const bool plinks = i % 40 == 0;
        take_strike(take, plinks ? (Stroke){TIMBRE_RING, at, 0.05 + 0.2 * nearness, hz / 1.5, 0.001,
                                            0.008, .glide = 0.6}
                                 : (Stroke){TIMBRE_HISS, at, 0.08 + 0.45 * nearness, hz, 0.0008,
                                            0.003, .q = 2.5});
    }
}

// Each keeps its own time, in chirps of a few strokes of the wing, and some take a rest.
void synth_crickets(Take *take) {
    static const struct {
        double hz, gain;
        int chirps, sung, strokes;
        double stroke_seconds;
    } CRICKETS[] = {
        {4150, 0.8, 17, 11, 4, 0.034}, {3720, 0.5, 13, 13, 3, 0.04},  {4560, 0.3, 23, 16, 3, 0.029},
        {2850, 0.3, 14, 14, 9, 0.021}, {3300, 0.09, 9, 9, 40, 0.025},
    };
    const double seconds = seconds_of(take->frames);
    for (int i = 0; i < COUNT_OF(CRICKETS); i++) {
        const double start = take_random(take, 0, seconds);
        for (int chirp = 0; chirp < CRICKETS[i].sung; chirp++) {
            const double at =
                start + (chirp + take_random(take, 0, 0.08)) * seconds / CRICKETS[i].chirps;
            const double gain = CRICKETS[i].gain * take_random(take, 0.6, 1);
            for (int stroke = 0; stroke < CRICKETS[i].strokes; stroke++) {
                const double swell = sin(PI * (stroke + 1) / (CRICKETS[i].strokes + 1));
                take_strike(take,
                            (Stroke){TIMBRE_RING, at + stroke * CRICKETS[i].stroke_seconds,
                                     gain * swell, CRICKETS[i].hz, 0.008, 0.005, .glide = -0.05});
            }
        }
    }
}

// The churr: a long dry trill, which drops in pitch and quickens each time the bird breathes in.
void synth_nightjar(Take *take) {
    const double length = seconds_of(take->frames) - 0.4;
    double time = 0;
    while (time < length) {
        const bool inhaling = fmod(time, 1.55) > 1.2;
        const double gain = real_ease(-0.1, 0.9, time) * real_ease(length, length - 0.8, time) *
                            (inhaling ? 0.6 : 1) * take_random(take, 0.85, 1);
        const double hz = inhaling ? 1280 : 1560;
        take_strike(take, (Stroke){TIMBRE_RING, time, gain, hz, 0.003, 0.004, .glide = -0.3});
        take_strike(take, (Stroke){TIMBRE_HISS, time, gain * 0.3, hz * 1.2, 0.003, 0.004, .q = 4});
        time += inhaling ? 1.0 / 41 : 1.0 / 29;
    }
}

// A tawny owl: one hoot, a pause, a catch, and a long quaver.
void synth_owl(Take *take) {
    static const struct {
        double at, seconds, hz, gain, quaver;
    } HOOTS[] = {{0, 0.6, 720, 1, 0}, {1.35, 0.12, 640, 0.5, 0}, {1.65, 1.05, 730, 0.9, 1}};
    for (int hoot = 0; hoot < COUNT_OF(HOOTS); hoot++) {
        const int frames = frames_of(HOOTS[hoot].seconds);
        Filter breath = {0};
        double angle = 0;
        for (int i = 0; i < frames; i++) {
            const double share = (double)i / frames;
            const double quaver =
                HOOTS[hoot].quaver * real_ease(0.7, 0.2, share) * sin(2 * PI * 12 * seconds_of(i));
            const double arch = real_ease(-0.1, 0.2, share) * real_ease(1.4, 0.4, share);
            const double hz = HOOTS[hoot].hz * (0.84 + 0.16 * arch + 0.025 * quaver);
            angle += 2 * PI * hz / TAKE_RATE;
            const double sample = sin(angle) + 0.06 * sin(2 * angle) +
                                  0.08 * filter_noise(&breath, take_random(take, -1, 1), hz, 6);
            const double swell = real_ease(0, 0.2, share) * real_ease(1, 0.65, share);
            take_add(take, frames_of(HOOTS[hoot].at) + i,
                     sample * swell * HOOTS[hoot].gain * (1 + 0.5 * quaver));
        }
    }
}
