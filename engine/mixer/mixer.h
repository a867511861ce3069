// Mixes clips into 16-bit stereo, in plain memory. docs/sound.md says why it is our own.
//
// It cannot be made to click or clip: every change of gain is a ramp, a shot that must make way
// fades out, and the sum goes through a limiter. It allocates only in mixer_new, and has no lock,
// so only one thread may use it at a time. Clips must outlive it.
#pragma once

#include "engine/base/arena.h"
#include "engine/mixer/clip.h"
#include "engine/mixer/limiter.h"

#include <stdbool.h>

enum { MIXER_RATE = 48000, MIXER_BUSES = 4, MIXER_LOOPS = 16, MIXER_SHOTS = 20 };

typedef struct Mixer Mixer;

// A clip played once.
typedef struct OneShot {
    const Clip *clip;
    int bus;
    double gain;
    double pan;   // from -1, left, to 1
    double pitch; // 1 as recorded, 2 an octave up
    double delay_seconds;
    bool is_outside; // for mixer_muffle
} OneShot;

// A clip played round and round. It keeps time while it is silent, so loops that are set together
// stay in step to the sample, whatever their rates.
typedef struct ClipLoop {
    const Clip *clip;
    int bus;
    double pan;
    double rest_seconds; // after each time round
    double start;        // as a share of the way round, rest included
    bool restarts;       // it does not keep time, but waits at the top whenever it is silent
    bool is_outside;     // for mixer_muffle
} ClipLoop;

// Every bus starts at a gain of 0.
Mixer *mixer_new(Arena *arena);

void mixer_set_bus(Mixer *mixer, int bus, double gain);

// With MIXER_SHOTS playing already, the faintest of them all makes way.
void mixer_play(Mixer *mixer, OneShot shot);

// Fades out every shot on a bus.
void mixer_hush(Mixer *mixer, int bus);

// Fills a slot, once, with a silent loop.
void mixer_set_loop(Mixer *mixer, int slot, ClipLoop loop);

// Reaches the gain in this many seconds. Asking again for the same gain changes nothing.
void mixer_fade_loop(Mixer *mixer, int slot, double gain, double seconds);
double mixer_loop_gain(Mixer *mixer, int slot);

void mixer_bend_loop(Mixer *mixer, int slot, double pitch);

// Makes whatever is outside duller and quieter, as through a lid: by a share from 0 to 1, which is
// reached in this many seconds.
void mixer_muffle(Mixer *mixer, double share, double seconds);

// Gives the same samples however they are divided among calls.
void mixer_render(Mixer *mixer, int16_t *samples, int frames);
