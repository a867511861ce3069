// The kinds of noise, one row each: how guards take it, how its ring looks, and what `why` says.
#pragma once

#include <stdbool.h>

typedef enum NoiseKind {
    NOISE_STEP,
    NOISE_RUNNING,
    NOISE_THUD,
    NOISE_STONE,
    NOISE_SHOUT,
    NOISE_WHISTLE,
    NOISE_SMOKE,
    NOISE_BARK,
    NOISE_HORN,
    NOISE_BELL,
    NOISE_KIND_COUNT,
} NoiseKind;

// It also gives the ring its colour.
typedef enum NoiseSource { NOISE_OF_PLAYER, NOISE_OF_OBJECT, NOISE_OF_GUARD } NoiseSource;

typedef struct NoiseType {
    const char *name;  // in the JSON of `why`
    const char *heard; // what `why` says of a guard who acted on it, before the place
    NoiseSource source;
    int ring_milliseconds, ring_opacity_percent;
    bool is_trail; // it comes again and again, and calls up only the one guard
    bool startles; // a guard who is close by
    bool is_lure;  // a lookout ignores it
} NoiseType;

extern const NoiseType NOISE_TYPES[NOISE_KIND_COUNT];
