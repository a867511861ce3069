// What stands in a market or at a fair.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static const Finish RED_STRIPES = {GRAIN_STRIPES, {186, 56, 58}, .other = {232, 222, 200}};
static const Finish BLUE_STRIPES = {GRAIN_STRIPES, {66, 100, 170}, .other = {232, 222, 200}};

static void produce(Solids *s, Finish fruit, Vec3 base, double radius) {
    part_tray(s, DEAL, base, XYZ(0.35, 0.42, 0.045), 0.025);
    const int columns = (int)(0.16 / radius);
    const int rows = (int)(0.2 / radius);
    for (int i = 0; i < columns * rows; i++) {
        const int row = i / columns;
        const Vec3 offset = {((i % columns + 0.5) / columns - 0.5) * 0.3,
                             ((row + 0.5) / rows - 0.5) * 0.37, solids_random(s, 0.035, 0.06)};
        solids_ball(s, fruit, vec3_along(base, offset, 1), radius);
    }
}

static void stall(Solids *s) {
    solids_box(s, RED_STRIPES, XYZ(0, 0, 0.02), XYZ(1.17, 0.58, 0.21));
    solids_box(s, OAK, XYZ(0, 0, 0.23), XYZ(1.2, 0.6, 0.035));
    produce(s, APPLE, XYZ(-0.385, 0, 0.265), 0.046);
    produce(s, CABBAGE, XYZ(0, 0, 0.265), 0.066);
    produce(s, PUMPKIN, XYZ(0.385, 0, 0.265), 0.078);
}

static Vec3 awning(const Solids *s, Vec uv) {
    (void)s;
    const double scallop = 0.04 * fabs(cos((uv.y - 0.5) * 12 * PI));
    const double drop = real_max(uv.x - 0.85, 0) / 0.15 * (0.06 + scallop);
    const double out = real_min(uv.x / 0.85, 1);
    return XYZ((uv.y - 0.5) * 1.18, -0.36 + 0.56 * out, 0.93 - 0.12 * out * out - drop);
}

static void booth(Solids *s) {
    solids_box(s, BLUE_STRIPES, XYZ(0, -0.33, 0.02), XYZ(1.1, 0.02, 0.88));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, BLUE_STRIPES, XYZ(side * 0.54, -0.17, 0.02), XYZ(0.02, 0.34, 0.82));
        solids_box(s, WALNUT, XYZ(side * 0.54, 0.16, 0), XYZ(0.05, 0.05, 0.8));
    }
    solids_box(s, OAK_BOARDS, XYZ(0, 0.02, 0), XYZ(1.1, 0.64, 0.24));
    solids_box(s, DEAL, XYZ(0, 0.02, 0.24), XYZ(1.14, 0.68, 0.03));
    part_basket(s, APPLE, XYZ(-0.38, 0.22, 0.27), 0.12, 0.05);
    part_loaf(s, XYZ(-0.1, 0.27, 0.27), 15);
    part_loaf(s, XYZ(-0.08, 0.13, 0.27), -10);
    solids_drum(s, CHEESE, XYZ(0.16, 0.22, 0.27), 0.095, 0.07);
    part_jug(s, CLAY, XYZ(0.39, 0.24, 0.27), 0.18);
    solids_sheet(s, BLUE_STRIPES, awning);
}

static void crate(Solids *s) {
    part_crate(s, XYZ(0, 0, 0), XYZ(0.6, 0.6, 0.3), 0);
}

static void baskets(Solids *s) {
    part_basket(s, APPLE, XYZ(-0.18, -0.04, 0), 0.21, 0.17);
    part_basket(s, CABBAGE, XYZ(0.21, -0.09, 0), 0.17, 0.19);
    part_basket(s, PUMPKIN, XYZ(0.13, 0.15, 0), 0.125, 0.1);
    solids_ball(s, APPLE, XYZ(-0.3, 0.2, 0.03), 0.042);
    solids_ball(s, PUMPKIN, XYZ(0.32, 0.19, 0.03), 0.042);
}

