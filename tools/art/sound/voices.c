// The guards' wordless voices: pulses from the throat, shaped by the resonances of the mouth.
#include "tools/art/sound/synths.h"

enum { VOWEL_FORMANTS = 4, FORMANT_COUNT = 6, MOST_POSES = 6 };

typedef enum Vowel { HUM, UH, AH, EH, EE, OH, OO } Vowel;

static const struct {
    double hz[VOWEL_FORMANTS];
    double width; // of the resonances. The nose damps them
} VOWELS[] = {
    [HUM] = {{260, 1050, 2200, 3300}, 2.6}, [UH] = {{600, 1170, 2400, 3350}, 1},
    [AH] = {{750, 1150, 2500, 3400}, 1},    [EH] = {{590, 1750, 2500, 3400}, 1},
    [EE] = {{380, 2050, 2700, 3450}, 1},    [OH] = {{530, 880, 2450, 3300}, 1},
    [OO] = {{360, 820, 2300, 3250}, 1},
};

static const double FORMANT_WIDTHS[FORMANT_COUNT] = {85, 110, 170, 260, 400, 600};

// The highest come from the length of the throat, whatever the vowel.
#define THROAT_HZ 1000.0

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

// How fast the flow of air is changing, at a share of the way through a pulse. It is Klatt's shape,
// which builds slowly and is cut off.
static double throat(double phase, double effort) {
    const double open = phase / real_mix(0.7, 0.4, effort);
    return open < 1 ? 2 * open - 3 * open * open : 0;
}

static double mouth(Filter *formants, double sample, Vowel from, Vowel to, double share) {
    const double width = real_mix(VOWELS[from].width, VOWELS[to].width, share);
    for (int i = 0; i < FORMANT_COUNT; i++) {
        const double hz = i < VOWEL_FORMANTS ? real_mix(VOWELS[from].hz[i], VOWELS[to].hz[i], share)
                                             : (i + 0.5) * THROAT_HZ;
        // The lowest is the hum itself, so the nose spares it.
        const double q = hz / (FORMANT_WIDTHS[i] * (i == 0 ? 1 : width));
        sample = filter_low(&formants[i], sample, hz, q);
    }
    return sample;
}

static void utter(Take *take, const Utterance *utterance) {
    Filter formants[FORMANT_COUNT] = {0};
    Filter softener = {0};
    Filter breath = {0};
    const Pose *from = utterance->poses;
    const Pose *last = &utterance->poses[MOST_POSES - 1];
    while (last->at == 0) {
        last--;
    }
    double phase = 0;
    double jitter = 0;
    for (int i = 0; i < take->frames; i++) {
        const double time = seconds_of(i);
        from += from + 1 < last && time >= from[1].at;
        const Pose *to = from + 1;
        const double share = real_ease(from->at, to->at, time);
        phase += real_mix(from->hz, to->hz, share) * (1 + 0.018 * jitter) / TAKE_RATE;
        // No two pulses are alike, or it would be a buzzer.
        if (phase >= 1) {
            phase -= 1;
            jitter = take_random(take, -1, 1);
        }
        const double pulse = filter_low(&softener, throat(phase, utterance->effort),
                                        real_mix(2200, 6000, utterance->effort), 0.5);
        const double air = filter_noise(&breath, take_random(take, -1, 1), 1500, 0.5);
        const double source = pulse * real_mix(from->voice, to->voice, share) * (1 + 0.1 * jitter) +
                              0.2 * air * real_mix(from->breath, to->breath, share);
        take_add(take, i, mouth(formants, source, from->vowel, to->vowel, share));
    }
}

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
    utter(take, &WAYS[take->variant]);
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
    utter(take, &WAYS[take->variant]);
}

// "Ho!"
void synth_answer(Take *take) {
    static const Utterance HO = {0.75,
                                 {{0, OH, 150, 0, 0},
                                  {0.04, OH, 150, 0, 0.8},
                                  {0.1, OH, 198, 1, 0.3},
                                  {0.22, OH, 186, 0.9, 0.2},
                                  {0.32, OO, 140, 0, 0}}};
    utter(take, &HO);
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
    utter(take, &HRMM);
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
    utter(take, &WAYS[take->variant]);
}
