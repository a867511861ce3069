// A wordless voice: pulses from the throat, shaped by the resonances of the mouth.
#pragma once

#include "tools/art/sound/take.h"

enum { MOST_POSES = 14 };

typedef enum Vowel { HUM, UH, AH, EH, EE, OH, OO } Vowel;

// The throat and mouth at one moment. They glide from each to the next.
typedef struct Pose {
    double at;
    Vowel vowel;
    double hz, voice, breath;
} Pose;

typedef struct Utterance {
    double effort; // from 0 to 1: a shout's pulses are shorter, and so brighter
    Pose poses[MOST_POSES];
} Utterance;

typedef struct Speaker {
    double formant_scale;      // 1 for a man, and more for a shorter throat
    double roughness, flutter; // the shares by which a pulse strays in length and in strength
} Speaker;

void utter(Take *take, Speaker speaker, const Utterance *utterance);
