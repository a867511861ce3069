// What stands on a farm.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static Finish some_straw(Solids *s) {
    return finish_of(GRAIN_PLAIN, colour_scale(STRAW.colour, solids_random(s, 0.8, 1.15)));
}

// The radius of a haystack, a share of the way up.
static double haystack_radius(double up) {
    return 0.57 * pow(1 - pow(real_clamp(up, 0, 1), 2.1), 0.85);
}

// A burrow is pulled in the south side, where it always shows.
static void haystack(Solids *s) {
    enum { STEPS = 12, STALKS = 900 };
    Vec profile[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        profile[i] = (Vec){haystack_radius((double)i / STEPS), 1.0 * i / STEPS};
    }
    solids_lathe(s, STRAW, XYZ(0, 0, 0), (Contour){profile, STEPS + 1});
    for (int i = 0; i < STALKS; i++) {
        const double up = solids_random(s, 0.13, 1);
        const double turns = solids_random(s, 0, 1);
        const Vec3 tip = vec3_round(turns + solids_random(s, -0.012, 0.012),
                                    haystack_radius(up - 0.13) + 0.03, up - 0.13);
        solids_cone(s, some_straw(s), vec3_round(turns, haystack_radius(up), up), tip, 0.016,
                    0.007);
    }
    solids_rod(s, WALNUT, XYZ(0, 0, 0.95), XYZ(0.015, 0, 1.2), 0.022);
    solids_cutout(s, HOLLOW, XYZ(0, 0.6, 0.02), 0.01,
                  CONTOUR({-0.19, 0.03}, {0, 0}, {0.19, 0.03}, {0.19, 0.2}, {0.12, 0.35}, {0, 0.4},
                          {-0.12, 0.35}, {-0.19, 0.2}));
    for (int i = 0; i <= 22; i++) {
        const Vec round = vec_polar(PI * i / 22, 1);
        const Vec3 root = {0.23 * round.x, 0.58, 0.06 + 0.41 * round.y};
        solids_cone(s, some_straw(s), root,
                    XYZ(0.8 * root.x + solids_random(s, -0.02, 0.02), 0.62, 0.9 * root.z - 0.03),
                    0.02, 0.006);
    }
}

static void bale(Solids *s) {
    solids_box(s, STRAW, XYZ(0, 0, 0), XYZ(0.76, 0.46, 0.25));
    for (int i = 0; i < 110; i++) {
        const double round = solids_random(s, -0.48, 0.48);
        const Vec3 from = {solids_random(s, -0.42, 0.26), real_clamp(round, -0.232, 0.232),
                           0.25 - real_max(fabs(round) - 0.232, 0)};
        solids_rod(
            s, some_straw(s), from,
            vec3_along(
                from, XYZ(0.16, solids_random(s, -0.02, 0.02), solids_random(s, -0.012, 0.012)), 1),
            0.008);
    }
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, LEATHER, XYZ(side * 0.19, 0, 0), XYZ(0.028, 0.49, 0.265));
    }
}

static void trough(Solids *s) {
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.38, 0, 0), XYZ(0.08, 0.43, 0.17));
    }
    part_tray(s, DRIFTWOOD, XYZ(0, 0, 0.04), XYZ(1.1, 0.39, 0.16), 0.055);
    solids_box(s, WATER, XYZ(0, 0, 0.05), XYZ(1.02, 0.31, 0.125));
}

// It is loaded high, and its wheels splay so that they show from any side.
static void cart(Solids *s) {
    solids_box(s, OAK_BOARDS, XYZ(0, -0.04, 0.12), XYZ(0.58, 1.04, 0.24));
    part_tray(s, WALNUT, XYZ(0, -0.04, 0.35), XYZ(0.62, 1.08, 0.04), 0.04);
    for (int side = -1; side <= 1; side += 2) {
        for (int axle = 0; axle < 2; axle++) {
            const double radius = axle ? 0.19 : 0.25;
            solids_enter(s, XYZ(side * 0.35, axle ? 0.33 : -0.3, radius), XYZ(0, side * 74, 0));
            part_wheel(s, DEAL, radius, 0.045, 8);
            solids_lathe(s, IRON, XYZ(0, 0, 0),
                         CONTOUR({radius + 0.004, -0.024}, {radius + 0.004, 0.024}));
            solids_leave(s);
        }
        solids_rod(s, OAK, XYZ(side * 0.17, 0.45, 0.16), XYZ(side * 0.19, 0.69, 0.02), 0.026);
    }
    part_crate(s, XYZ(0, -0.28, 0.36), XYZ(0.5, 0.5, 0.27), 0);
    solids_enter(s, XYZ(0, -0.28, 0.75), XYZ(0, 0, 90));
    part_cask(s, XYZ(0, 0, 0), 0.16, 0.44);
    solids_leave(s);
    part_sack(s, SACKING, XYZ(-0.12, 0.15, 0.36), 0.17, 0.4);
    part_sack(s, SACKING, XYZ(0.13, 0.3, 0.36), 0.17, 0.3);
}

