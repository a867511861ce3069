// Footsteps, stones and things, each a few strokes.
#include "tools/art/sound/performers.h"

enum { MOST_STROKES = 8 };

// In the order of Stroke's fields, where `...` is the grains and their spread, or the glide.
#define RING(at, gain, hz, decay, ...)                                                             \
    { TIMBRE_RING, at, gain, hz, 0.001, decay, __VA_ARGS__ }
#define HISS(at, gain, hz, attack, decay, ...)                                                     \
    { TIMBRE_HISS, at, gain, hz, attack, decay, __VA_ARGS__ }

#define THUMP(at, gain, hz, decay)                                                                 \
    { TIMBRE_RING, at, gain, hz, 0.004, decay, .glide = -0.6 }
#define KNOCK(at, gain, hz, decay) HISS(at, gain, hz, 0.001, decay, .q = 5)
#define RUSTLE(at, gain, hz, attack, decay) HISS(at, gain, hz, attack, decay, .q = 1.1)
#define SWISH(at, gain, hz, attack, decay, octaves)                                                \
    HISS(at, gain, hz, attack, decay, .q = 2, .glide = (octaves))
#define CRUNCH(at, gain, hz, count, seconds)                                                       \
    HISS(at, gain, hz, 0.0006, 0.003, .q = 3, .grains = (count), .spread = (seconds))
#define CHINKS(at, gain, hz, decay, count, seconds)                                                \
    RING(at, gain, hz, decay, .grains = (count), .spread = (seconds))
// A bubble's pitch rises as it nears the surface.
#define BUBBLES(at, gain, hz, decay, count, seconds)                                               \
    RING(at, gain, hz, decay, .glide = 0.8, .grains = (count), .spread = (seconds))
#define TONE(at, gain, hz, decay) RING(at, gain, hz, decay, .glide = 0)

