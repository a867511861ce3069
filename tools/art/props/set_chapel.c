// The furniture of a chapel and its graveyard.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static void cross(Solids *s, Finish finish, Vec3 base, double height, double bar) {
    solids_box(s, finish, base, XYZ(bar, 0.6 * bar, height));
    solids_box(s, finish, XYZ(base.x, base.y, base.z + 0.58 * height),
               XYZ(0.62 * height, 0.58 * bar, bar));
}

static void pew(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, 0.02, 0.1), XYZ(1.18, 0.33, 0.04));
    solids_box(s, CRIMSON, XYZ(0, 0.04, 0.14), XYZ(1.08, 0.22, 0.015));
    solids_enter(s, XYZ(0, -0.14, 0.08), XYZ(12, 0, 0));
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(1.18, 0.035, 0.19));
    solids_box(s, OAK, XYZ(0, 0, 0.19), XYZ(1.18, 0.06, 0.03));
    solids_leave(s);
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(side * 0.595, 0, 0), XYZ(0, 0, 90));
        solids_cutout(
            s, OAK, XYZ(0, 0, 0), 0.06,
            CONTOUR({-0.21, 0}, {0.21, 0}, {0.21, 0.19}, {0, 0.22}, {-0.08, 0.31}, {-0.21, 0.31}));
        solids_leave(s);
        solids_ball(s, OAK, XYZ(side * 0.595, -0.15, 0.335), 0.042);
    }
}

static void altar(Solids *s) {
    static const Finish PURPLE = {GRAIN_CLOTH, .colour = {112, 56, 140}};
    solids_box(s, STONE, XYZ(0, 0, 0), XYZ(1.15, 0.6, 0.05));
    solids_box(s, ASHLAR, XYZ(0, 0, 0.05), XYZ(1.04, 0.52, 0.2));
    solids_box(s, LINEN, XYZ(0, 0, 0.235), XYZ(1.12, 0.57, 0.062));
    solids_box(s, PURPLE, XYZ(0, 0, 0.055), XYZ(0.4, 0.59, 0.245));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, OCHRE, XYZ(side * 0.19, 0, 0.055), XYZ(0.025, 0.594, 0.247));
        cross(s, CHEESE, XYZ(0, side * 0.292, 0.085), 0.19, 0.035);
    }
    part_open_book(s, XYZ(-0.38, 0.06, 0.3), 0.24);
    part_plate(s, PEWTER, XYZ(0.38, 0.06, 0.3), 0.09);
    cross(s, STEEL, XYZ(0, -0.23, 0.3), 0.27, 0.04);
}

static void lectern(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(0.42, 0.38, 0.04));
    solids_lathe(s, OAK, XYZ(0, 0, 0), CONTOUR({0.12, 0.04}, {0.06, 0.1}, {0.07, 0.3}));
    solids_enter(s, XYZ(0, 0, 0.3), XYZ(-14, 0, 0));
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(0.46, 0.33, 0.025));
    part_open_book(s, XYZ(0, 0, 0.025), 0.38);
    solids_box(s, CRIMSON, XYZ(0, 0.03, 0.06), XYZ(0.03, 0.32, 0.004));
    solids_leave(s);
}

static void font(Solids *s) {
    solids_lathe(s, DARK_STONE, XYZ(0, 0, 0),
                 CONTOUR({0.26, 0}, {0.26, 0.03}, {0.14, 0.04}, {0.12, 0.16}));
    solids_drum(s, WATER, XYZ(0, 0, 0.15), 0.22, 0.1);
    for (int i = 0; i < 8; i++) {
        solids_enter(s, XYZ(0, 0, 0.14), XYZ(0, 0, 45 * i));
        solids_box(s, STONE, XYZ(0, 0.225, 0), XYZ(0.2, 0.06, 0.14));
        solids_box(s, MARBLE, XYZ(0, 0.228, 0.14), XYZ(0.215, 0.075, 0.02 + 0.001 * i));
        cross(s, DARK_STONE, XYZ(0, 0.253, 0.015), 0.11, 0.026);
        solids_leave(s);
    }
}

static void tomb(Solids *s) {
    solids_box(s, DARK_STONE, XYZ(0, 0, 0), XYZ(0.6, 1.2, 0.04));
    solids_box(s, DARK_STONE, XYZ(0, 0, 0.04), XYZ(0.52, 1.12, 0.16));
    solids_box(s, DARK_STONE, XYZ(0, 0, 0.2), XYZ(0.58, 1.18, 0.04));
    for (int side = -1; side <= 1; side += 2) {
        part_frame(s, STONE, XYZ(0, side * 0.56, 0.055), (Vec){0.42, 0.13}, 0.02);
        solids_cone(s, MARBLE, XYZ(side * 0.065, 0, 0.26), XYZ(side * 0.05, 0.44, 0.26), 0.068,
                    0.04);
        solids_egg(s, MARBLE, XYZ(side * 0.055, 0.46, 0.29), XYZ(0.04, 0.035, 0.05));
        solids_rod(s, MARBLE, XYZ(side * 0.14, -0.24, 0.28), XYZ(side * 0.17, -0.05, 0.28), 0.04);
        solids_rod(s, MARBLE, XYZ(side * 0.17, -0.05, 0.28), XYZ(0, -0.09, 0.34), 0.032);
    }
    solids_box(s, STONE, XYZ(0, -0.42, 0.24), XYZ(0.34, 0.2, 0.025));
    solids_egg(s, MARBLE, XYZ(0, -0.13, 0.26), XYZ(0.14, 0.21, 0.06));
    solids_ball(s, MARBLE, XYZ(0, -0.39, 0.3), 0.08);
    solids_box(s, IRON, XYZ(0, 0.16, 0.32), XYZ(0.028, 0.48, 0.012));
    solids_box(s, IRON, XYZ(0, 0.02, 0.32), XYZ(0.15, 0.028, 0.014));
}

