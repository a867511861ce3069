#include "tools/art/sound/recipes.h"

#include "tools/art/sound/synths.h"

// Each is stored at the lowest rate that holds it.
enum { MUFFLED = 8000, DULL = 12000, MELLOW = 16000, BRIGHT = 24000 };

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

// The game plays them as they are, so these loudnesses are the balance of the whole. A step is a
// heel and then a toe. A stone bounces.
// clang-format off
const SoundRecipe SOUND_RECIPES[] = {
    {"step-grass", 0.22, -32, BRIGHT, CLOSE, .strokes = {
        THUMP(0, 0.45, 130, 0.02), RUSTLE(0, 0.4, 420, 0.008, 0.022),
        RUSTLE(0.01, 0.13, 2600, 0.025, 0.035), CRUNCH(0.02, 0.16, 3600, 22, 0.12)}},
    {"step-tall-grass", 0.36, -32, BRIGHT, CLOSE, .strokes = {
        THUMP(0, 0.35, 110, 0.02), SWISH(0, 0.26, 2400, 0.06, 0.055, 0.8),
        RUSTLE(0.05, 0.12, 5200, 0.06, 0.05), CRUNCH(0.04, 0.26, 4400, 36, 0.24)}},
    {"step-gravel", 0.28, -27, BRIGHT, CLOSE, .strokes = {
        THUMP(0, 0.5, 130, 0.018), RUSTLE(0, 0.2, 800, 0.006, 0.035),
        CRUNCH(0.002, 0.6, 1900, 50, 0.1), CRUNCH(0.07, 0.42, 2800, 45, 0.14),
        CHINKS(0.02, 0.12, 3200, 0.005, 6, 0.18)}},
    {"step-floor", 0.24, -31, MELLOW, YARD, .strokes = {
        THUMP(0, 0.7, 170, 0.014), KNOCK(0, 0.8, 620, 0.011), KNOCK(0, 0.35, 1700, 0.006),
        KNOCK(0.065, 0.35, 900, 0.009), RUSTLE(0.06, 0.05, 3000, 0.01, 0.02)}},
    {"step-water", 0.4, -26, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.4, 600, 0.025, 0.05, 1.2), RUSTLE(0.02, 0.16, 3000, 0.03, 0.06),
        BUBBLES(0.02, 0.5, 480, 0.018, 5, 0.14), BUBBLES(0.08, 0.22, 1500, 0.008, 14, 0.24)}},
    {"step-bridge", 0.26, -29, DULL, CLOSE, .strokes = {
        TONE(0, 0.8, 128, 0.04), TONE(0, 0.6, 231, 0.032), TONE(0, 0.4, 397, 0.02),
        KNOCK(0, 0.5, 820, 0.012), TONE(0.07, 0.3, 262, 0.025), KNOCK(0.07, 0.22, 1150, 0.009)}},
    {"vault", 0.36, -28, BRIGHT, CLOSE, .strokes = {
        KNOCK(0, 0.5, 480, 0.012), CRUNCH(0.005, 0.2, 2200, 12, 0.07),
        SWISH(0.02, 0.3, 600, 0.09, 0.05, 1.3), RUSTLE(0.06, 0.07, 3200, 0.07, 0.04)}},
    {"drop", 0.4, -21, MELLOW, CLOSE, .strokes = {
        THUMP(0, 1, 105, 0.055), RUSTLE(0, 0.55, 260, 0.004, 0.04), THUMP(0.05, 0.5, 140, 0.03),
        RUSTLE(0.02, 0.08, 1800, 0.02, 0.06), CRUNCH(0.02, 0.1, 2400, 14, 0.2)}},
    {"throw", 0.3, -28, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.5, 520, 0.07, 0.04, 2), RUSTLE(0, 0.08, 2800, 0.03, 0.03)}},
    {"stone-grass", 0.4, -23, BRIGHT, YARD, .strokes = {
        THUMP(0, 1, 220, 0.018), RUSTLE(0, 0.5, 700, 0.002, 0.016),
        RUSTLE(0.005, 0.16, 3000, 0.008, 0.04), THUMP(0.14, 0.35, 260, 0.012),
        CRUNCH(0.14, 0.18, 3200, 14, 0.14)}},
    {"stone-gravel", 0.5, -23, BRIGHT, YARD, .strokes = {
        KNOCK(0, 1, 1500, 0.008), THUMP(0, 0.5, 260, 0.012), CRUNCH(0, 0.6, 2600, 30, 0.1),
        KNOCK(0.13, 0.5, 1900, 0.006), CRUNCH(0.13, 0.35, 3000, 24, 0.22),
        CHINKS(0.02, 0.25, 2800, 0.006, 9, 0.3)}},
    {"stone-floor", 0.6, -23, MELLOW, YARD, .strokes = {
        KNOCK(0, 1, 1250, 0.009), TONE(0, 0.6, 2350, 0.009), THUMP(0, 0.5, 340, 0.01),
        KNOCK(0.15, 0.6, 1500, 0.007), TONE(0.15, 0.3, 2500, 0.007),
        KNOCK(0.255, 0.36, 1750, 0.006), KNOCK(0.325, 0.22, 1600, 0.005),
        CRUNCH(0.37, 0.14, 2000, 5, 0.09)}},
    {"stone-water", 0.55, -20, MELLOW, YARD, .strokes = {
        RUSTLE(0, 0.3, 2200, 0.003, 0.02), RING(0.025, 1, 330, 0.035, .glide = 1.4),
        RUSTLE(0.04, 0.08, 3600, 0.04, 0.07), BUBBLES(0.13, 0.22, 1400, 0.01, 10, 0.28)}},
    {"stone-bridge", 0.5, -21, MELLOW, YARD, .strokes = {
        TONE(0, 0.9, 410, 0.022), TONE(0, 0.5, 730, 0.016), KNOCK(0, 0.7, 1400, 0.006),
        TONE(0.14, 0.5, 440, 0.018), KNOCK(0.14, 0.35, 1500, 0.005), TONE(0.24, 0.28, 420, 0.016),
        TONE(0.31, 0.14, 450, 0.014)}},
    {"door-open", 0.6, -26, MELLOW, YARD, .perform = synth_creaking_door, .strokes = {
        KNOCK(0, 0.5, 1900, 0.006), TONE(0, 0.15, 2750, 0.02), KNOCK(0.05, 0.5, 700, 0.012),
        SWISH(0.06, 0.05, 300, 0.12, 0.08, 0.6)}},
    {"door-shut", 0.5, -24, MELLOW, YARD, .strokes = {
        SWISH(0, 0.1, 300, 0.08, 0.02, 0.6), THUMP(0.1, 1, 120, 0.045),
        TONE(0.1, 0.5, 205, 0.035), KNOCK(0.1, 0.6, 480, 0.02), KNOCK(0.16, 0.35, 2000, 0.006),
        TONE(0.16, 0.1, 2750, 0.018)}},
    {"door-locked", 0.45, -24, MELLOW, YARD, .strokes = {
        KNOCK(0, 0.8, 1300, 0.008), THUMP(0, 0.6, 190, 0.02),
        CHINKS(0.005, 0.25, 2300, 0.014, 5, 0.05), KNOCK(0.13, 0.7, 1150, 0.008),
        THUMP(0.13, 0.7, 170, 0.025), CHINKS(0.135, 0.25, 2100, 0.016, 8, 0.13)}},
    {"key", 1.3, -22, BRIGHT, YARD, .perform = synth_key, .strokes = {
        CHINKS(0, 0.3, 4200, 0.03, 10, 0.16)}},
    {"loot", 2, -19, BRIGHT, HALL, .perform = synth_loot, .strokes = {
        THUMP(0, 0.4, 200, 0.025), CHINKS(0, 0.22, 4600, 0.025, 30, 0.36)}},
    {"lamp-doused", 0.55, -26, BRIGHT, CLOSE, .strokes = {
        SWISH(0, 0.6, 900, 0.03, 0.04, -1.2), RUSTLE(0.06, 0.13, 5200, 0.03, 0.11),
        CRUNCH(0.08, 0.1, 4000, 10, 0.3)}},
    {"lamp-relit", 0.7, -25, MELLOW, CLOSE, .strokes = {
        CRUNCH(0, 0.5, 3600, 18, 0.05), SWISH(0.08, 0.5, 170, 0.1, 0.12, 1.6),
        RUSTLE(0.1, 0.06, 2400, 0.08, 0.1), CRUNCH(0.2, 0.2, 2400, 9, 0.35)}},
    {"guard-query", 0.55, -19, DULL, YARD, .perform = synth_query},
    {"guard-alarm", 0.85, -14, MELLOW, YARD, .perform = synth_alarm},
    {"guard-answer", 0.55, -19, DULL, YARD, .perform = synth_answer},
    {"guard-grumble", 0.65, -21, DULL, YARD, .perform = synth_grumble},
    {"guard-sigh", 0.8, -23, DULL, YARD, .perform = synth_sigh},
    {"meter", 1, -25, DULL, CLOSE, .perform = synth_meter},
    {"caught", 2.4, -18, DULL, HALL, .perform = synth_caught},
    {"won", 3.2, -16, MELLOW, HALL, .perform = synth_won},
    {"rewind", 1.6, -23, DULL, YARD, .perform = synth_rewind},
    {"menu-move", 0.3, -28, MELLOW, YARD, .perform = synth_move},
    {"menu-choose", 0.6, -23, MELLOW, YARD, .perform = synth_choose},
    {"menu-back", 0.45, -25, MELLOW, YARD, .perform = synth_back},
    {"menu-refuse", 0.45, -24, DULL, CLOSE, .perform = synth_refuse},
    {"wind", 13, -31, DULL, CLOSE, .perform = synth_wind},
    {"crickets", 9, -39, MELLOW, VALLEY, .perform = synth_crickets},
    {"rain", 7, -35, BRIGHT, YARD, .perform = synth_rain},
    {"nightjar", 4.8, -37, DULL, YARD, .perform = synth_nightjar},
    {"owl", 3.6, -34, DULL, VALLEY, .perform = synth_owl},
    {"music-theme", 32, -17, MELLOW, HALL, .perform = synth_theme},
    {"music-calm", 25.6, -28, DULL, HALL, .perform = synth_calm},
    {"music-search", 12.8, -22, DULL, HALL, .perform = synth_search},
    {"music-chase", 12.8, -19, MELLOW, YARD, .perform = synth_chase},
    {"clamber", 0.95, -24, MELLOW, CLOSE, .strokes = {
        KNOCK(0, 0.7, 420, 0.016), CHINKS(0.01, 0.2, 2600, 0.02, 7, 0.2),
        CRUNCH(0.1, 0.4, 1500, 40, 0.3), SWISH(0.2, 0.24, 420, 0.16, 0.09, 0.9),
        THUMP(0.48, 0.6, 120, 0.03), CRUNCH(0.5, 0.3, 1900, 24, 0.2),
        CHINKS(0.5, 0.18, 2300, 0.022, 8, 0.22)}},
    {"lantern-creak", 0.42, -31, MELLOW, CLOSE, .perform = synth_creaking_handle, .strokes = {
        CHINKS(0.24, 0.1, 3100, 0.018, 2, 0.05), KNOCK(0.24, 0.12, 1500, 0.006)}},
    {"hound-paws", 0.2, -34, MELLOW, CLOSE, .strokes = {
        THUMP(0, 0.6, 210, 0.01), CRUNCH(0.004, 0.3, 3400, 3, 0.015), THUMP(0.075, 0.45, 240, 0.009),
        CRUNCH(0.08, 0.25, 3800, 3, 0.015), CHINKS(0.03, 0.05, 4300, 0.014, 2, 0.06)}},
    {"horn-strap", 0.22, -34, DULL, CLOSE, .strokes = {
        RUSTLE(0, 0.1, 1300, 0.03, 0.02), TONE(0.07, 0.5, 590, 0.016), KNOCK(0.07, 0.4, 1250, 0.007)}},
    {"servant-steps", 0.26, -33, MELLOW, CLOSE, .strokes = {
        KNOCK(0, 0.6, 1100, 0.006), SWISH(0.01, 0.2, 1500, 0.05, 0.035, 0.7),
        KNOCK(0.09, 0.35, 1450, 0.005)}},
    {"hound-pant", 0.62, -32, DULL, CLOSE, .perform = synth_pant},
    {"hound-sniff", 0.62, -25, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.5, 2100, 0.04, 0.01, 0.6), SWISH(0.1, 0.6, 2300, 0.04, 0.01, 0.6),
        SWISH(0.2, 0.7, 2500, 0.05, 0.012, 0.6), SWISH(0.35, 0.5, 1000, 0.012, 0.04, -0.6)}},
    {"hound-growl", 0.85, -20, MUFFLED, YARD, .perform = synth_growl},
    {"hound-bark", 0.7, -15, DULL, YARD, .perform = synth_bark},
    {"hound-whine", 0.75, -25, MUFFLED, YARD, .perform = synth_whine},
    {"horn", 1.6, -15, MUFFLED, VALLEY, .perform = synth_horn},
    {"servant-cry", 1, -15, DULL, YARD, .perform = synth_cry},
    {"guard-murmur", 0.95, -26, MUFFLED, CLOSE, .perform = synth_murmur},
    {"guard-snore", 1.55, -27, MUFFLED, CLOSE, .perform = synth_snore},
    {"guard-waking", 0.5, -21, MUFFLED, YARD, .perform = synth_waking},
    {"guard-cough", 0.75, -20, DULL, YARD, .perform = synth_cough},
    {"guard-grunt", 0.35, -22, MUFFLED, CLOSE, .perform = synth_grunt},
    {"guard-groan", 0.85, -21, MUFFLED, YARD, .perform = synth_groan},
    {"whistle", 1.2, -21, DULL, YARD, .perform = synth_whistle},
    {"smoke-throw", 0.36, -27, MELLOW, CLOSE, .strokes = {
        CRUNCH(0, 0.4, 3200, 10, 0.04), SWISH(0.02, 0.5, 340, 0.08, 0.05, 1.8),
        RUSTLE(0.04, 0.08, 4800, 0.03, 0.09)}},
    {"smoke-burst", 0.6, -20, MELLOW, YARD, .strokes = {
        KNOCK(0, 1, 1150, 0.008), CHINKS(0.004, 0.35, 2300, 0.01, 12, 0.18),
        THUMP(0.02, 0.9, 130, 0.05), SWISH(0.02, 0.6, 700, 0.025, 0.09, -1.4)}},
    {"smoke-hiss", 1.9, -29, DULL, CLOSE, .strokes = {
        SWISH(0, 0.5, 3800, 0.15, 0.55, -0.7), RUSTLE(0, 0.15, 900, 0.1, 0.4),
        CRUNCH(0.1, 0.4, 3000, 30, 1.4)}},
    {"cosh", 0.25, -22, DULL, CLOSE, .strokes = {
        SWISH(0, 0.14, 500, 0.05, 0.012, 1.5), THUMP(0.06, 1, 190, 0.026),
        KNOCK(0.06, 0.8, 520, 0.014), TONE(0.06, 0.16, 1130, 0.035)}},
    {"fall", 0.6, -23, DULL, CLOSE, .strokes = {
        RUSTLE(0, 0.1, 1400, 0.06, 0.05), THUMP(0.08, 0.5, 150, 0.025), THUMP(0.22, 1, 100, 0.055),
        RUSTLE(0.22, 0.5, 280, 0.005, 0.05), CHINKS(0.23, 0.12, 2200, 0.02, 6, 0.16)}},
    {"pocket", 0.36, -27, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.25, 1800, 0.06, 0.025, 1), KNOCK(0.12, 0.6, 2700, 0.004),
        CHINKS(0.14, 0.25, 3600, 0.02, 3, 0.07)}},
    {"hide-in", 0.55, -26, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.35, 2400, 0.07, 0.08, -1.6), CRUNCH(0.02, 0.25, 2800, 26, 0.24),
        THUMP(0.27, 0.6, 140, 0.035), KNOCK(0.27, 0.25, 420, 0.016)}},
    {"hide-out", 0.45, -27, MELLOW, CLOSE, .strokes = {
        KNOCK(0, 0.4, 460, 0.014), SWISH(0.02, 0.35, 800, 0.09, 0.06, 1.7),
        CRUNCH(0.06, 0.25, 3000, 22, 0.22)}},
    {"hide-opened", 0.6, -22, MELLOW, YARD, .perform = synth_creaking_lid, .strokes = {
        KNOCK(0, 0.6, 560, 0.014), SWISH(0.03, 0.2, 1200, 0.05, 0.07, 1.2),
        CRUNCH(0.05, 0.3, 2500, 30, 0.25), THUMP(0.25, 0.7, 170, 0.03), KNOCK(0.25, 0.6, 700, 0.014)}},
    {"bell", 2.6, -15, MUFFLED, YARD, .perform = synth_alarm_bell},
    {"rope-slack", 0.6, -25, DULL, CLOSE, .strokes = {
        SWISH(0, 0.3, 1500, 0.08, 0.07, -1.5), THUMP(0.24, 0.5, 200, 0.016),
        THUMP(0.32, 0.4, 230, 0.014), THUMP(0.38, 0.25, 180, 0.014),
        RUSTLE(0.24, 0.12, 900, 0.01, 0.06)}},
    {"rope-cut", 0.55, -24, MELLOW, CLOSE, .strokes = {
        SWISH(0, 0.25, 2200, 0.05, 0.015, 0.6), CRUNCH(0.01, 0.3, 2800, 14, 0.07),
        SWISH(0.11, 0.3, 3200, 0.05, 0.015, -0.6), CRUNCH(0.12, 0.35, 3200, 14, 0.07),
        KNOCK(0.22, 1, 1700, 0.005), RING(0.22, 0.5, 240, 0.05, .glide = -1)}},
    {"lever", 0.7, -22, DULL, YARD, .perform = synth_creaking_lever, .strokes = {
        KNOCK(0, 0.2, 900, 0.008), THUMP(0.32, 0.5, 150, 0.035), KNOCK(0.32, 0.5, 640, 0.016),
        TONE(0.32, 0.1, 1480, 0.05)}},
    {"bar", 0.6, -21, DULL, YARD, .strokes = {
        SWISH(0, 0.14, 900, 0.1, 0.02, -0.8), THUMP(0.13, 1, 110, 0.06), TONE(0.13, 0.7, 196, 0.05),
        KNOCK(0.13, 0.8, 560, 0.02), CHINKS(0.135, 0.2, 1700, 0.03, 5, 0.04),
        TONE(0.27, 0.35, 205, 0.035), KNOCK(0.27, 0.3, 620, 0.012)}},
    {"sting", 1.4, -21, MUFFLED, HALL, .perform = synth_sting},
    {"cane-tap", 0.24, -32, MELLOW, CLOSE, .strokes = {
        KNOCK(0, 0.7, 1900, 0.008), TONE(0, 0.3, 2600, 0.012), THUMP(0.1, 0.4, 150, 0.02)}},
};
// clang-format on

const int SOUND_RECIPE_COUNT = COUNT_OF(SOUND_RECIPES);
