// Turns a take into a clip: reverberation, a lower rate, and an even loudness.
#pragma once

#include "engine/mixer/clip.h"
#include "tools/art/sound/take.h"

typedef struct Room {
    double seconds; // for the reverberation to fall by 60 dB
    double wetness;
} Room;

typedef struct Finish {
    int rate; // it divides TAKE_RATE
    int channels;
    double decibels; // of its loudest fifth of a second, where full scale is 0
    Room room;
} Finish;

Clip finish_take(Arena *arena, Take *take, Finish finish);
