#include "game/view/motions.h"

typedef struct Motion {
    Posture from, to;
    double seconds; // from one to the other
    bool repeats;
    double delay; // before it leaves the first
} Motion;

// Each posture starts with the left hand and the right.
// clang-format off
static const Motion MOTIONS[ACTIVITY_COUNT] = {
    [ACTIVITY_NODDING_OFF] = {
        {{{0.15, -0.04, 0.06}, {0.14, 0.2, -0.17}}, .aim = {0, 0.1, 1},
         .sink = 0.01, .stoop = -0.1, .nod = -0.4},
        {{{0.03, -0.17, -0.25}, {0.12, 0.2, -0.17}}, .aim = {0.2, 0.3, 1},
         .sink = 0.05, .stoop = 0.35, .nod = 1},
        0.9, .repeats = true},
    [ACTIVITY_FLEEING] = {
        {{{-0.14, -0.27, 0.22}, {0.22, 0.17, 0.3}}, .aim = {0, 0, 1}, .stoop = -0.3, .nod = -0.4},
        {{{-0.08, -0.17, 0.33}, {0.26, 0.27, 0.18}}, .aim = {0, 0, 1}, .stoop = -0.3, .nod = -0.4},
        0.12, .repeats = true},
    [ACTIVITY_COWERING] = {
        {{{0.13, -0.13, 0.17}, {0.13, 0.1, 0.17}}, .aim = {0, 0, 1},
         .sink = 0.19, .stoop = 0.6, .nod = 0.6},
        {{{0.13, -0.1, 0.17}, {0.13, 0.13, 0.17}}, .aim = {0, 0, 1},
         .sink = 0.18, .stoop = 0.68, .nod = 0.6},
        0.06, .repeats = true},
    [ACTIVITY_FUMBLING] = {
        {{{0.24, -0.14, 0.16}, {0.25, 0.06, -0.12}}, .aim = {0, 0, 1},
         .sink = 0.02, .stoop = 0.4, .stance = 0.08},
        {{{0.1, -0.2, 0.22}, {0.3, 0.08, -0.16}}, .aim = {0, 0, 1},
         .sink = 0.05, .stoop = -0.1, .stance = 0.08},
        0.11, .repeats = true},
    [ACTIVITY_HAULING] = {
        {{{0.2, -0.03, 0.26}, {0.18, 0.03, 0.19}}, .aim = {0, 0, 1},
         .stoop = 0.1, .stance = 0.08, .nod = -0.5},
        {{{0.26, -0.03, -0.04}, {0.22, 0.03, -0.11}}, .aim = {0, 0, 1},
         .sink = 0.12, .stoop = -0.35, .stance = 0.12},
        0.25, .repeats = true},
    [ACTIVITY_CHOKING] = {
        {{{0.15, -0.02, 0.06}, {0.14, 0.3, 0.08}}, .aim = {0.3, 0.6, 1},
         .sink = 0.02, .stoop = 0.15, .splay = 0.04, .nod = -0.3},
        {{{0.18, -0.02, -0.02}, {0.04, 0.26, -0.14}}, .aim = {0.1, 0.3, 1},
         .sink = 0.08, .stoop = 0.95, .splay = 0.04, .nod = 0.8},
        0.19, .repeats = true},
    [ACTIVITY_REVIVING] = {
        {{{0.27, -0.09, -0.2}, {0.02, 0.24, -0.1}}, .aim = {-0.1, 0.2, 1},
         .sink = 0.14, .stoop = 0.8, .legs = -0.18, .nod = 0.5},
        {{{0.17, -0.14, -0.06}, {0.06, 0.24, -0.12}}, .aim = {-0.1, 0.2, 1},
         .sink = 0.13, .stoop = 0.55, .legs = -0.18, .nod = 0.5},
        0.17, .repeats = true},
    [ACTIVITY_RUMMAGING] = {
        {{{0.33, -0.08, -0.02}, {-0.04, 0.2, -0.06}}, .aim = {1, -0.1, 0.15},
         .sink = 0.05, .stoop = 0.5, .stance = 0.13},
        {{{0.14, -0.26, 0.08}, {0.24, 0.12, -0.08}}, .aim = {1, -0.1, -0.05},
         .sink = 0.07, .stoop = 0.8, .stance = 0.13},
        0.16, .repeats = true},
    [ACTIVITY_CALLING] = {
        {{{-0.04, -0.2, -0.17}, {0.22, 0.03, 0.1}}, .aim = {1, 0, 0.3},
         .stoop = -0.25, .stance = 0.06, .splay = 0.05, .nod = -0.4},
        {{{-0.04, -0.2, -0.17}, {0.21, 0.03, 0.13}}, .aim = {1, 0, 0.5},
         .stoop = -0.36, .stance = 0.06, .splay = 0.05, .nod = -0.5},
        0.3, .repeats = true},
    [ACTIVITY_SLEEPING] = {
        {{{0.12, -0.1, -0.2}, {0.1, 0.15, -0.15}}, .aim = {-0.25, 0.45, 1},
         .sink = 0.22, .stoop = 0.12, .legs = 0.27, .splay = 0.07, .nod = 1},
        {{{0.13, -0.1, -0.2}, {0.11, 0.15, -0.15}}, .aim = {-0.3, 0.47, 1},
         .sink = 0.21, .stoop = -0.04, .legs = 0.27, .splay = 0.07, .nod = 0.7},
        1.5, .repeats = true},
    [ACTIVITY_OUT_COLD] = {
        {{{0, -0.31, 0.08}, {0, 0.3, -0.1}}, .aim = {0, 0.3, 1}, .splay = 0.09},
        {{{0, -0.31, 0.08}, {0, 0.3, -0.1}}, .aim = {0, 0.3, 1}, .splay = 0.09},
        .seconds = 1},
    [ACTIVITY_THROWING] = {
        {{{0.2, -0.16, 0}, {0.02, 0.17, 0.28}}, .aim = {1, 0, 0}, .stoop = -0.15, .stance = 0.12},
        {{{-0.2, -0.2, -0.04}, {0.32, 0.02, -0.06}}, .aim = {1, 0, 0},
         .sink = 0.06, .stoop = 0.65, .stance = 0.14},
        .seconds = 0.11},
    [ACTIVITY_WHISTLING] = {
        {{{0.15, -0.1, 0.06}, {0.15, 0.1, 0.06}}, .aim = {1, 0, 0}, .sink = 0.05, .stoop = 0.2},
        {{{0.15, -0.12, 0.11}, {0.15, 0.12, 0.11}}, .aim = {1, 0, 0},
         .sink = -0.025, .stoop = -0.32, .nod = -0.7},
        .seconds = 0.1},
    [ACTIVITY_COSHING] = {
        {{{0.16, -0.2, 0}, {0.08, 0.13, 0.33}}, .aim = {0.2, 0, 1}, .sink = -0.07, .stance = 0.1},
        {{{-0.18, -0.24, 0.04}, {0.3, 0.05, -0.08}}, .aim = {1, 0, -0.35},
         .sink = 0.08, .stoop = 0.7, .stance = 0.15},
        .seconds = 0.11},
    [ACTIVITY_PICKING] = {
        {{{-0.2, -0.2, 0}, {0.34, 0.05, -0.1}}, .aim = {1, 0, 0},
         .sink = 0.1, .stoop = 0.8, .stance = 0.13},
        {{{0, -0.18, -0.17}, {0.2, 0.2, 0.27}}, .aim = {1, 0, 0}, .stoop = -0.1, .nod = -0.5},
        0.22, .delay = 0.1},
    [ACTIVITY_HANDLING] = {
        {{{0.3, -0.08, 0}, {0.32, 0.06, 0.02}}, .aim = {1, 0, 0},
         .sink = 0.02, .stoop = 0.45, .stance = 0.1},
        {{{0.19, -0.1, -0.15}, {0.2, 0.08, -0.17}}, .aim = {1, 0, 0},
         .sink = 0.08, .stoop = -0.12, .stance = 0.12},
        0.13, .delay = 0.06},
    [ACTIVITY_DIVING] = {
        {{{0.28, -0.08, 0.1}, {0.28, 0.08, 0.1}}, .aim = {1, 0, 0},
         .sink = 0.08, .stoop = 0.9, .legs = -0.15},
        {{{0.3, -0.05, -0.04}, {0.3, 0.05, -0.04}}, .aim = {1, 0, 0},
         .sink = 0.12, .stoop = 1.5, .legs = -0.34},
        .seconds = 0.12},
    [ACTIVITY_EMERGING] = {
        {{{0, -0.27, 0.2}, {0, 0.27, 0.2}}, .aim = {1, 0, 0}, .stoop = 0.2},
        {{{0.14, -0.24, -0.16}, {0.14, 0.24, -0.16}}, .aim = {1, 0, 0},
         .sink = 0.16, .stoop = 0.8, .splay = 0.05},
        0.08, .delay = 0.1},
    [ACTIVITY_PULLED_OUT] = {
        {{{-0.1, -0.3, 0.22}, {0.1, 0.3, 0}}, .aim = {1, 0, 0},
         .sink = 0.06, .stoop = -0.6, .legs = 0.14, .splay = 0.07, .nod = -0.6},
        {{{0.1, -0.3, 0}, {-0.1, 0.3, 0.22}}, .aim = {1, 0, 0},
         .sink = 0.1, .stoop = -0.45, .legs = 0.14, .splay = 0.07, .nod = -0.6},
        0.07, .repeats = true},
};
// clang-format on

Posture motions_posture(Activity activity, double seconds, const Posture *usual) {
    const Motion *motion = &MOTIONS[activity];
    if (motion->seconds == 0) {
        return *usual;
    }
    const double share = motion->repeats ? 0.5 - 0.5 * cos(PI * seconds / motion->seconds)
                                         : real_ease(0, motion->seconds, seconds - motion->delay);
    return posture_mix(motion->from, &motion->to, share);
}
