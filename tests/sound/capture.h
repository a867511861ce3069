// Captured output, and what can be measured in it. Sizes are shares of full scale.
#pragma once

#include "engine/mixer/mixer.h"
#include "game/sound/sound.h"
#include "tests/support.h"

#define ASSETS NIGHTJAR_SOURCE_DIR "/assets"

// A jump of this size between two samples counts as a click. It is -54 dB.
#define CLICK 0.002

enum { LEFT, RIGHT };

// Stereo, at MIXER_RATE.
typedef struct Capture {
    Arena *arena;
    ARRAY(int16_t) samples;
} Capture;

// Adds this many frames to the end, for the caller to fill.
int16_t *capture_extend(Capture *capture, int frames);

void capture_mixer(Capture *capture, Mixer *mixer, double seconds);
void capture_sound(Capture *capture, Sound *sound, double seconds);

// A view of its last seconds.
Capture capture_tail(Capture capture, double seconds);

double capture_peak(Capture capture);
double capture_rms(Capture capture, int side);

// The size of the worst click. No clip holds anything near the top of the mixer's range, but a
// jump has every frequency, so it is all that a steep enough high-pass filter lets through.
double capture_click(Capture capture);

double decibels_of(double size);

// There is sound, and it neither clips nor clicks. Prints the figures if it has a name.
void assert_clean(Capture capture, const char *name);

// With the game's own sounds, which must load with no warning.
Sound *offline_sound_of(Arena *arena);
