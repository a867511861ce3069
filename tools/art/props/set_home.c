// The furniture of a home.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

// Its middle is left clear, for a candle or loot.
static void table(Solids *s) {
    part_table(s, OAK_BOARDS, WALNUT, XYZ(1.2, 0.65, 0.26));
    for (int side = -1; side <= 1; side += 2) {
        part_plate(s, CANVAS, XYZ(side * 0.38, side * 0.12, 0.26), 0.105);
        solids_drum(s, BREAD, XYZ(side * 0.38, side * 0.12, 0.26), 0.06, 0.02);
        part_jug(s, CLAY, XYZ(side * 0.44, side * -0.14, 0.26), 0.11);
    }
}

static void stool(Solids *s) {
    for (int i = 0; i < 4; i++) {
        solids_rod(s, WALNUT, vec3_round((i + 0.5) / 4, 0.185, 0),
                   vec3_round((i + 0.5) / 4, 0.1, 0.15), 0.027);
    }
    solids_drum(s, OAK, XYZ(0, 0, 0.14), 0.155, 0.04);
}

static void chair(Solids *s) {
    part_table(s, OAK, WALNUT, XYZ(0.42, 0.42, 0.16));
    solids_egg(s, GREEN, XYZ(0, 0.02, 0.16), XYZ(0.17, 0.16, 0.025));
    for (int i = -2; i <= 2; i++) {
        solids_rod(s, i % 2 ? OAK : WALNUT, XYZ(i * 0.088, -0.17, 0.16), XYZ(i * 0.092, -0.2, 0.36),
                   i * i == 4 ? 0.024 : 0.015);
    }
    solids_box(s, OAK, XYZ(0, -0.2, 0.33), XYZ(0.43, 0.05, 0.06));
}

static void bench(Solids *s) {
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.44, 0, 0), XYZ(0.07, 0.36, 0.14));
        solids_box(s, OAK, XYZ(0, side * 0.08, 0.135), XYZ(1.2, 0.15, 0.045));
    }
}

static void bed(Solids *s) {
    static const Finish QUILT = {GRAIN_CHECKS, {70, 100, 170}, .other = {150, 176, 214}};
    solids_box(s, WALNUT, XYZ(0, 0, 0.05), XYZ(0.66, 1.08, 0.08));
    solids_box(s, LINEN, XYZ(0, 0, 0.13), XYZ(0.6, 1.04, 0.065));
    solids_box(s, QUILT, XYZ(0, 0.18, 0.09), XYZ(0.69, 0.68, 0.125));
    solids_box(s, LINEN, XYZ(0, -0.15, 0.11), XYZ(0.7, 0.12, 0.115));
    solids_egg(s, LINEN, XYZ(0, -0.37, 0.215), XYZ(0.23, 0.115, 0.05));
    solids_cutout(
        s, OAK, XYZ(0, -0.54, 0), 0.045,
        CONTOUR({-0.3, 0.1}, {0.3, 0.1}, {0.3, 0.31}, {0.14, 0.37}, {-0.14, 0.37}, {-0.3, 0.31}));
    solids_box(s, OAK, XYZ(0, 0.545, 0.06), XYZ(0.6, 0.04, 0.16));
    for (int i = 0; i < 4; i++) {
        const Vec3 foot = {(i % 2 - 0.5) * 0.63, i < 2 ? -0.54 : 0.54, 0};
        const double height = i < 2 ? 0.35 : 0.24;
        solids_drum(s, WALNUT, foot, 0.035, height);
        solids_ball(s, OAK, XYZ(foot.x, foot.y, height + 0.015), 0.042);
    }
}

// Shut, and dull, so that it is not taken for loot.
static void chest(Solids *s) {
    const Contour lid = CONTOUR({-0.21, 0}, {0.21, 0}, {0.19, 0.04}, {0.11, 0.075}, {0, 0.085},
                                {-0.11, 0.075}, {-0.19, 0.04});
    solids_box(s, WALNUT_BOARDS, XYZ(0, 0, 0), XYZ(0.72, 0.41, 0.165));
    solids_enter(s, XYZ(0, 0, 0.17), XYZ(0, 0, 90));
    solids_cutout(s, WALNUT, XYZ(0, 0, 0), 0.73, lid);
    solids_stretch(s, XYZ(1.05, 1, 1.12));
    for (int i = 0; i < 2; i++) {
        solids_cutout(s, PEWTER, XYZ(0, (i - 0.5) * 0.48, 0), 0.055, lid);
    }
    solids_leave(s);
    for (int i = 0; i < 2; i++) {
        solids_box(s, PEWTER, XYZ((i - 0.5) * 0.48, 0, 0), XYZ(0.055, 0.435, 0.17));
    }
    solids_box(s, PEWTER, XYZ(0, 0.215, 0.09), XYZ(0.09, 0.025, 0.11));
    solids_box(s, IRON, XYZ(0, 0.225, 0.11), XYZ(0.025, 0.02, 0.045));
}

