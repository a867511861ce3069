// What a miller and a smith work with.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static const Finish FLOUR = {GRAIN_STONE, .colour = {244, 238, 224}};

static void millstone(Solids *s) {
    solids_lathe(s, OAK_BOARDS, XYZ(0, 0, 0),
                 CONTOUR({0.55, 0}, {0.55, 0.12}, {0.5, 0.12}, {0.5, 0.08}));
    solids_drum(s, FLOUR, XYZ(0, 0, 0), 0.505, 0.1);
    solids_drum(s, STONE, XYZ(0, 0, 0.1), 0.42, 0.15);
    for (int i = 0; i < 8; i++) {
        solids_enter(s, XYZ(0, 0, 0.25), XYZ(0, 0, 45 * i));
        solids_box(s, DARK_STONE, XYZ(0.25, 0.03, 0), XYZ(0.32, 0.02, 0.003));
        solids_box(s, DARK_STONE, XYZ(0.3, 0.12, 0), XYZ(0.18, 0.02, 0.003));
        solids_leave(s);
    }
    solids_ring(s, DARK_STONE, XYZ(0, 0, 0.25), 0.11, 0.02);
    solids_drum(s, STRAW, XYZ(0, 0, 0.25), 0.1, 0.008);
    solids_drum(s, WALNUT, XYZ(0, 0, 0.25), 0.045, 0.1);
    solids_rod(s, OAK, XYZ(0, 0, 0.32), XYZ(0.48, -0.2, 0.32), 0.026);
}

static void sacks(Solids *s) {
    static const Finish BURLAP = {GRAIN_STONE, .colour = {164, 132, 90}, .lumps = 0.016};
    part_sack(s, BURLAP, XYZ(-0.18, -0.11, 0), 0.2, 0.25);
    part_sack(s, SACKING, XYZ(0.19, -0.12, 0), 0.19, 0.23);
    part_sack(s, BURLAP, XYZ(0.2, 0.14, 0), 0.17, 0.17);
    solids_lathe(s, SACKING, XYZ(-0.19, 0.13, 0), CONTOUR({0.15, 0}, {0.165, 0.05}, {0.14, 0.11}));
    solids_ring(s, BURLAP, XYZ(-0.19, 0.13, 0.11), 0.13, 0.026);
    solids_egg(s, FLOUR, XYZ(-0.19, 0.13, 0.11), XYZ(0.115, 0.115, 0.04));
}

static void mill_wheel(Solids *s) {
    enum { SPOKES = 8, PADDLES = 2 * SPOKES };
    solids_enter(s, XYZ(0, 0, 0.6), XYZ(-90, 0, 0));
    solids_enter(s, XYZ(0, 0, 0), XYZ(0, 0, s->phase * 360 / SPOKES));
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(0, 0, side * 0.16), UNTURNED);
        part_wheel(s, finish_of(GRAIN_PLAIN, OAK.colour), 0.58, 0.085, SPOKES);
        solids_leave(s);
    }
    solids_drum(s, finish_of(GRAIN_PLAIN, colour_scale(WALNUT.colour, 0.8)), XYZ(0, 0, -0.03), 0.5,
                0.06);
    for (int i = 0; i < PADDLES; i++) {
        solids_enter(s, XYZ(0, 0, 0), XYZ(0, 0, 360.0 * i / PADDLES));
        solids_box(s, finish_of(GRAIN_PLAIN, DRIFTWOOD.colour), XYZ(0.55, 0, -0.17),
                   XYZ(0.2, 0.035, 0.34));
        solids_leave(s);
    }
    solids_leave(s);
    solids_leave(s);
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, ASHLAR, XYZ(0, side * 0.17, 0), XYZ(1.3, 0.07, 0.1));
    }
}

static void anvil(Solids *s) {
    static const Finish FORGED = {GRAIN_METAL, .colour = {132, 140, 158}};
    solids_enter(s, XYZ(0, 0, 0), UNTURNED);
    solids_stretch(s, XYZ(1.25, 1, 1));
    part_log(s, XYZ(0, 0, 0), XYZ(0, 0, 0.07), 0.185);
    solids_leave(s);
    solids_cutout(
        s, FORGED, XYZ(0, 0, 0.07), 0.13,
        CONTOUR({-0.17, 0}, {0.17, 0}, {0.06, 0.08}, {0.14, 0.16}, {-0.16, 0.16}, {-0.06, 0.08}));
    solids_box(s, FORGED, XYZ(-0.07, 0, 0.22), XYZ(0.42, 0.14, 0.07));
    solids_cone(s, FORGED, XYZ(0.13, 0, 0.245), XYZ(0.33, 0, 0.275), 0.055, 0.008);
    solids_rod(s, DEAL, XYZ(-0.27, 0.15, 0.03), XYZ(-0.2, 0.08, 0.2), 0.014);
    solids_box(s, STEEL, XYZ(-0.27, 0.15, 0), XYZ(0.11, 0.05, 0.05));
}

static void forge(Solids *s) {
    static const Finish COAL = {GRAIN_PLAIN, .colour = {52, 44, 48}};
    static const Finish DULL_EMBER = {GRAIN_UNLIT, .colour = {176, 54, 30}};
    part_tray(s, BRICK, XYZ(-0.15, 0, 0), XYZ(0.7, 0.7, 0.25), 0.1);
    solids_box(s, DULL_EMBER, XYZ(-0.15, 0, 0), XYZ(0.52, 0.52, 0.225));
    for (int i = 0; i < 46; i++) {
        const Vec3 at = vec3_round(i * 0.382, 0.038 * sqrt(i), 0.24);
        solids_ball(s, i < 16 && i % 3 != 2 ? EMBER : COAL, XYZ(at.x - 0.15, at.y, at.z), 0.034);
    }
    solids_rod(s, STEEL, XYZ(-0.17, 0.05, 0.27), XYZ(-0.4, 0.33, 0.28), 0.013);
    solids_rod(s, STEEL, XYZ(-0.2, 0.04, 0.27), XYZ(-0.31, 0.36, 0.28), 0.013);
    solids_box(s, WALNUT, XYZ(0.35, 0, 0), XYZ(0.3, 0.6, 0.09));
    for (int i = 0; i < 4; i++) {
        solids_enter(s, XYZ(0.35, -0.16, 0.11 + 0.02 * i), XYZ(90 + 5 * i, 0, 0));
        solids_cutout(s, i == 3 ? DEAL : LEATHER, XYZ(0, 0, 0), 0.025,
                      CONTOUR({-0.03, 0.05}, {0.03, 0.05}, {0.14, -0.2}, {0.11, -0.34},
                              {0.025, -0.38}, {0.025, -0.48}, {-0.025, -0.48}, {-0.025, -0.38},
                              {-0.11, -0.34}, {-0.14, -0.2}));
        solids_leave(s);
    }
    solids_rod(s, IRON, XYZ(0.35, -0.2, 0.15), XYZ(0.18, -0.24, 0.17), 0.025);
}

const PropModel MILL_MODELS[] = {
    {"millstone", millstone, .symmetry = EVERY_WAY},
    {"sacks", sacks, .symmetry = HALF_TURN},
    {"mill-wheel", mill_wheel, HALF_TURN, .lean = 0.6, .frames = 6},
    {"anvil", anvil, .symmetry = ANY_WAY},
    {"forge", forge, .symmetry = ANY_WAY},
    {.name = NULL},
};
