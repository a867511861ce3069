#include "engine/mixer/mixer.h"

#include "engine/base/vec.h"
#include "engine/mixer/resampler.h"

#include <assert.h>
#include <string.h>

// No change is quicker than this.
#define QUICKEST_SECONDS 0.03
// A clip that starts or stops abruptly is given edges this long.
#define EDGE_SECONDS 0.001

// Shots that have made way need somewhere to fade out.
enum { SHOT_VOICES = 2 * MIXER_SHOTS };

// A muffled sound loses 12 dB for each octave above this, and some of the rest.
#define MUFFLE_HZ 900.0
#define MUFFLE_GAIN 0.8F
enum { MUFFLE_POLES = 2 };

typedef struct Ramp {
    double value, target;
    double step; // in a block
} Ramp;

typedef struct Voice {
    const Clip *clip; // NULL if the voice is free
    int bus;
    double pan;
    Ramp gain, pitch;
    // In MIXER_RATEths of a frame of the clip. Each frame of output adds the clip's rate, which is
    // exact, so loops never drift. It is negative during a delay.
    int64_t position;
    int period; // in frames of the clip, or 0 for a shot
    bool restarts, is_outside;
} Voice;

struct Mixer {
    Voice shots[SHOT_VOICES];
    Voice loops[MIXER_LOOPS];
    Ramp buses[MIXER_BUSES];
    Ramp muffle;
    float dulled[STEREO][MUFFLE_POLES];
    Resampler resampler;
    Limiter limiter;
    int16_t ready[BLOCK_FRAMES][STEREO];
    int frames_ready; // at the end of `ready`
};

static Ramp ramp_at(double value) {
    return (Ramp){value, value, 0};
}

static void ramp_aim(Ramp *ramp, double target, double seconds) {
    if (target != ramp->target) {
        const double blocks = real_max(seconds, QUICKEST_SECONDS) * MIXER_RATE / BLOCK_FRAMES;
        *ramp = (Ramp){ramp->value, target, fabs(target - ramp->value) / blocks};
    }
}

// Its value a block from now.
static double ramp_next(const Ramp *ramp) {
    return real_clamp(ramp->target, ramp->value - ramp->step, ramp->value + ramp->step);
}

Mixer *mixer_new(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    resampler_init(&mixer->resampler);
    return mixer;
}

void mixer_set_bus(Mixer *mixer, int bus, double gain) {
    assert(bus >= 0 && bus < MIXER_BUSES);
    ramp_aim(&mixer->buses[bus], gain, 0);
}

static int64_t position_of(int frame) {
    return (int64_t)frame * MIXER_RATE;
}

// What would be lost by stopping a shot now.
static double worth_of(const Voice *voice) {
    const double played = (double)voice->position / (double)position_of(voice->clip->frames);
    return voice->gain.target * (1 - real_max(played, 0));
}

static void stop_shot(Voice *voice) {
    if (voice->position <= 0) {
        voice->clip = NULL;
    }
    ramp_aim(&voice->gain, 0, 0);
}

// Returns false if a shot of this gain would be the faintest of too many.
static bool make_way(Mixer *mixer, double gain) {
    Voice *faintest = NULL;
    int playing = 0;
    for (int i = 0; i < SHOT_VOICES; i++) {
        Voice *voice = &mixer->shots[i];
        if (voice->clip && voice->gain.target > 0) {
            playing++;
            faintest = !faintest || worth_of(voice) < worth_of(faintest) ? voice : faintest;
        }
    }
    if (playing < MIXER_SHOTS) {
        return true;
    }
    if (worth_of(faintest) >= gain) {
        return false;
    }
    stop_shot(faintest);
    return true;
}

void mixer_play(Mixer *mixer, OneShot shot) {
    assert(shot.bus >= 0 && shot.bus < MIXER_BUSES && shot.pitch > 0);
    if (shot.clip->frames == 0 || shot.gain <= 0 || !make_way(mixer, shot.gain)) {
        return;
    }
    const double delay_frames = shot.delay_seconds * shot.pitch * shot.clip->rate;
    for (int i = 0; i < SHOT_VOICES; i++) {
        if (!mixer->shots[i].clip) {
            mixer->shots[i] = (Voice){.clip = shot.clip,
                                      .bus = shot.bus,
                                      .pan = shot.pan,
                                      .gain = ramp_at(shot.gain),
                                      .pitch = ramp_at(shot.pitch),
                                      .position = -position_of((int)delay_frames),
                                      .is_outside = shot.is_outside};
            return;
        }
    }
}

void mixer_hush(Mixer *mixer, int bus) {
    for (int i = 0; i < SHOT_VOICES; i++) {
        if (mixer->shots[i].bus == bus) {
            stop_shot(&mixer->shots[i]);
        }
    }
}

static Voice *loop_in(Mixer *mixer, int slot) {
    assert(slot >= 0 && slot < MIXER_LOOPS);
    return &mixer->loops[slot];
}

void mixer_set_loop(Mixer *mixer, int slot, ClipLoop loop) {
    Voice *voice = loop_in(mixer, slot);
    assert(!voice->clip && loop.bus >= 0 && loop.bus < MIXER_BUSES);
    const int period = loop.clip->frames + (int)(loop.rest_seconds * loop.clip->rate);
    *voice = (Voice){.clip = loop.clip->frames > 0 ? loop.clip : NULL,
                     .bus = loop.bus,
                     .pan = loop.pan,
                     .pitch = ramp_at(1),
                     .position = position_of((int)(loop.start * period)),
                     .period = period,
                     .restarts = loop.restarts,
                     .is_outside = loop.is_outside};
}

