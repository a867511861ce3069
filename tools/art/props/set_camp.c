// What soldiers keep in a camp or a guardroom.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

#define RIDGE 0.76

// `uv` runs over the ridge, and from back to front.
static Vec3 tent_cloth(const Solids *s, Vec uv) {
    (void)s;
    const double down = fabs(2 * uv.x - 1);
    const double sag = 0.05 * sin(PI * uv.y) * (1 - down) + 0.05 * sin(PI * down);
    return XYZ((2 * uv.x - 1) * 0.45, (uv.y - 0.5) * 1.02, RIDGE * (1 - down) - sag + 0.02 * down);
}

// It is laced shut, since nobody can hide in it.
static void tent(Solids *s) {
    static const Finish STRIPED = {GRAIN_STRIPES, {226, 214, 184}, .other = {196, 180, 146}};
    solids_sheet(s, STRIPED, tent_cloth);
    for (int end = -1; end <= 1; end += 2) {
        const double y = end * 0.5;
        solids_cutout(s, CANVAS, XYZ(0, y - end * 0.015, 0), 0.01,
                      CONTOUR({-0.44, 0}, {0.44, 0}, {0.2, 0.35}, {0, RIDGE - 0.02}, {-0.2, 0.35}));
        solids_cutout(s, CRIMSON, XYZ(0, y - end * 0.008, 0), 0.01,
                      CONTOUR({-0.17, 0}, {0.17, 0}, {0, 0.6}));
        solids_rod(s, WALNUT, XYZ(0, y, 0), XYZ(0, y, RIDGE + 0.12), 0.016);
        solids_ball(s, CRIMSON, XYZ(0, y, RIDGE + 0.13), 0.034);
        for (int i = 0; i < 4; i++) {
            solids_box(s, LINEN, XYZ(0, y + end * 0.015, 0.08 + 0.1 * i), XYZ(0.09, 0.01, 0.016));
        }
        for (int i = 0; i < 8; i++) {
            solids_rod(s, CRIMSON, tent_cloth(s, (Vec){i / 8.0, end > 0}),
                       tent_cloth(s, (Vec){(i + 1) / 8.0, end > 0}), 0.02);
        }
        for (int i = -1; i <= 1; i++) {
            solids_rod(s, WALNUT, XYZ(end * 0.45, i * 0.42, 0), XYZ(end * 0.49, i * 0.42, 0.09),
                       0.018);
        }
    }
}

static void sword(Solids *s, Vec3 tip) {
    solids_cutout(s, STEEL, tip, 0.016,
                  CONTOUR({0, 0}, {0.03, 0.07}, {0.034, 0.44}, {-0.034, 0.44}, {-0.03, 0.07}));
    solids_box(s, COPPER, XYZ(tip.x, tip.y, tip.z + 0.44), XYZ(0.17, 0.03, 0.028));
    solids_drum(s, LEATHER, XYZ(tip.x, tip.y, tip.z + 0.46), 0.018, 0.1);
    solids_ball(s, COPPER, XYZ(tip.x, tip.y, tip.z + 0.57), 0.028);
}

static void weapon_rack(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(1.1, 0.38, 0.08));
    solids_box(s, WALNUT_BOARDS, XYZ(0, -0.12, 0.08), XYZ(1.02, 0.06, 0.66));
    solids_box(s, OAK, XYZ(0, -0.11, 0.72), XYZ(1.1, 0.13, 0.05));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, OAK, XYZ(side * 0.515, -0.1, 0), XYZ(0.07, 0.15, 0.74));
    }
    solids_enter(s, XYZ(0, 0.11, 0.08), XYZ(10, 0, 0));
    for (int i = 0; i < 3; i++) {
        const double x = -0.41 + 0.12 * i;
        solids_rod(s, DEAL, XYZ(x, 0, 0), XYZ(x, 0, 0.76), 0.016);
        solids_cutout(s, STEEL, XYZ(x, 0, 0.72), 0.02,
                      CONTOUR({0, 0}, {0.042, 0.07}, {0, 0.23}, {-0.042, 0.07}));
    }
    sword(s, XYZ(0, 0, 0.02));
    solids_rod(s, DEAL, XYZ(0.24, -0.01, 0), XYZ(0.24, -0.01, 0.84), 0.016);
    solids_cutout(s, STEEL, XYZ(0.24, 0, 0.7), 0.024,
                  CONTOUR({-0.03, 0.02}, {0.1, -0.05}, {0.16, -0.09}, {0.19, 0.04}, {0.16, 0.16},
                          {0.1, 0.11}, {-0.03, 0.08}));
    part_shield(s, BLUE, XYZ(0.3, 0.04, 0.24), 0.32);
    solids_leave(s);
}

