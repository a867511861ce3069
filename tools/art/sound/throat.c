#include "tools/art/sound/throat.h"

enum { VOWEL_FORMANTS = 4, FORMANT_COUNT = 6 };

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

// How fast the flow of air is changing, at a share of the way through a pulse. It is Klatt's shape,
// which builds slowly and is cut off.
static double throat(double phase, double effort) {
    const double open = phase / real_mix(0.7, 0.4, effort);
    return open < 1 ? 2 * open - 3 * open * open : 0;
}

static double mouth(Filter *formants, double sample, Vowel from, Vowel to, double share,
                    double scale) {
    const double width = real_mix(VOWELS[from].width, VOWELS[to].width, share);
    for (int i = 0; i < FORMANT_COUNT; i++) {
        const double hz = i < VOWEL_FORMANTS ? real_mix(VOWELS[from].hz[i], VOWELS[to].hz[i], share)
                                             : (i + 0.5) * THROAT_HZ;
        // The lowest is the hum itself, so the nose spares it.
        const double q = hz / (FORMANT_WIDTHS[i] * (i == 0 ? 1 : width));
        sample = filter_low(&formants[i], sample, hz * scale, q);
    }
    return sample;
}

void utter(Take *take, Speaker speaker, const Utterance *utterance) {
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
        phase += real_mix(from->hz, to->hz, share) * (1 + speaker.roughness * jitter) / TAKE_RATE;
        // No two pulses are alike, or it would be a buzzer.
        if (phase >= 1) {
            phase -= 1;
            jitter = take_random(take, -1, 1);
        }
        const double pulse = filter_low(&softener, throat(phase, utterance->effort),
                                        real_mix(2200, 6000, utterance->effort), 0.5);
        const double air = filter_noise(&breath, take_random(take, -1, 1), 1500, 0.5);
        const double source =
            pulse * real_mix(from->voice, to->voice, share) * (1 + speaker.flutter * jitter) +
            0.2 * air * real_mix(from->breath, to->breath, share);
        take_add(take, i,
                 mouth(formants, source, from->vowel, to->vowel, share, speaker.formant_scale));
    }
}