void mixer_fade_loop(Mixer *mixer, int slot, double gain, double seconds) {
    ramp_aim(&loop_in(mixer, slot)->gain, gain, seconds);
}

double mixer_loop_gain(Mixer *mixer, int slot) {
    return loop_in(mixer, slot)->gain.value;
}

void mixer_bend_loop(Mixer *mixer, int slot, double pitch) {
    assert(pitch > 0);
    ramp_aim(&loop_in(mixer, slot)->pitch, pitch, 0);
}

void mixer_muffle(Mixer *mixer, double share, double seconds) {
    ramp_aim(&mixer->muffle, share, seconds);
}

// How much of the clip is let through at a position: all of it, but for its edges.
static float opening_at(const Voice *voice, int64_t position) {
    const Clip *clip = voice->clip;
    if (voice->period == clip->frames) {
        return 1;
    }
    const int64_t left = position_of(clip->frames) - position;
    const float edge = (float)(EDGE_SECONDS * MIXER_RATE * clip->rate);
    return float_ease(0, edge, (float)(position < left ? position : left));
}

static int64_t moved_on(const Voice *voice, int64_t position, int64_t distance) {
    const int64_t moved = position + distance;
    const int64_t lap = position_of(voice->period);
    return lap > 0 && moved >= lap ? moved % lap : moved;
}

static void add_voice(const Mixer *mixer, const Voice *voice, int64_t step, MixBlock *mix) {
    const Clip *clip = voice->clip;
    const Ramp *bus = &mixer->buses[voice->bus];
    const float first_gain = (float)(voice->gain.value * bus->value);
    const float last_gain = (float)(ramp_next(&voice->gain) * ramp_next(bus));
    // The power is the same wherever it is placed.
    const float sides[STEREO] = {(float)sqrt(1 - voice->pan), (float)sqrt(1 + voice->pan)};
    const int period = voice->period > 0 ? voice->period : clip->frames + RESAMPLER_TAPS;
    int64_t position = voice->position;
    for (int i = 0; i < BLOCK_FRAMES && first_gain + last_gain > 0; i++) {
        const float gain =
            opening_at(voice, position) * float_mix(first_gain, last_gain, (float)i / BLOCK_FRAMES);
        const int frame = (int)(position / MIXER_RATE);
        const int phase = (int)(position % MIXER_RATE) * RESAMPLER_PHASES / MIXER_RATE;
        float sample = 0;
        for (int side = 0; side < STEREO && gain > 0; side++) {
            if (side < clip->channels) {
                sample = resampler_read(&mixer->resampler, clip, period, side, frame, phase);
            }
            mix->frames[i][side] += sample * gain * sides[side];
        }
        position = moved_on(voice, position, step);
    }
}

static void play_voice(const Mixer *mixer, Voice *voice, MixBlock *mix) {
    if (!voice->clip) {
        return;
    }
    const int64_t step = llround(voice->pitch.value * voice->clip->rate);
    add_voice(mixer, voice, step, mix);
    voice->position = moved_on(voice, voice->position, step * BLOCK_FRAMES);
    voice->gain.value = ramp_next(&voice->gain);
    voice->pitch.value = ramp_next(&voice->pitch);

    const bool silent = voice->gain.value == 0;
    if (voice->period == 0 && (silent || voice->position >= position_of(voice->clip->frames))) {
        voice->clip = NULL;
    } else if (voice->restarts && silent) {
        voice->position = 0;
    }
}

static void add_outside(Mixer *mixer, const MixBlock *outside, MixBlock *mix) {
    const float first = (float)mixer->muffle.value;
    const float last = (float)ramp_next(&mixer->muffle);
    const float follows = (float)(1 - exp(-2 * PI * MUFFLE_HZ / MIXER_RATE));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < STEREO; side++) {
            float dull = outside->frames[i][side];
            for (int pole = 0; pole < MUFFLE_POLES && first + last > 0; pole++) {
                dull = mixer->dulled[side][pole] =
                    float_mix(mixer->dulled[side][pole], dull, follows);
            }
            mix->frames[i][side] += float_mix(outside->frames[i][side], MUFFLE_GAIN * dull,
                                              float_mix(first, last, (float)i / BLOCK_FRAMES));
        }
    }
    mixer->muffle.value = ramp_next(&mixer->muffle);
}

static void mix_block(Mixer *mixer) {
    MixBlock mix = {0};
    MixBlock outside = {0};
    for (int i = 0; i < SHOT_VOICES; i++) {
        play_voice(mixer, &mixer->shots[i], mixer->shots[i].is_outside ? &outside : &mix);
    }
    for (int i = 0; i < MIXER_LOOPS; i++) {
        play_voice(mixer, &mixer->loops[i], mixer->loops[i].is_outside ? &outside : &mix);
    }
    add_outside(mixer, &outside, &mix);
    for (int i = 0; i < MIXER_BUSES; i++) {
        mixer->buses[i].value = ramp_next(&mixer->buses[i]);
    }
    limiter_pass(&mixer->limiter, &mix, mixer->ready);
    mixer->frames_ready = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *samples, int frames) {
    while (frames > 0) {
        if (mixer->frames_ready == 0) {
            mix_block(mixer);
        }
        const int count = int_min(frames, mixer->frames_ready);
        memcpy(samples, &mixer->ready[BLOCK_FRAMES - mixer->frames_ready],
               (size_t)count * sizeof mixer->ready[0]);
        samples += (ptrdiff_t)count * STEREO;
        frames -= count;
        mixer->frames_ready -= count;
    }
}
