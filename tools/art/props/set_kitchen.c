// The furniture of a kitchen and its larder.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static void cauldron(Solids *s) {
    static const Finish STEW = {GRAIN_STONE, .colour = {170, 116, 58}};
    for (int i = 0; i < 3; i++) {
        solids_rod(s, IRON, vec3_round(i / 3.0 + 0.08, 0.26, 0),
                   vec3_round(i / 3.0 + 0.08, 0.18, 0.12), 0.026);
    }
    solids_lathe(s, IRON, XYZ(0, 0, 0),
                 CONTOUR({0.08, 0.02}, {0.2, 0.06}, {0.265, 0.13}, {0.265, 0.19}, {0.215, 0.27}));
    solids_ring(s, IRON, XYZ(0, 0, 0.27), 0.215, 0.028);
    solids_drum(s, STEW, XYZ(0, 0, 0.23), 0.21, 0.015);
    for (int i = 0; i < 7; i++) {
        solids_ball(s, i % 2 ? PUMPKIN : CABBAGE, vec3_round(i * 0.382, 0.05 + 0.015 * i, 0.245),
                    0.024);
    }
    solids_rod(s, DEAL, XYZ(0.04, 0, 0.23), XYZ(0.24, -0.1, 0.38), 0.017);
    for (int side = -1; side <= 1; side += 2) {
        solids_ring(s, PEWTER, XYZ(side * 0.26, 0, 0.25), 0.045, 0.012);
    }
}

static void worktable(Solids *s) {
    part_table(s, DEAL_BOARDS, OAK, XYZ(1.15, 0.62, 0.27));
    solids_box(s, WALNUT, XYZ(-0.28, 0.02, 0.27), XYZ(0.44, 0.34, 0.02));
    solids_egg(s, MEAT, XYZ(-0.33, -0.02, 0.32), XYZ(0.13, 0.09, 0.06));
    solids_rod(s, LINEN, XYZ(-0.25, -0.02, 0.32), XYZ(-0.11, -0.05, 0.33), 0.018);
    solids_ball(s, LINEN, XYZ(-0.1, -0.05, 0.33), 0.03);
    solids_box(s, STEEL, XYZ(-0.3, 0.17, 0.29), XYZ(0.17, 0.08, 0.008));
    solids_box(s, IRON, XYZ(-0.16, 0.15, 0.29), XYZ(0.12, 0.03, 0.02));
    part_loaf(s, XYZ(0.14, -0.17, 0.27), -15);
    solids_ball(s, CABBAGE, XYZ(0.42, -0.14, 0.32), 0.08);
    for (int i = 0; i < 3; i++) {
        const Vec3 top = {0.26 + 0.08 * i, 0.05, 0.29};
        solids_cone(s, PUMPKIN, top, XYZ(top.x - 0.05, 0.24, 0.28), 0.028, 0.006);
        solids_ball(s, LEAVES, XYZ(top.x + 0.008, 0.02, 0.29), 0.028);
    }
}

static void tub(Solids *s) {
    solids_lathe(s, OAK_BOARDS, XYZ(0, 0, 0),
                 CONTOUR({0.3, 0}, {0.34, 0.2}, {0.295, 0.2}, {0.28, 0.1}));
    solids_lathe(s, IRON, XYZ(0, 0, 0.09), CONTOUR({0.322, -0.02}, {0.33, 0.02}));
    solids_drum(s, WATER, XYZ(0, 0, 0), 0.29, 0.16);
    for (int i = 0; i < 9; i++) {
        solids_ball(s, LINEN, vec3_round(0.3 + i * 0.04, solids_random(s, 0.13, 0.25), 0.16),
                    solids_random(s, 0.025, 0.05));
    }
    solids_enter(s, XYZ(0.06, -0.08, 0.14), XYZ(48, 0, 20));
    for (int i = 0; i < 6; i++) {
        solids_box(s, i % 2 ? DEAL : OAK, XYZ(0, 0, 0.045 * i), XYZ(0.22, 0.025, 0.045));
    }
    solids_leave(s);
}