static void woodpile(Solids *s) {
    for (int row = 0; row < 2; row++) {
        const int count = 7 - row;
        for (int i = 0; i < count; i++) {
            const double x = (i - (count - 1) / 2.0) * 0.156;
            const double z = 0.075 + 0.125 * row;
            const double radius = solids_random(s, 0.07, 0.08);
            const double back = solids_random(s, 0.18, 0.25);
            part_log(s, XYZ(x, -back, z), XYZ(x, solids_random(s, 0.2, 0.25), z), radius);
        }
    }
    solids_rod(s, DEAL, XYZ(-0.22, 0.06, 0.29), XYZ(0.2, -0.06, 0.29), 0.018);
    solids_box(s, STEEL, XYZ(0.18, -0.01, 0.285), XYZ(0.09, 0.16, 0.03));
}

static void beehive(Solids *s) {
    solids_drum(s, WALNUT, XYZ(0, 0, 0), 0.24, 0.045);
    for (int i = 0; i < 7; i++) {
        const double up = i / 6.3;
        solids_ring(s, finish_of(GRAIN_CLOTH, colour_scale(STRAW.colour, i % 2 ? 0.88 : 1.05)),
                    XYZ(0, 0, 0.07 + 0.3 * up), 0.18 * sqrt(1 - up * up), 0.034);
    }
    solids_ball(s, STRAW, XYZ(0, 0, 0.37), 0.05);
    solids_egg(s, WALNUT, XYZ(0, 0.2, 0.07), XYZ(0.04, 0.022, 0.035));
    for (int i = 0; i < 3; i++) {
        const Vec3 at = vec3_round(0.05 + 0.2 * i, 0.23, 0.2 + 0.1 * (i % 2));
        solids_egg(s, CHEESE, at, XYZ(0.026, 0.015, 0.013));
        solids_egg(s, IRON, at, XYZ(0.008, 0.018, 0.016));
    }
}

static void dove(Solids *s, Vec3 base, double degrees) {
    solids_enter(s, base, XYZ(0, 0, degrees));
    solids_egg(s, LINEN, XYZ(0, 0, 0.04), XYZ(0.065, 0.04, 0.036));
    solids_ball(s, LINEN, XYZ(0.05, 0, 0.095), 0.03);
    solids_cone(s, STONE, XYZ(-0.03, 0, 0.045), XYZ(-0.125, 0, 0.06), 0.028, 0.012);
    solids_cone(s, PUMPKIN, XYZ(0.07, 0, 0.095), XYZ(0.11, 0, 0.088), 0.012, 0.002);
    solids_leave(s);
}

static void nest_boxes(Solids *s) {
    static const Finish HOLE = {GRAIN_PLAIN, .colour = {74, 54, 44}};
    solids_box(s, DEAL_BOARDS, XYZ(0, -0.04, 0), XYZ(0.96, 0.29, 0.82));
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.03, 0.82), XYZ(1, 0.32, 0.04));
    for (int row = 0; row < 3; row++) {
        const double z = 0.06 + 0.25 * row;
        solids_box(s, OAK, XYZ(0, 0.14, z), XYZ(0.98, 0.1, 0.025));
        for (int i = 0; i < 4; i++) {
            const Vec3 sill = {(i - 1.5) * 0.23, 0.105, z + 0.025};
            solids_cutout(s, HOLE, XYZ(sill.x, -0.04, sill.z), 0.3,
                          CONTOUR({-0.06, 0}, {0.06, 0}, {0.06, 0.1}, {0.03, 0.145}, {-0.03, 0.145},
                                  {-0.06, 0.1}));
            if ((i + 2 * row) % 3 == 0) {
                dove(s, XYZ(sill.x, 0.16, sill.z), i % 2 * 180);
            }
        }
    }
    dove(s, XYZ(-0.25, -0.02, 0.86), 10);
    dove(s, XYZ(0.2, -0.05, 0.86), 160);
}

const PropModel FARM_MODELS[] = {
    {"haystack", haystack, .symmetry = EVERY_WAY},  {"bale", bale, .symmetry = HALF_TURN},
    {"trough", trough, .symmetry = HALF_TURN},      {"cart", cart, .symmetry = ANY_WAY},
    {"woodpile", woodpile, .symmetry = HALF_TURN},  {"beehive", beehive, .symmetry = EVERY_WAY},
    {"nest-boxes", nest_boxes, ANY_WAY, .lean = 1}, {.name = NULL},
};
