#include "game/art/block_types.h"

// Deeper than any block is tall.
#define CUT_AWAY 1.0

// From -1 to 1 across each of so many equal parts.
static double within(double share, int parts) {
    return 2 * (share * parts - floor(share * parts)) - 1;
}

// How far a dome of radius and height 1 has fallen, this far from its middle.
static double dome(double distance) {
    return 1 - sqrt(real_max(1 - distance * distance, 0));
}

static double log_top(Vec at) {
    return 0.07 * dome(2 * at.y - 1);
}

static double hanging(Vec at) {
    return 0.09 * fabs(2 * at.y - 1) + 0.03 * (1 - pow(2 * at.x - 1, 2));
}

static double clipped(Vec at) {
    const double across = (2 * at.y - 1) * (1.02 + 0.3 * pow(2 * at.x - 1, 2));
    return fabs(across) > 1 ? CUT_AWAY : 0.09 * dome(across) + 0.02 * cos(2 * PI * at.x) + 0.02;
}

static double boards(Vec at) {
    if (at.x < 0.26) {
        return 0;
    }
    return fabs(at.y - 0.5) > 0.32 ? CUT_AWAY : 0.03 + 0.04 * fabs(within((at.x - 0.26) / 0.74, 3));
}

static double stake_of(Vec offset, double point) {
    return vec_length(offset) > 1 ? CUT_AWAY : point * vec_length(offset);
}

static double stakes(Vec at) {
    return stake_of((Vec){0.88 * within(at.x, 2), 2 * at.y - 1}, 0.16) + (at.x < 0.5 ? 0 : 0.03);
}

static double stumps(Vec at) {
    return stake_of((Vec){0.88 * within(at.x, 2), 2 * at.y - 1}, 0.01) + (at.x < 0.5 ? 0 : 0.03);
}

static double stake(Vec at) {
    return stake_of((Vec){2 * at.x - 1, 2 * at.y - 1}, 0.17);
}

static double ball(Vec at) {
    const double distance = vec_length((Vec){2 * at.x - 1, 2 * at.y - 1});
    return distance > 1 ? CUT_AWAY : 0.12 * dome(distance);
}

static double capped(Vec at) {
    return 0.1 * real_max(fabs(at.x - 0.5), fabs(at.y - 0.5));
}

// A sill, with one bar standing on it.
static double barred(Vec at) {
    return fabs(at.x - 0.5) < 0.11 && fabs(at.y - 0.5) < 0.14 ? 0
                                                              : 0.29 + 0.03 * dome(2 * at.y - 1);
}

static double falling(Vec at) {
    return 0.1 * at.y;
}

// A wall is three times as tall as low cover, and a window is glazed or barred above a low sill.
// clang-format off
#define DOORS(prefix)                                                                              \
    {prefix "door", 0.14, 0.095, 0, 0.34, false, NULL},                                            \
    {prefix "locked-door", 0.14, 0.095, 0, 0.34, false, NULL}

#define WALL_BLOCKS                                                                                \
    {"wall", 0.36, 0.12, 0, 0.42, true, NULL},                                                     \
    {"low-wall", 0.3, 0.1, 0, 0.14, true, NULL},                                                   \
    {"window", 0.26, 0.075, 0, 0.4, false, NULL},                                                  \
    DOORS(""),                                                                                     \
    {"doorpost", 0.27, 0.145, 0, 0.46, false, NULL},                                               \
                                                                                                   \
    {"timber-wall", 0.36, 0.11, 0, 0.45, true, log_top},                                           \
    {"timber-low-wall", 0.3, 0.09, 0, 0.16, true, log_top},                                        \
    {"timber-window", 0.26, 0.075, 0, 0.4, false, NULL},                                           \
    DOORS("timber-"),                                                                              \
    {"timber-doorpost", 0.27, 0.13, 0, 0.48, false, NULL},                                         \
                                                                                                   \
    {"plaster-wall", 0.36, 0.11, 0, 0.42, true, NULL},                                             \
    {"plaster-low-wall", 0.3, 0.09, 0, 0.14, true, NULL},                                          \
    {"plaster-window", 0.26, 0.075, 0, 0.4, false, NULL},                                          \
    DOORS("plaster-"),                                                                             \
    {"plaster-doorpost", 0.27, 0.125, 0, 0.46, false, NULL},                                       \
                                                                                                   \
    {"canvas-wall", 0.36, 0.09, 0, 0.48, true, hanging},                                           \
    {"canvas-low-wall", 0.3, 0.08, 0, 0.16, true, log_top},                                        \
    {"canvas-window", 0.22, 0.08, 0, 0.42, false, barred},                                         \
    DOORS("canvas-"),                                                                              \
    {"canvas-doorpost", 0.27, 0.11, 0, 0.56, false, stake},                                        \
                                                                                                   \
    {"hedge-wall", 0.3, 0.18, 0, 0.5, true, clipped},                                              \
    {"hedge-low-wall", 0.24, 0.12, 0, 0.19, true, clipped},                                        \
    {"hedge-window", 0.22, 0.1, 0, 0.42, false, barred},                                           \
    DOORS("hedge-"),                                                                               \
    {"hedge-doorpost", 0.27, 0.16, 0, 0.58, false, ball},                                          \
                                                                                                   \
    {"fence-wall", 0.4, 0.075, 0, 0.5, true, boards},                                              \
    {"fence-low-wall", 0.36, 0.065, 0, 0.2, true, boards},                                         \
    {"fence-window", 0.22, 0.075, 0, 0.42, false, barred},                                         \
    DOORS("fence-"),                                                                               \
    {"fence-doorpost", 0.27, 0.1, 0, 0.54, false, capped},                                         \
                                                                                                   \
    {"palisade-wall", 0.38, 0.11, 0, 0.6, true, stakes},                                           \
    {"palisade-low-wall", 0.32, 0.09, 0, 0.17, true, stumps},                                      \
    {"palisade-window", 0.22, 0.09, 0, 0.42, false, barred},                                       \
    DOORS("palisade-"),                                                                            \
    {"palisade-doorpost", 0.27, 0.135, 0, 0.68, false, stake}

#define EAVES(name) {name "-eaves", 0.36, 0.15, 0.37, 0.51, false, falling}
// clang-format on

const BlockType BLOCK_TYPES[BLOCK_KIND_COUNT] = {
    WALL_BLOCKS,
    [BLOCK_COPING] = {"coping", 0.34, 0.06, 0.4, 0.42, false, NULL},
    [BLOCK_CHIMNEY] = {"chimney", 0.36, 0.15, 0, 0.42, false, NULL},
    [BLOCK_EAVES] = EAVES("thatch"),
    EAVES("slate"),
    EAVES("shingle"),
    EAVES("canvas"),
    EAVES("canvas-red"),
    EAVES("canvas-blue"),
    [BLOCK_SHELTERED] = WALL_BLOCKS,
};

const char *block_folder(int kind) {
    if (kind >= BLOCK_EAVES) {
        return "roofs";
    }
    return kind < BLOCK_PART_COUNT || kind >= WALL_BLOCK_COUNT ? "stonework" : "walls";
}