// It has no roof, which would make it look tall.
static void well(Solids *s) {
    static const Finish DEEP = {GRAIN_WATER, .colour = {52, 106, 156}};
    solids_lathe(s, ASHLAR, XYZ(0, 0, 0),
                 CONTOUR({0.48, 0}, {0.48, 0.23}, {0.33, 0.23}, {0.33, 0}));
    solids_drum(s, DEEP, XYZ(0, 0, 0), 0.34, 0.07);
    for (int i = 0; i < 12; i++) {
        solids_enter(s, vec3_round(i / 12.0, 0.41, 0.22), XYZ(90, 0, 30 * i - 90));
        solids_cutout(s, STONE, XYZ(0, 0.025, 0), 0.05,
                      CONTOUR({-0.122, -0.08}, {0.122, -0.08}, {0.08, 0.09}, {-0.08, 0.09}));
        solids_leave(s);
    }
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.4, 0, 0.26), XYZ(0.07, 0.09, 0.19));
    }
    solids_rod(s, OAK, XYZ(-0.44, 0, 0.4), XYZ(0.48, 0, 0.4), 0.03);
    solids_rod(s, ROPE, XYZ(-0.12, 0, 0.4), XYZ(0.12, 0, 0.4), 0.046);
    solids_rod(s, ROPE, XYZ(0, 0.04, 0.4), XYZ(0, 0.04, 0.07), 0.012);
    solids_rod(s, IRON, XYZ(0.49, 0, 0.4), XYZ(0.49, 0.06, 0.31), 0.016);
    part_bucket(s, XYZ(-0.24, 0.32, 0.27));
}

// A point on a ribbon, a share of the way up.
static Vec3 on_ribbon(double turns, double up) {
    return vec3_round(turns + 0.35 * up, real_mix(0.21, 0.06, up), real_mix(0.06, 1.08, up));
}

static void maypole(Solids *s) {
    enum { RIBBONS = 12, PIECES = 6 };
    static const Colour COLOURS[] = {
        {250, 70, 76}, {270, 262, 246}, {90, 150, 256}, {266, 222, 110}};
    solids_drum(s, STONE, XYZ(0, 0, 0), 0.25, 0.06);
    solids_lathe(s, LINEN, XYZ(0, 0, 0), CONTOUR({0.19, 0.06}, {0.045, 1.1}, {0.03, 1.4}));
    for (int i = 0; i < RIBBONS; i++) {
        const Finish ribbon = finish_of(GRAIN_PLAIN, COLOURS[i % COUNT_OF(COLOURS)]);
        const double from = (double)i / RIBBONS;
        const double to = (i + 1.0) / RIBBONS;
        for (int j = 0; j < PIECES; j++) {
            const double low = (double)j / PIECES;
            const double high = (j + 1.0) / PIECES;
            solids_quad(s, ribbon,
                        (Vec3[]){on_ribbon(from, low), on_ribbon(to, low), on_ribbon(to, high),
                                 on_ribbon(from, high)});
        }
    }
    solids_enter(s, XYZ(0, 0, 1.1), UNTURNED);
    solids_stretch(s, XYZ(1, 0.5, 1));
    solids_ring(s, LEAVES, XYZ(0, 0, 0), 0.22, 0.05);
    for (int i = 0; i < 10; i++) {
        solids_ball(s, i % 2 ? LINEN : APPLE, vec3_round(i / 10.0, 0.24, 0.04), 0.04);
    }
    solids_leave(s);
    solids_ball(s, CRIMSON, XYZ(0, 0, 1.4), 0.055);
}

const PropModel MARKET_MODELS[] = {
    {"stall", stall, .symmetry = HALF_TURN},
    {"booth", booth, ANY_WAY, .lean = 0.4},
    {"crate", crate, .symmetry = QUARTER_TURN},
    {"baskets", baskets, .symmetry = HALF_TURN},
    {"well", well, .symmetry = EVERY_WAY},
    {"maypole", maypole, .symmetry = EVERY_WAY},
    {.name = NULL},
};
