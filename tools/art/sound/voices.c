// The wordless voices of the guards and the servant.
#include "tools/art/sound/synths.h"
#include "tools/art/sound/throat.h"

static const Speaker MAN = {1, 0.018, 0.1};
static const Speaker HOARSE_MAN = {1, 0.2, 0.6};

// "Hm?" and "Huh?"
void synth_query(Take *take) {
    static const Utterance WAYS[] = {
        {0.3,
         {{0, HUM, 120, 0, 0},
          {0.04, HUM, 120, 0.1, 0.8},
          {0.11, HUM, 116, 0.9, 0.1},
          {0.29, HUM, 182, 1, 0.1},
          {0.37, HUM, 205, 0, 0}}},
        {0.3,
         {{0, UH, 120, 0, 0},
          {0.05, UH, 120, 0, 0.7},
          {0.11, UH, 118, 1, 0.2},
          {0.26, UH, 176, 0.8, 0.2},
          {0.34, HUM, 200, 0, 0}}},
    };
    utter(take, MAN, &WAYS[take->variant]);
}

// "Hey!" and "Oi!"
void synth_alarm(Take *take) {
    static const Utterance WAYS[] = {
        {1,
         {{0, EH, 180, 0, 0},
          {0.04, EH, 185, 0, 1},
          {0.1, EH, 250, 1, 0.4},
          {0.26, EH, 262, 1, 0.3},
          {0.42, EE, 205, 0.7, 0.3},
          {0.5, EE, 160, 0, 0}}},
        {1,
         {{0, OH, 170, 0, 0},
          {0.03, OH, 205, 0.8, 0.4},
          {0.17, OH, 268, 1, 0.3},
          {0.29, EH, 250, 0.9, 0.3},
          {0.4, EE, 205, 0.7, 0.3},
          {0.48, EE, 165, 0, 0}}},
    };
    utter(take, MAN, &WAYS[take->variant]);
}

// "Ho!"
void synth_answer(Take *take) {
    static const Utterance HO = {0.75,
                                 {{0, OH, 150, 0, 0},
                                  {0.04, OH, 150, 0, 0.8},
                                  {0.1, OH, 198, 1, 0.3},
                                  {0.22, OH, 186, 0.9, 0.2},
                                  {0.32, OO, 140, 0, 0}}};
    utter(take, MAN, &HO);
}

// "Hrmm."
void synth_grumble(Take *take) {
    static const Utterance HRMM = {0.45,
                                   {{0, UH, 110, 0, 0},
                                    {0.04, UH, 112, 0.1, 0.5},
                                    {0.1, UH, 122, 0.7, 0.2},
                                    {0.2, HUM, 112, 1, 0.1},
                                    {0.4, HUM, 92, 0.8, 0.1},
                                    {0.5, HUM, 80, 0, 0}}};
    utter(take, MAN, &HRMM);
}

// "Haah" and "Meh."
void synth_sigh(Take *take) {
    static const Utterance WAYS[] = {
        {0,
         {{0, AH, 140, 0, 0},
          {0.09, AH, 142, 0.15, 0.8},
          {0.18, AH, 134, 0.7, 0.6},
          {0.42, UH, 94, 0.3, 0.6},
          {0.68, UH, 80, 0, 0}}},
        {0.15,
         {{0, HUM, 125, 0, 0},
          {0.08, HUM, 134, 0.9, 0.1},
          {0.15, EH, 130, 0.8, 0.2},
          {0.36, EH, 92, 0.45, 0.4},
          {0.56, UH, 80, 0, 0}}},
    };
    utter(take, MAN, &WAYS[take->variant]);
}

// Talk that is too far off to make out: a few syllables, which fall in pitch as a phrase does.
void synth_murmur(Take *take) {
    static const Vowel OPEN[] = {UH, AH, EH, OH, EE};
    Utterance phrase = {0.15, {{0, HUM, 125, 0, 0}}};
    double time = 0;
    for (int i = 1; i < MOST_POSES - 2; i += 2) {
        const double hz = 132 - 2.2 * i + take_random(take, -9, 14);
        const Vowel vowel = OPEN[rng_between(&take->rng, 0, COUNT_OF(OPEN) - 1)];
        time += take_random(take, 0.04, 0.06);
        phrase.poses[i] = (Pose){time, vowel, hz, take_random(take, 0.5, 1), 0.1};
        time += take_random(take, 0.06, 0.11);
        phrase.poses[i + 1] = (Pose){time, HUM, hz - 6, take_random(take, 0, 0.3), 0.1};
    }
    phrase.poses[MOST_POSES - 1] = (Pose){time + 0.04, HUM, 95, 0, 0};
    utter(take, MAN, &phrase);
}

