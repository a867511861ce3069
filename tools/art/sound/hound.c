// The hound's voice. Its muzzle is shorter than a man's throat, and its voice is rougher.
#include "tools/art/sound/synths.h"
#include "tools/art/sound/throat.h"

// The jaw snaps open and shut, and the pitch goes up and down with it.
void synth_bark(Take *take) {
    static const Utterance WAYS[] = {
        {1,
         {{0, OO, 220, 0, 0},
          {0.012, OH, 330, 0.9, 1.6},
          {0.05, AH, 430, 1, 1.4},
          {0.11, OH, 300, 0.6, 0.9},
          {0.16, OO, 190, 0, 0},
          {0.27, OO, 210, 0, 0},
          {0.282, OH, 320, 0.9, 1.6},
          {0.32, AH, 405, 1, 1.4},
          {0.39, OH, 280, 0.6, 0.9},
          {0.45, OO, 180, 0, 0}}},
        {1,
         {{0, OO, 110, 0, 0},
          {0.03, OH, 120, 0.4, 0.4},
          {0.1, OH, 150, 0.5, 0.5},
          {0.125, AH, 440, 1, 1.6},
          {0.2, AH, 380, 0.9, 1.2},
          {0.26, OH, 260, 0.4, 0.7},
          {0.32, OO, 180, 0, 0}}},
    };
    utter(take, (Speaker){1.15, 0.11, 0.45}, &WAYS[take->variant]);
}

void synth_growl(Take *take) {
    static const Utterance GRR = {0.75,
                                  {{0, OO, 58, 0, 0},
                                   {0.1, OO, 66, 0.7, 0.15},
                                   {0.24, OH, 78, 0.6, 0.15},
                                   {0.42, UH, 88, 1, 0.3},
                                   {0.58, OH, 72, 0.7, 0.2},
                                   {0.72, OO, 56, 0, 0}}};
    utter(take, (Speaker){0.95, 0.32, 0.8}, &GRR);
}

// Through the nose, and nearly a pure tone.
void synth_whine(Take *take) {
    static const Utterance WHINE = {0,
                                    {{0, HUM, 700, 0, 0},
                                     {0.05, HUM, 900, 0.8, 0.05},
                                     {0.15, HUM, 1020, 1, 0.05},
                                     {0.22, HUM, 860, 0, 0},
                                     {0.28, HUM, 880, 0, 0},
                                     {0.34, HUM, 1060, 1, 0.05},
                                     {0.5, HUM, 820, 0.6, 0.05},
                                     {0.62, HUM, 620, 0, 0}}};
    utter(take, (Speaker){3.2, 0.012, 0.05}, &WHINE);
}

// Out and in, twice, with the mouth open.
void synth_pant(Take *take) {
    static const Utterance PANT = {0,
                                   {{0, AH, 200, 0, 0},
                                    {0.03, AH, 200, 0, 1},
                                    {0.12, AH, 200, 0, 0},
                                    {0.17, EH, 200, 0, 0.45},
                                    {0.24, EH, 200, 0, 0},
                                    {0.28, AH, 200, 0, 0},
                                    {0.31, AH, 200, 0, 0.9},
                                    {0.4, AH, 200, 0, 0},
                                    {0.45, EH, 200, 0, 0.4},
                                    {0.52, EH, 200, 0, 0}}};
    utter(take, (Speaker){1.3, 0, 0}, &PANT);
}