// A step is a heel and then a toe. A stone bounces.
static const Stroke FOLEY[CLIP_COUNT][MOST_STROKES] = {
    [CLIP_STEP_GRASS] = {THUMP(0, 0.45, 130, 0.02), RUSTLE(0, 0.4, 420, 0.008, 0.022),
                         RUSTLE(0.01, 0.13, 2600, 0.025, 0.035),
                         CRUNCH(0.02, 0.16, 3600, 22, 0.12)},
    [CLIP_STEP_TALL_GRASS] = {THUMP(0, 0.35, 110, 0.02), SWISH(0, 0.26, 2400, 0.06, 0.055, 0.8),
                              RUSTLE(0.05, 0.12, 5200, 0.06, 0.05),
                              CRUNCH(0.04, 0.26, 4400, 36, 0.24)},
    [CLIP_STEP_GRAVEL] = {THUMP(0, 0.5, 130, 0.018), RUSTLE(0, 0.2, 800, 0.006, 0.035),
                          CRUNCH(0.002, 0.6, 1900, 50, 0.1), CRUNCH(0.07, 0.42, 2800, 45, 0.14),
                          CHINKS(0.02, 0.12, 3200, 0.005, 6, 0.18)},
    [CLIP_STEP_FLOOR] = {THUMP(0, 0.7, 170, 0.014), KNOCK(0, 0.8, 620, 0.011),
                         KNOCK(0, 0.35, 1700, 0.006), KNOCK(0.065, 0.35, 900, 0.009),
                         RUSTLE(0.06, 0.05, 3000, 0.01, 0.02)},
    [CLIP_STEP_WATER] = {SWISH(0, 0.4, 600, 0.025, 0.05, 1.2), RUSTLE(0.02, 0.16, 3000, 0.03, 0.06),
                         BUBBLES(0.02, 0.5, 480, 0.018, 5, 0.14),
                         BUBBLES(0.08, 0.22, 1500, 0.008, 14, 0.24)},
    [CLIP_STEP_BRIDGE] = {TONE(0, 0.8, 128, 0.04), TONE(0, 0.6, 231, 0.032),
                          TONE(0, 0.4, 397, 0.02), KNOCK(0, 0.5, 820, 0.012),
                          TONE(0.07, 0.3, 262, 0.025), KNOCK(0.07, 0.22, 1150, 0.009)},
    [CLIP_VAULT] = {KNOCK(0, 0.5, 480, 0.012), CRUNCH(0.005, 0.2, 2200, 12, 0.07),
                    SWISH(0.02, 0.3, 600, 0.09, 0.05, 1.3), RUSTLE(0.06, 0.07, 3200, 0.07, 0.04)},
    [CLIP_DROP] = {THUMP(0, 1, 105, 0.055), RUSTLE(0, 0.55, 260, 0.004, 0.04),
                   THUMP(0.05, 0.5, 140, 0.03), RUSTLE(0.02, 0.08, 1800, 0.02, 0.06),
                   CRUNCH(0.02, 0.1, 2400, 14, 0.2)},
    [CLIP_THROW] = {SWISH(0, 0.5, 520, 0.07, 0.04, 2), RUSTLE(0, 0.08, 2800, 0.03, 0.03)},
    [CLIP_STONE_GRASS] = {THUMP(0, 1, 220, 0.018), RUSTLE(0, 0.5, 700, 0.002, 0.016),
                          RUSTLE(0.005, 0.16, 3000, 0.008, 0.04), THUMP(0.14, 0.35, 260, 0.012),
                          CRUNCH(0.14, 0.18, 3200, 14, 0.14)},
    [CLIP_STONE_GRAVEL] = {KNOCK(0, 1, 1500, 0.008), THUMP(0, 0.5, 260, 0.012),
                           CRUNCH(0, 0.6, 2600, 30, 0.1), KNOCK(0.13, 0.5, 1900, 0.006),
                           CRUNCH(0.13, 0.35, 3000, 24, 0.22),
                           CHINKS(0.02, 0.25, 2800, 0.006, 9, 0.3)},
    [CLIP_STONE_FLOOR] = {KNOCK(0, 1, 1250, 0.009), TONE(0, 0.6, 2350, 0.009),
                          THUMP(0, 0.5, 340, 0.01), KNOCK(0.15, 0.6, 1500, 0.007),
                          TONE(0.15, 0.3, 2500, 0.007), KNOCK(0.255, 0.36, 1750, 0.006),
                          KNOCK(0.325, 0.22, 1600, 0.005), CRUNCH(0.37, 0.14, 2000, 5, 0.09)},
    [CLIP_STONE_WATER] = {RUSTLE(0, 0.3, 2200, 0.003, 0.02),
                          RING(0.025, 1, 330, 0.035, .glide = 1.4),
                          RUSTLE(0.04, 0.08, 3600, 0.04, 0.07),
                          BUBBLES(0.13, 0.22, 1400, 0.01, 10, 0.28)},
    [CLIP_STONE_BRIDGE] = {TONE(0, 0.9, 410, 0.022), TONE(0, 0.5, 730, 0.016),
                           KNOCK(0, 0.7, 1400, 0.006), TONE(0.14, 0.5, 440, 0.018),
                           KNOCK(0.14, 0.35, 1500, 0.005), TONE(0.24, 0.28, 420, 0.016),
                           TONE(0.31, 0.14, 450, 0.014)},
    [CLIP_DOOR_OPEN] = {KNOCK(0, 0.5, 1900, 0.006), TONE(0, 0.15, 2750, 0.02),
                        KNOCK(0.05, 0.5, 700, 0.012), SWISH(0.06, 0.05, 300, 0.12, 0.08, 0.6)},
    [CLIP_DOOR_SHUT] = {SWISH(0, 0.1, 300, 0.08, 0.02, 0.6), THUMP(0.1, 1, 120, 0.045),
                        TONE(0.1, 0.5, 205, 0.035), KNOCK(0.1, 0.6, 480, 0.02),
                        KNOCK(0.16, 0.35, 2000, 0.006), TONE(0.16, 0.1, 2750, 0.018)},
    [CLIP_DOOR_LOCKED] = {KNOCK(0, 0.8, 1300, 0.008), THUMP(0, 0.6, 190, 0.02),
                          CHINKS(0.005, 0.25, 2300, 0.014, 5, 0.05), KNOCK(0.13, 0.7, 1150, 0.008),
                          THUMP(0.13, 0.7, 170, 0.025), CHINKS(0.135, 0.25, 2100, 0.016, 8, 0.13)},
    [CLIP_KEY] = {CHINKS(0, 0.3, 4200, 0.03, 10, 0.16)},
    [CLIP_LOOT] = {THUMP(0, 0.4, 200, 0.025), CHINKS(0, 0.22, 4600, 0.025, 30, 0.36)},
    [CLIP_LAMP_DOUSED] = {SWISH(0, 0.6, 900, 0.03, 0.04, -1.2),
                          RUSTLE(0.06, 0.13, 5200, 0.03, 0.11), CRUNCH(0.08, 0.1, 4000, 10, 0.3)},
    [CLIP_LAMP_RELIT] = {CRUNCH(0, 0.5, 3600, 18, 0.05), SWISH(0.08, 0.5, 170, 0.1, 0.12, 1.6),
                         RUSTLE(0.1, 0.06, 2400, 0.08, 0.1), CRUNCH(0.2, 0.2, 2400, 9, 0.35)},
};

void perform_foley(Take *take, ClipId id) {
    // Only where there are variants to tell apart.
    const double looseness = CLIP_TYPES[id].variants > 1 ? 0.14 : 0;
    for (int i = 0; i < MOST_STROKES && FOLEY[id][i].gain > 0; i++) {
        Stroke stroke = FOLEY[id][i];
        stroke.at *= 1 + take_random(take, -looseness, looseness);
        stroke.hz *= 1 + take_random(take, -looseness, looseness);
        stroke.gain *= 1 + take_random(take, -looseness, looseness);
        take_strike(take, stroke);
    }
}

// A hinge sticks and slips, faster and then slower, and each slip rings the door.
void perform_creaking_door(Take *take) {
    static const double DOOR_HZ[] = {430, 790, 1270, 2100};
    const double start = 0.07;
    const double length = 0.36;
    perform_foley(take, CLIP_DOOR_OPEN);
    double time = 0;
    while (time < length) {
        const double arc = sin(PI * time / length);
        for (int i = 0; i < COUNT_OF(DOOR_HZ); i++) {
            take_strike(take, (Stroke){TIMBRE_RING, start + time, 0.16 * arc / (1 + 0.5 * i),
                                       DOOR_HZ[i], 0.0004, .decay = 0.004});
        }
        time += take_random(take, 0.95, 1.05) / (55 + 110 * arc + 260 * time);
    }
}