static void oven(Solids *s) {
    static const Finish WARM = {GRAIN_UNLIT, .colour = {150, 62, 30}};
    const Contour arch = CONTOUR({-0.24, 0}, {0.24, 0}, {0.24, 0.14}, {0.18, 0.25}, {0.07, 0.31},
                                 {-0.07, 0.31}, {-0.18, 0.25}, {-0.24, 0.14});
    solids_box(s, ASHLAR, XYZ(0, 0, 0), XYZ(0.98, 0.78, 0.26));
    solids_box(s, STONE, XYZ(0, 0, 0.26), XYZ(1, 0.8, 0.03));
    solids_enter(s, XYZ(0, -0.05, 0.29), UNTURNED);
    solids_stretch(s, XYZ(1, 0.74, 1));
    solids_lathe(
        s, BRICK, XYZ(0, 0, 0),
        CONTOUR({0.46, 0}, {0.45, 0.14}, {0.39, 0.29}, {0.28, 0.41}, {0.14, 0.47}, {0, 0.49}));
    solids_leave(s);
    solids_lathe(s, CLAY, XYZ(0, -0.12, 0.7),
                 CONTOUR({0.1, 0}, {0.085, 0.2}, {0.11, 0.2}, {0.11, 0.24}, {0.07, 0.24},
                         {0.06, 0.1}, {0, 0.1}));
    solids_cutout(s, STONE, XYZ(0, 0.2, 0.29), 0.2, arch);
    solids_enter(s, XYZ(0, 0.3, 0.29), UNTURNED);
    solids_stretch(s, XYZ(0.72, 1, 0.78));
    solids_cutout(s, WARM, XYZ(0, 0, 0), 0.01, arch);
    solids_leave(s);
    part_loaf(s, XYZ(0, 0.34, 0.29), 0);
    part_loaf(s, XYZ(0.36, 0.32, 0.29), 15);
    solids_rod(s, DEAL, XYZ(-0.38, 0.43, 0), XYZ(-0.36, 0.26, 0.6), 0.016);
    solids_egg(s, DEAL, XYZ(-0.36, 0.24, 0.66), XYZ(0.075, 0.025, 0.11));
}

static void provision(Solids *s, int which, Vec3 base) {
    switch (which % 5) {
    case 0:
        part_jug(s, CLAY, base, 0.18);
        break;
    case 1:
        solids_drum(s, CHEESE, base, 0.085, 0.075);
        break;
    case 2:
        part_bottle(s, XYZ(base.x - 0.045, base.y, base.z));
        part_bottle(s, XYZ(base.x + 0.045, base.y, base.z));
        break;
    case 3:
        part_sack(s, SACKING, base, 0.085, 0.16);
        break;
    default:
        part_basket(s, APPLE, base, 0.1, 0.06);
    }
}

static void shelves(Solids *s) {
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.2, 0), XYZ(1.06, 0.03, 0.86));
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(side * 0.525, 0, 0), XYZ(0, 0, 90));
        solids_cutout(s, OAK, XYZ(0, 0, 0), 0.05,
                      CONTOUR({-0.21, 0}, {0.21, 0}, {0.21, 0.1}, {0, 0.88}, {-0.21, 0.88}));
        solids_leave(s);
    }
    for (int shelf = 0; shelf < 4; shelf++) {
        const double depth = 0.42 - 0.07 * shelf;
        const double z = 0.03 + 0.27 * shelf;
        solids_box(s, DEAL, XYZ(0, depth / 2 - 0.21, z), XYZ(1, depth, 0.03));
        for (int i = 0; i < 4 && shelf < 3; i++) {
            provision(s, 3 * i + 2 * shelf + 3, XYZ((i - 1.5) * 0.24, depth - 0.3, z + 0.03));
        }
    }
}

const PropModel KITCHEN_MODELS[] = {
    {"cauldron", cauldron, .symmetry = EVERY_WAY}, {"worktable", worktable, .symmetry = HALF_TURN},
    {"tub", tub, .symmetry = EVERY_WAY},           {"oven", oven, ANY_WAY, .lean = 0.7},
    {"shelves", shelves, ANY_WAY, .lean = 0.7},    {.name = NULL},
};
