// Footsteps, stones and things: a recipe's strokes, and hinges that creak.
#include "tools/art/sound/synths.h"

void synth_foley(Take *take) {
    // Only where there are variants to tell apart.
    const double looseness = take->has_variants ? 0.14 : 0;
    for (int i = 0; i < MOST_STROKES && take->strokes[i].gain > 0; i++) {
        Stroke stroke = take->strokes[i];
        stroke.at *= 1 + take_random(take, -looseness, looseness);
        stroke.hz *= 1 + take_random(take, -looseness, looseness);
        stroke.gain *= 1 + take_random(take, -looseness, looseness);
        take_strike(take, stroke);
    }
}

typedef struct Hinge {
    double start, seconds;
    double hz[4];  // at which what it carries rings
    double decay;  // of each ring
    double faster; // times a door's, at which it slips
} Hinge;

// A hinge sticks and slips, faster and then slower, and each slip rings what it carries.
static void creak(Take *take, Hinge hinge) {
    synth_foley(take);
    double time = 0;
    while (time < hinge.seconds) {
        const double arc = sin(PI * time / hinge.seconds);
        for (int i = 0; i < COUNT_OF(hinge.hz); i++) {
            take_strike(take, (Stroke){TIMBRE_RING, hinge.start + time, 0.16 * arc / (1 + 0.5 * i),
                                       hinge.hz[i], 0.0004, .decay = hinge.decay});
        }
        time += take_random(take, 0.95, 1.05) / (hinge.faster * (55 + 110 * arc + 260 * time));
    }
}

void synth_creaking_door(Take *take) {
    creak(take, (Hinge){0.07, 0.36, {430, 790, 1270, 2100}, 0.004, 1});
}

void synth_creaking_handle(Take *take) {
    creak(take, (Hinge){0.01, 0.2, {1480, 2230, 3050, 4100}, 0.003, 2.6});
}

void synth_creaking_lid(Take *take) {
    creak(take, (Hinge){0.03, 0.2, {350, 640, 1080, 1750}, 0.004, 1.5});
}

// So slowly that each slip is a click of the ratchet.
void synth_creaking_lever(Take *take) {
    creak(take, (Hinge){0.02, 0.28, {720, 1310, 2050, 2900}, 0.005, 0.2});
}