static void gravestone(Solids *s) {
    static const Finish CARVING = {GRAIN_PLAIN, .colour = {70, 70, 80}};
    solids_box(s, DARK_STONE, XYZ(0, 0, 0), XYZ(0.48, 0.28, 0.04));
    solids_cutout(s, STONE, XYZ(0, 0, 0.04), 0.1,
                  CONTOUR({-0.18, 0}, {0.18, 0}, {0.18, 0.2}, {0.14, 0.28}, {0.06, 0.33},
                          {-0.06, 0.33}, {-0.14, 0.28}, {-0.18, 0.2}));
    for (int side = -1; side <= 1; side += 2) {
        cross(s, CARVING, XYZ(0, side * 0.044, 0.1), 0.21, 0.036);
        solids_egg(s, LEAVES, XYZ(side * 0.17, side * 0.1, 0.04), XYZ(0.06, 0.04, 0.025));
    }
}

static void pillar(Solids *s) {
    solids_lathe(s, STONE, XYZ(0, 0, 0), CONTOUR({0.28, 0}, {0.28, 0.07}, {0.2, 0.07}));
    solids_ring(s, MARBLE, XYZ(0, 0, 0.1), 0.215, 0.04);
    for (int i = 0; i < 14; i++) {
        solids_rod(s, MARBLE, vec3_round(i / 14.0, 0.17, 0.1), vec3_round(i / 14.0, 0.155, 0.95),
                   0.045);
    }
    solids_ring(s, MARBLE, XYZ(0, 0, 0.88), 0.195, 0.025);
    solids_lathe(s, MARBLE, XYZ(0, 0, 0), CONTOUR({0.19, 0.9}, {0.22, 0.96}, {0.26, 1}));
    solids_box(s, STONE, XYZ(0, 0, 0.99), XYZ(0.52, 0.46, 0.06));
}

// An angel, whose wings and plinth keep it from being taken for a guard.
static void statue(Solids *s) {
    solids_box(s, DARK_STONE, XYZ(0, 0, 0), XYZ(0.6, 0.6, 0.06));
    solids_box(s, STONE, XYZ(0, 0, 0.06), XYZ(0.5, 0.5, 0.17));
    solids_box(s, DARK_STONE, XYZ(0, 0, 0.23), XYZ(0.55, 0.55, 0.04));
    for (int i = 0; i < 10; i++) {
        solids_cone(s, MARBLE, vec3_round(i / 10.0, 0.125, 0.27), vec3_round(i / 10.0, 0.045, 0.74),
                    0.058, 0.035);
    }
    solids_egg(s, MARBLE, XYZ(0, 0, 0.8), XYZ(0.125, 0.08, 0.11));
    solids_ball(s, MARBLE, XYZ(0, 0.015, 0.99), 0.08);
    for (int side = -1; side <= 1; side += 2) {
        solids_cone(s, MARBLE, XYZ(side * 0.115, 0, 0.85), XYZ(side * 0.14, 0.07, 0.72), 0.04,
                    0.045);
        solids_cone(s, MARBLE, XYZ(side * 0.14, 0.07, 0.72), XYZ(0, 0.16, 0.84), 0.045, 0.022);
        for (int i = 0; i < 4; i++) {
            const double length = 0.27 - 0.035 * i;
            solids_egg(s, STONE, XYZ(side * (0.11 + 0.055 * i), -0.08 - 0.025 * i, 0.7 + 0.055 * i),
                       XYZ(0.045, 0.03, length));
        }
    }
}

static void church_bell(Solids *s) {
    static const Finish BRONZE = {GRAIN_METAL, .colour = {150, 122, 76}};
    solids_box(s, WALNUT_BOARDS, XYZ(0, 0, 0), XYZ(0.9, 0.6, 0.05));
    for (int i = 0; i < 4; i++) {
        const double x = (i % 2 - 0.5) * 0.8;
        solids_rod(s, OAK, XYZ(x, i < 2 ? -0.25 : 0.25, 0.03), XYZ(x, 0, 0.88), 0.048);
    }
    solids_box(s, OAK, XYZ(0, 0, 0.84), XYZ(0.92, 0.13, 0.1));
    solids_drum(s, IRON, XYZ(0, 0, 0.7), 0.04, 0.15);
    solids_lathe(s, BRONZE, XYZ(0, 0, 0.2),
                 CONTOUR({0.31, 0}, {0.25, 0.08}, {0.2, 0.2}, {0.175, 0.36}, {0.155, 0.46},
                         {0.09, 0.53}, {0, 0.55}));
    solids_ring(s, BRONZE, XYZ(0, 0, 0.2), 0.3, 0.022);
    solids_ring(s, BRONZE, XYZ(0, 0, 0.56), 0.172, 0.012);
}

const PropModel CHAPEL_MODELS[] = {
    {"pew", pew, .symmetry = ANY_WAY},
    {"altar", altar, .symmetry = ANY_WAY},
    {"lectern", lectern, .symmetry = ANY_WAY},
    {"font", font, .symmetry = EVERY_WAY},
    {"tomb", tomb, .symmetry = ANY_WAY},
    {"gravestone", gravestone, HALF_TURN, .lean = 0.6},
    {"pillar", pillar, .symmetry = EVERY_WAY},
    {"statue", statue, .symmetry = ANY_WAY},
    {"church-bell", church_bell, .symmetry = HALF_TURN},
    {.name = NULL},
};