// The palate flaps on the breath in, and the breath out is only air.
void synth_snore(Take *take) {
    static const Utterance SNORE = {0.6,
                                    {{0, OH, 30, 0, 0},
                                     {0.2, OH, 34, 0.4, 0.1},
                                     {0.55, UH, 46, 1, 0.2},
                                     {0.72, UH, 38, 0, 0},
                                     {0.85, OO, 38, 0, 0},
                                     {1, OO, 38, 0, 0.45},
                                     {1.45, OO, 38, 0, 0}}};
    utter(take, HOARSE_MAN, &SNORE);
}

// A snore that is cut short, and a grunt.
void synth_waking(Take *take) {
    static const Utterance SNORT = {0.7,
                                    {{0, OH, 40, 0, 0},
                                     {0.04, UH, 48, 1, 0.4},
                                     {0.12, AH, 66, 1, 0.5},
                                     {0.15, UH, 66, 0, 0},
                                     {0.23, UH, 110, 0, 0},
                                     {0.27, UH, 125, 0.5, 0.3},
                                     {0.38, HUM, 150, 0, 0}}};
    utter(take, HOARSE_MAN, &SNORT);
}

// Each is a burst of air, with the voice catching behind it.
void synth_cough(Take *take) {
    static const Utterance COUGHS = {0.9,
                                     {{0, UH, 170, 0, 0},
                                      {0.012, UH, 170, 0.2, 3},
                                      {0.08, UH, 150, 0.7, 1},
                                      {0.17, OH, 115, 0, 0},
                                      {0.23, UH, 160, 0, 0},
                                      {0.242, UH, 160, 0.2, 2.4},
                                      {0.3, UH, 140, 0.5, 0.8},
                                      {0.38, OH, 110, 0, 0},
                                      {0.44, UH, 150, 0, 0},
                                      {0.452, UH, 150, 0.1, 1.6},
                                      {0.5, OH, 125, 0.3, 0.6},
                                      {0.6, OH, 100, 0, 0}}};
    utter(take, HOARSE_MAN, &COUGHS);
}

// "Oof."
void synth_grunt(Take *take) {
    static const Utterance OOF = {0.6,
                                  {{0, UH, 150, 0, 0},
                                   {0.02, UH, 155, 1, 0.5},
                                   {0.11, OO, 105, 0.6, 0.5},
                                   {0.15, OO, 90, 0, 0.7},
                                   {0.26, OO, 90, 0, 0}}};
    utter(take, MAN, &OOF);
}

// "Ohh."
void synth_groan(Take *take) {
    static const Utterance OHH = {0.3,
                                  {{0, HUM, 105, 0, 0},
                                   {0.1, OH, 118, 0.7, 0.3},
                                   {0.28, OH, 140, 1, 0.3},
                                   {0.55, UH, 92, 0.5, 0.4},
                                   {0.7, UH, 70, 0, 0}}};
    utter(take, (Speaker){1, 0.05, 0.3}, &OHH);
}

// A gasp, and "Help!" The game raises it, as it does all of a servant's voice.
void synth_cry(Take *take) {
    static const Utterance HELP = {0.9,
                                   {{0, AH, 260, 0, 0},
                                    {0.08, AH, 260, 0, 0.9},
                                    {0.14, AH, 260, 0, 0},
                                    {0.2, EH, 270, 0, 0},
                                    {0.25, EH, 290, 0.1, 0.9},
                                    {0.32, EH, 385, 1, 0.3},
                                    {0.58, EH, 405, 1, 0.3},
                                    {0.72, OH, 330, 0.7, 0.3},
                                    {0.8, OO, 270, 0, 0}}};
    utter(take, MAN, &HELP);
}
