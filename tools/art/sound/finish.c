#include "tools/art/sound/finish.h"

#define HIGHEST_PEAK 0.85
#define LOUDNESS_SECONDS 0.2
// Below this, sound is felt more than heard, and counts for less.
#define LOUDNESS_HZ 120.0
#define RUMBLE_HZ 25.0
// Each time round the room, the top is dulled by this share.
#define DAMPING 0.45

enum { LINE_COUNT = 8, SINC_LOBES = 24 };

// In frames. They are primes, so that their echoes seldom coincide.
static const int LINE_LENGTHS[LINE_COUNT] = {1087, 1361, 1693, 2053, 2459, 2903, 3371, 3877};
static const int DIFFUSER_LENGTHS[] = {149, 233, 397, 613};

typedef struct Delay {
    double *samples;
    int length, next;
} Delay;

static Delay delay_new(Arena *arena, int length) {
    return (Delay){ARENA_NEW(arena, double, length), length, 0};
}

static double delay_peek(const Delay *delay) {
    return delay->samples[delay->next];
}

static void delay_push(Delay *delay, double sample) {
    delay->samples[delay->next] = sample;
    delay->next = (delay->next + 1) % delay->length;
}

// A feedback delay network: delay lines that each feed all the others, behind all-pass filters that
// smear an attack.
typedef struct Reverb {
    Delay diffusers[COUNT_OF(DIFFUSER_LENGTHS)];
    Delay lines[LINE_COUNT];
    double kept[LINE_COUNT];
    double dulled[LINE_COUNT];
} Reverb;

static Reverb reverb_new(Arena *arena, Room room) {
    Reverb reverb = {0};
    for (int i = 0; i < COUNT_OF(DIFFUSER_LENGTHS); i++) {
        reverb.diffusers[i] = delay_new(arena, DIFFUSER_LENGTHS[i]);
    }
    for (int i = 0; i < LINE_COUNT; i++) {
        reverb.lines[i] = delay_new(arena, LINE_LENGTHS[i]);
        reverb.kept[i] = pow(0.001, seconds_of(LINE_LENGTHS[i]) / room.seconds);
    }
    return reverb;
}

// Left and right, as x and y.
static Vec reverb_step(Reverb *reverb, double sample) {
    for (int i = 0; i < COUNT_OF(DIFFUSER_LENGTHS); i++) {
        const double delayed = delay_peek(&reverb->diffusers[i]);
        const double fed = sample + 0.65 * delayed;
        delay_push(&reverb->diffusers[i], fed);
        sample = delayed - 0.65 * fed;
    }
    double sides[2] = {0};
    double sum = 0;
    for (int i = 0; i < LINE_COUNT; i++) {
        const double echo = delay_peek(&reverb->lines[i]) * reverb->kept[i];
        reverb->dulled[i] = real_mix(echo, reverb->dulled[i], DAMPING);
        sum += reverb->dulled[i];
        sides[i % 2] += i % 4 < 2 ? reverb->dulled[i] : -reverb->dulled[i];
    }
    for (int i = 0; i < LINE_COUNT; i++) {
        delay_push(&reverb->lines[i], sample + reverb->dulled[i] - sum * 2 / LINE_COUNT);
    }
    return (Vec){sides[0] / 2, sides[1] / 2};
}

// Takes the rumble out too. A seamless take is run through once beforehand, so that its start has
// the echoes of its end.
static void add_room(Arena *arena, Take *take, Room room) {
    Reverb reverb = reverb_new(arena, room);
    Filter rumbles[2] = {0};
    for (int i = take->seamless ? -take->frames : 0; i < take->frames; i++) {
        const int index = take_index(take, i);
        const Vec wet = reverb_step(&reverb, (take->sides[0][index] + take->sides[1][index]) / 2);
        for (int side = 0; side < 2; side++) {
            double sample = take->sides[side][index] + room.wetness * (side == 0 ? wet.x : wet.y);
            sample -= filter_low(&rumbles[side], sample, RUMBLE_HZ, 0.5);
            if (i >= 0) {
                take->sides[side][index] = (float)sample;
            }
        }
    }
}

// Keeps one frame in `stride`, after filtering out what so low a rate cannot hold.
static double *decimate(Arena *arena, const Take *take, int stride, int channels) {
    const int reach = SINC_LOBES * stride;
    double *weights = ARENA_NEW(arena, double, 2 * reach + 1);
    for (int i = -reach; i <= reach; i++) {
        const double angle = 0.82 * PI * i / stride;
        weights[i + reach] = (i == 0 ? 1 : sin(angle) / angle) * pow(cos(PI / 2 * i / reach), 3);
    }
    const int count = take->frames / stride * channels;
    double *samples = ARENA_NEW(arena, double, count);
    for (int i = 0; i < count; i++) {
        // Mono has both sides, and stereo has one of them twice.
        const float *first = take->sides[i % channels];
        const float *second = take->sides[channels == 1 ? 1 : i % channels];
        for (int tap = -reach; tap <= reach; tap++) {
            const int index = take_index(take, i / channels * stride + tap);
            samples[i] += index >= 0 ? weights[tap + reach] * (first[index] + second[index]) : 0;
        }
    }
    return samples;
}

static double gain_for(Arena *arena, const double *samples, int count, Finish finish) {
    const int window = (int)(LOUDNESS_SECONDS * finish.rate) * finish.channels;
    double *energy_before = ARENA_NEW(arena, double, count + 1);
    double bass[2] = {0};
    double loudest = 0;
    double peak = 0;
    for (int i = 0; i < count; i++) {
        double *low = &bass[i % finish.channels];
        *low = real_mix(*low, samples[i], 2 * PI * LOUDNESS_HZ / finish.rate);
        energy_before[i + 1] = energy_before[i] + pow(samples[i] - *low, 2);
        loudest =
            real_max(loudest, energy_before[i + 1] - energy_before[int_max(i + 1 - window, 0)]);
        peak = real_max(peak, fabs(samples[i]));
    }
    return real_min(pow(10, finish.decibels / 20) / sqrt(loudest / window), HIGHEST_PEAK / peak);
}

Clip finish_take(Arena *arena, Take *take, Finish finish) {
    add_room(arena, take, finish.room);
    const int stride = TAKE_RATE / finish.rate;
    const int frames = take->frames / stride;
    const int count = frames * finish.channels;
    const double *fine = decimate(arena, take, stride, finish.channels);
    const double gain = gain_for(arena, fine, count, finish) * INT16_MAX;
    int16_t *samples = ARENA_NEW(arena, int16_t, count);
    for (int i = 0; i < count; i++) {
        const int frame = i / finish.channels;
        const double edges =
            real_ease(0, finish.rate / 2000.0, frame) * real_ease(frames - 1, 0.8 * frames, frame);
        samples[i] = (int16_t)lround(fine[i] * gain * (take->seamless ? 1 : edges));
    }
    return (Clip){samples, frames, finish.channels, finish.rate};
}