static void spinning_wheel(Solids *s) {
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.28, 0, 0), XYZ(0.06, 0.4, 0.04));
    }
    solids_box(s, WALNUT, XYZ(0, -0.13, 0), XYZ(0.6, 0.04, 0.03));
    solids_box(s, OAK, XYZ(0, 0.1, 0.04), XYZ(0.68, 0.12, 0.04));
    solids_rod(s, WALNUT, XYZ(0.11, 0.1, 0.05), XYZ(0.11, 0.03, 0.24), 0.022);
    solids_enter(s, XYZ(0.11, 0, 0.23), XYZ(-62, 0, 0));
    solids_stretch(s, XYZ(1, 0.76, 1));
    part_wheel(s, DEAL, 0.235, 0.04, 8);
    solids_leave(s);
    solids_rod(s, OAK, XYZ(-0.26, 0.1, 0.05), XYZ(-0.26, 0.1, 0.4), 0.018);
    solids_egg(s, LINEN, XYZ(-0.26, 0.1, 0.3), XYZ(0.06, 0.05, 0.08));
    solids_rod(s, LINEN, XYZ(-0.26, 0.1, 0.32), XYZ(0.03, -0.08, 0.38), 0.007);
    solids_ball(s, CRIMSON, XYZ(-0.15, 0.19, 0.04), 0.058);
}

static void loom(Solids *s) {
    static const Finish WEAVE = {GRAIN_STRIPES, {168, 52, 60}, .other = {62, 88, 156}};
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.5, 0, 0), XYZ(0.09, 0.7, 0.08));
        solids_box(s, OAK, XYZ(side * 0.5, -0.27, 0), XYZ(0.08, 0.08, 0.88));
        solids_rod(s, OAK, XYZ(side * 0.5, 0.28, 0.05), XYZ(side * 0.5, -0.25, 0.82), 0.04);
    }
    solids_rod(s, WALNUT, XYZ(-0.55, -0.24, 0.8), XYZ(0.55, -0.24, 0.8), 0.045);
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.3, 0.05), XYZ(0.94, 0.02, 0.72));
    solids_enter(s, XYZ(0, 0.27, 0.1), XYZ(35, 0, 0));
    solids_box(s, WEAVE, XYZ(0, 0, 0), XYZ(0.77, 0.02, 0.4));
    for (int i = -7; i <= 7; i++) {
        solids_rod(s, LINEN, XYZ(i * 0.052, 0, 0.4), XYZ(i * 0.052, 0, 0.84), 0.011);
    }
    solids_box(s, DEAL, XYZ(0, 0.02, 0.4), XYZ(0.96, 0.04, 0.045));
    solids_egg(s, OAK, XYZ(0.14, 0.04, 0.56), XYZ(0.15, 0.025, 0.03));
    solids_leave(s);
    solids_rod(s, CRIMSON, XYZ(-0.42, 0.28, 0.1), XYZ(0.42, 0.28, 0.1), 0.06);
}

static void dresser(Solids *s) {
    solids_box(s, OAK, XYZ(0, -0.01, 0), XYZ(1.05, 0.41, 0.29));
    solids_box(s, DEAL, XYZ(0, 0, 0.29), XYZ(1.1, 0.45, 0.035));
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.2, 0.3), XYZ(1.02, 0.03, 0.53));
    solids_box(s, OAK, XYZ(0, -0.125, 0.82), XYZ(1.1, 0.2, 0.045));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, OAK, XYZ(side * 0.51, -0.135, 0.3), XYZ(0.045, 0.17, 0.53));
        part_frame(s, WALNUT, XYZ(side * 0.25, 0.195, 0.03), (Vec){0.46, 0.235}, 0.03);
        solids_ball(s, LINEN, XYZ(side * 0.08, 0.215, 0.15), 0.02);
    }
    for (int shelf = 0; shelf < 2; shelf++) {
        const double z = 0.36 + 0.225 * shelf;
        solids_box(s, OAK, XYZ(0, -0.135, z), XYZ(1, 0.16, 0.022));
        for (int i = 0; i < 4; i++) {
            solids_enter(s, XYZ((i - 1.5) * 0.235, -0.085, z + 0.11), XYZ(-80, 0, 0));
            part_plate(s, LINEN, XYZ(0, 0, 0), 0.09);
            solids_drum(s, BLUE, XYZ(0, 0, 0), 0.045, 0.016);
            solids_leave(s);
        }
    }
    part_jug(s, CLAY, XYZ(-0.36, 0.1, 0.325), 0.15);
    part_loaf(s, XYZ(0.28, 0.11, 0.325), 10);
}

