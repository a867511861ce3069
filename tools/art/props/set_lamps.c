// Lamps. They are slight, since none stops a body, and the game adds their flames.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static const Finish ASH = {GRAIN_STONE, .colour = {84, 78, 80}};
static const Finish CHAR = {GRAIN_STRAW, .colour = {62, 48, 44}};

static void coals(Solids *s, Finish glow, Vec3 centre, double radius) {
    enum { COUNT = 16 };
    for (int i = 0; i < COUNT; i++) {
        const Vec3 out = vec3_round(i * 0.382, radius * sqrt((double)i / COUNT), 0);
        solids_ball(s, i % 3 == 2 ? CHAR : glow, vec3_along(centre, out, 1), 0.27 * radius);
    }
}

static void candle(Solids *s) {
    static const Finish WAX = {GRAIN_PLAIN, .colour = {300, 288, 250}};
    part_plate(s, COPPER, XYZ(0, 0, 0), 0.08);
    solids_ring(s, COPPER, XYZ(0.095, 0, 0.02), 0.026, 0.009);
    solids_drum(s, COPPER, XYZ(0, 0, 0), 0.044, 0.045);
    solids_drum(s, WAX, XYZ(0, 0, 0.04), 0.036, 0.19);
    solids_drum(s, CHAR, XYZ(0, 0, 0.23), 0.007, 0.025);
}

static void hearth_with(Solids *s, Finish glow) {
    solids_drum(s, ASH, XYZ(0, 0, 0), 0.19, 0.004);
    for (int i = 0; i < 11; i++) {
        solids_egg(s, DARK_STONE, vec3_round(i / 11.0, 0.2, 0.005), XYZ(0.045, 0.04, 0.022));
    }
    coals(s, glow, XYZ(0, 0, 0.01), 0.12);
    for (int i = 0; i < 4; i++) {
        solids_cone(s, BARK, vec3_round(i / 4.0 + 0.1, 0.17, 0.02),
                    vec3_round(i / 4.0 + 0.1, 0.02, 0.06), 0.028, 0.02);
    }
}

static void hearth(Solids *s) {
    hearth_with(s, EMBER);
}

static void dark_hearth(Solids *s) {
    hearth_with(s, ASH);
}

static void brazier_with(Solids *s, Finish glow) {
    for (int i = 0; i < 3; i++) {
        const double turns = i / 3.0 + 0.25;
        solids_rod(s, IRON, vec3_round(turns, 0.13, 0), vec3_round(turns, 0.025, 0.2), 0.013);
        solids_rod(s, IRON, vec3_round(turns, 0.025, 0.2), vec3_round(turns, 0.09, 0.38), 0.013);
    }
    solids_enter(s, XYZ(0, 0, 0.3), UNTURNED);
    solids_stretch(s, XYZ(1, 0.55, 1));
    solids_lathe(s, IRON, XYZ(0, 0, 0), CONTOUR({0, 0}, {0.1, 0.035}, {0.14, 0.125}));
    solids_ring(s, IRON, XYZ(0, 0, 0.125), 0.14, 0.013);
    coals(s, glow, XYZ(0, 0, 0.125), 0.11);
    solids_leave(s);
}

static void brazier(Solids *s) {
    brazier_with(s, EMBER);
}

static void dark_brazier(Solids *s) {
    brazier_with(s, ASH);
}

// It has a stake of its own, so that it looks right beside a wall of any side.
static void torch(Solids *s) {
    solids_drum(s, IRON, XYZ(0, 0, 0), 0.04, 0.015);
    solids_rod(s, IRON, XYZ(0, 0, 0), XYZ(0, 0, 0.28), 0.012);
    solids_cone(s, OAK, XYZ(0, 0, 0.22), XYZ(0, 0, 0.48), 0.016, 0.034);
    solids_ring(s, IRON, XYZ(0, 0, 0.33), 0.028, 0.012);
    solids_lathe(s, CHAR, XYZ(0, 0, 0.45), CONTOUR({0.036, 0}, {0.055, 0.08}, {0, 0.1}));
    solids_ring(s, PEWTER, XYZ(0, 0, 0.47), 0.042, 0.01);
}

static void lantern_with(Solids *s, Grain grain, Colour rim, Colour heart) {
    solids_drum(s, WALNUT, XYZ(0.17, 0, 0), 0.035, 0.02);
    solids_rod(s, DEAL, XYZ(0.17, 0, 0), XYZ(0.17, 0, 0.86), 0.014);
    solids_rod(s, DEAL, XYZ(0.19, 0, 0.84), XYZ(-0.02, 0, 0.9), 0.012);
    solids_rod(s, IRON, XYZ(0, 0, 0.89), XYZ(0, 0, 0.7), 0.006);
    solids_rod(s, CRIMSON, XYZ(0, 0, 0.5), XYZ(0, 0, 0.38), 0.012);
    // Shells that shrink toward the eye make it brighter in the middle.
    for (int i = 0; i < 4; i++) {
        solids_egg(s, finish_of(grain, colour_mix(rim, heart, i / 3.0)),
                   XYZ(0, 0.02 * i, 0.62 + 0.02 * i),
                   XYZ(0.125 - 0.026 * i, 0.09 - 0.006 * i, 0.1 - 0.006 * i));
    }
    solids_box(s, WALNUT, XYZ(0, 0, 0.735), XYZ(0.1, 0.02, 0.02));
    solids_box(s, WALNUT, XYZ(0, 0, 0.47), XYZ(0.1, 0.02, 0.02));
}

static void lantern(Solids *s) {
    lantern_with(s, GRAIN_UNLIT, (Colour){226, 62, 44}, (Colour){255, 190, 96});
}

static void dark_lantern(Solids *s) {
    lantern_with(s, GRAIN_PLAIN, (Colour){126, 46, 50}, (Colour){146, 62, 60});
}

const PropModel LAMP_MODELS[] = {
    {"candle", .build = candle},
    {"hearth", .build = hearth},
    {"hearth-dark", .build = dark_hearth},
    {"brazier", .build = brazier},
    {"brazier-dark", .build = dark_brazier},
    {"torch", .build = torch},
    {"lantern", .build = lantern},
    {"lantern-dark", .build = dark_lantern},
    {.name = NULL},
};