static void target(Solids *s) {
    const Finish rings[] = {LINEN, BLUE, LINEN, CRIMSON, OCHRE};
    for (int side = -1; side <= 1; side += 2) {
        solids_rod(s, OAK, XYZ(side * 0.3, 0.17, 0), XYZ(side * 0.1, -0.12, 0.82), 0.03);
        solids_rod(s, OAK, XYZ(side * 0.3, -0.18, 0), XYZ(side * 0.1, -0.12, 0.7), 0.028);
    }
    solids_enter(s, XYZ(0, 0.02, 0.42), XYZ(-71, 0, 0));
    solids_drum(s, STRAW, XYZ(0, 0, -0.02), 0.35, 0.1);
    for (int i = 0; i < COUNT_OF(rings); i++) {
        solids_drum(s, rings[i], XYZ(0, 0, 0.08), 0.3 - 0.06 * i, 0.003 * (i + 1));
    }
    for (int i = 0; i < 2; i++) {
        const Vec3 hit = vec3_round(0.1 + 0.45 * i, 0.08 + 0.07 * i, 0.08);
        const Vec3 nock = vec3_along(hit, XYZ(0.1, -0.02, 0.16), 1);
        solids_rod(s, WALNUT, hit, nock, 0.01);
        solids_ball(s, GREEN, nock, 0.026);
    }
    solids_leave(s);
}

// A point on the banner, which hangs from its bar and is stirred most at its hem.
static Vec3 on_banner(const Solids *s, double x, double down) {
    const double wave = sin(2 * PI * s->phase + 9 * x - 4 * down);
    return XYZ(x + 0.014 * down * sin(2 * PI * s->phase - 3 * down), 0.065 + 0.032 * down * wave,
               1.08 - down);
}

static Vec3 banner_border(const Solids *s, Vec uv) {
    return on_banner(s, (uv.y - 0.5) * 0.62, uv.x * (0.97 - 0.28 * fabs(uv.y - 0.5)));
}

static Vec3 banner_field(const Solids *s, Vec uv) {
    return vec3_along(on_banner(s, (uv.y - 0.5) * 0.53, uv.x * (0.92 - 0.24 * fabs(uv.y - 0.5))),
                      XYZ(0, 0.006, 0), 1);
}

// A crown, with three points.
static Vec3 banner_device(const Solids *s, Vec uv) {
    const double top = 0.27 + 0.14 * (1 - fabs(fabs(4 * uv.y - 2) - 1));
    return vec3_along(on_banner(s, (uv.y - 0.5) * 0.32, real_mix(top, 0.54, uv.x)),
                      XYZ(0, 0.012, 0), 1);
}

static void banner(Solids *s) {
    solids_box(s, DARK_STONE, XYZ(0, 0, 0), XYZ(0.68, 0.3, 0.08));
    solids_rod(s, WALNUT, XYZ(0, 0, 0), XYZ(0, 0, 1.17), 0.026);
    solids_cone(s, STEEL, XYZ(0, 0, 1.16), XYZ(0, 0, 1.3), 0.04, 0.004);
    solids_rod(s, OAK, XYZ(-0.36, 0.05, 1.09), XYZ(0.36, 0.05, 1.09), 0.024);
    solids_sheet(s, OCHRE, banner_border);
    solids_sheet(s, BLUE, banner_field);
    solids_sheet(s, LINEN, banner_device);
}

const PropModel CAMP_MODELS[] = {
    {"tent", tent, .symmetry = HALF_TURN},
    {"weapon-rack", weapon_rack, ANY_WAY, .lean = 1},
    {"target", target, ANY_WAY, .lean = 0.7},
    {"banner", banner, ANY_WAY, .lean = 1.1, .frames = 4},
    {.name = NULL},
};