// Its doors are ajar, and a board is gone from its back, so that a way in shows from any side.
static void wardrobe(Solids *s) {
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.04, 0), XYZ(0.8, 0.42, 0.86));
    solids_box(s, WALNUT, XYZ(0, -0.025, 0), XYZ(0.85, 0.47, 0.06));
    solids_box(s, WALNUT, XYZ(0, -0.035, 0.85), XYZ(0.85, 0.44, 0.05));
    solids_cutout(s, OAK, XYZ(0, 0.17, 0.86), 0.04,
                  CONTOUR({-0.42, 0}, {0.42, 0}, {0.42, 0.05}, {0.16, 0.07}, {0, 0.13},
                          {-0.16, 0.07}, {-0.42, 0.05}));
    solids_box(s, HOLLOW, XYZ(0, 0.17, 0.07), XYZ(0.72, 0.01, 0.76));
    solids_box(s, HOLLOW, XYZ(0.06, -0.25, 0.07), XYZ(0.24, 0.01, 0.7));
    solids_cutout(s, CRIMSON, XYZ(-0.12, 0.176, 0.14), 0.004,
                  CONTOUR({-0.08, 0}, {0.03, 0.02}, {0, 0.3}, {-0.08, 0.34}));
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(side * 0.4, 0.185, 0.07), XYZ(0, 0, side * -20));
        solids_box(s, OAK, XYZ(side * -0.13, 0, 0), XYZ(0.26, 0.025, 0.76));
        part_frame(s, WALNUT, XYZ(side * -0.12, 0.005, 0.05), (Vec){0.16, 0.26}, 0.022);
        part_frame(s, WALNUT, XYZ(side * -0.12, 0.005, 0.37), (Vec){0.16, 0.34}, 0.022);
        solids_ball(s, STEEL, XYZ(side * -0.23, 0.03, 0.35), 0.022);
        solids_leave(s);
    }
}

// Its back is sooty brick and never black, since nobody can hide in it.
static void fireplace(Solids *s) {
    solids_box(s, DARK_STONE, XYZ(0, 0, 0), XYZ(1.2, 0.5, 0.035));
    solids_box(s, ASHLAR, XYZ(0, -0.19, 0), XYZ(1.1, 0.12, 0.45));
    solids_box(s, SOOT, XYZ(0, -0.02, 0), XYZ(0.8, 0.22, 0.44));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, ASHLAR, XYZ(side * 0.455, 0.01, 0), XYZ(0.22, 0.36, 0.47));
        solids_rod(s, IRON, XYZ(side * 0.23, 0.22, 0), XYZ(side * 0.23, 0.22, 0.17), 0.016);
    }
    solids_box(s, OAK, XYZ(0, -0.03, 0.47), XYZ(1.2, 0.44, 0.05));
    solids_cutout(s, ASHLAR, XYZ(0, -0.085, 0.52), 0.33,
                  CONTOUR({-0.5, 0}, {0.5, 0}, {0.3, 0.24}, {0.3, 0.4}, {-0.3, 0.4}, {-0.3, 0.24}));
    part_log(s, XYZ(-0.26, 0.17, 0.07), XYZ(0.26, 0.15, 0.08), 0.042);
    part_log(s, XYZ(-0.12, 0.22, 0.08), XYZ(0.1, 0.1, 0.17), 0.038);
    part_jug(s, COPPER, XYZ(-0.42, 0.13, 0.52), 0.14);
    part_jug(s, PEWTER, XYZ(0.42, 0.13, 0.52), 0.12);
}

const PropModel HOME_MODELS[] = {
    {"table", table, .symmetry = HALF_TURN},
    {"stool", stool, .symmetry = EVERY_WAY},
    {"chair", chair, ANY_WAY, .lean = 0.25},
    {"bench", bench, .symmetry = HALF_TURN},
    {"bed", bed, .symmetry = ANY_WAY},
    {"chest", chest, .symmetry = ANY_WAY},
    {"spinning-wheel", spinning_wheel, .symmetry = ANY_WAY},
    {"loom", loom, ANY_WAY, .lean = 0.3},
    {"dresser", dresser, ANY_WAY, .lean = 1},
    {"wardrobe", wardrobe, ANY_WAY, .lean = 0.45, .twist = 19},
    {"fireplace", fireplace, ANY_WAY, .lean = 1},
    {.name = NULL},
};
