// How each sound in assets/sounds is made.
#pragma once

#include "tools/art/sound/take.h"

typedef enum Space { CLOSE, YARD, HALL, VALLEY } Space;

typedef struct SoundRecipe {
    const char *name;
    double seconds;
    double decibels;
    int rate;
    Space space;
    Synth *perform; // or NULL for its strokes alone
    Stroke strokes[MOST_STROKES];
} SoundRecipe;

// A row's number seeds its sound, so a new one goes last.
extern const SoundRecipe SOUND_RECIPES[];
extern const int SOUND_RECIPE_COUNT;
