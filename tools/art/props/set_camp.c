// What soldiers keep in a camp or a guardroom.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

// The tent's plan is between a circle and its footprint.
static Vec3 on_tent(double turns, double share, double z) {
    const Vec round = vec_polar(2 * PI * turns, 1);
    const double reach = share / pow(pow(fabs(round.x), 4) + pow(fabs(round.y), 4), 0.25);
    return XYZ(0.45 * reach * round.x, 0.525 * reach * round.y, z);
}

static void tent_panel(Solids *s, Finish cloth, double from, double to) {
    // Shares of its width, and heights, from the ground to the peak.
    static const Vec PROFILE[] = {{1, 0},       {0.9, 0.42},  {0.96, 0.42},
                                  {0.62, 0.62}, {0.28, 0.87}, {0, 1.15}};
    for (int i = 0; i + 1 < COUNT_OF(PROFILE); i++) {
        const Vec low = PROFILE[i];
        const Vec high = PROFILE[i + 1];
        solids_quad(s, cloth,
                    (Vec3[]){on_tent(from, low.x, low.y), on_tent(to, low.x, low.y),
                             on_tent(to, high.x, high.y), on_tent(from, high.x, high.y)});
    }
    const Vec3 hem = on_tent((from + to) / 2, 0.97, 0.31);
    solids_quad(s, GREEN, (Vec3[]){on_tent(from, 0.97, 0.43), on_tent(to, 0.97, 0.43), hem, hem});
}

// It is laced shut, since nobody can hide in it.
static void tent(Solids *s) {
    enum { PANELS = 20 };
    for (int i = 0; i < PANELS; i++) {
        tent_panel(s, i % 2 ? CRIMSON : LINEN, (i - 0.5) / PANELS, (i + 0.5) / PANELS);
    }
    for (int end = 0; end < 2; end++) {
        solids_enter(s, XYZ(0, end ? -0.53 : 0.53, 0), XYZ(6, 0, 180 * end));
        solids_cutout(s, OCHRE, XYZ(0, 0, 0), 0.01,
                      CONTOUR({-0.17, 0}, {0.17, 0}, {0.05, 0.33}, {-0.05, 0.33}));
        solids_box(s, LEATHER, XYZ(0, 0.004, 0), XYZ(0.016, 0.01, 0.33));
        for (int i = 0; i < 3; i++) {
            solids_box(s, LEATHER, XYZ(0, 0.004, 0.06 + 0.08 * i), XYZ(0.08, 0.012, 0.016));
        }
        solids_leave(s);
    }
    solids_rod(s, WALNUT, XYZ(0, 0, 1.1), XYZ(0, 0, 1.36), 0.016);
    solids_enter(s, XYZ(0, 0, 1.24), XYZ(0, 0, 25));
    solids_cutout(s, OCHRE, XYZ(0, 0, 0), 0.012, CONTOUR({0, 0}, {0.24, 0.06}, {0, 0.12}));
    solids_leave(s);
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
        solids_rod(s, CANVAS, XYZ(x, 0, 0), XYZ(x, 0, 0.76), 0.018);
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
    solids_enter(s, XYZ(0, -0.17, 0.42), XYZ(0, 0, 180));
    part_shield(s, CRIMSON, XYZ(-0.23, 0, 0), 0.34);
    part_shield(s, BLUE, XYZ(0.23, 0, 0), 0.34);
    solids_leave(s);
}

static void target(Solids *s) {
    const Finish rings[] = {LINEN, BLUE, LINEN, CRIMSON, OCHRE};
    for (int side = -1; side <= 1; side += 2) {
        solids_rod(s, OAK, XYZ(side * 0.3, 0.17, 0), XYZ(side * 0.1, -0.12, 0.82), 0.03);
        solids_rod(s, OAK, XYZ(side * 0.3, -0.18, 0), XYZ(side * 0.1, -0.12, 0.7), 0.028);
    }
    part_tray(s, OAK, XYZ(0, 0, 0), XYZ(0.66, 0.38, 0.035), 0.04);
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

static Vec3 banner_field(const Solids *s, Vec uv) {
    return on_banner(s, (uv.y - 0.5) * 0.62, uv.x * (0.97 - 0.28 * fabs(uv.y - 0.5)));
}

// A crown, with three points.
static Vec3 banner_device(const Solids *s, Vec uv) {
    const double top = 0.27 + 0.14 * (1 - fabs(fabs(4 * uv.y - 2) - 1));
    return vec3_along(on_banner(s, (uv.y - 0.5) * 0.32, real_mix(top, 0.54, uv.x)),
                      XYZ(0, 0.012, 0), 1);
}

static void banner(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(0.68, 0.3, 0.06));
    solids_rod(s, WALNUT, XYZ(0, 0, 0), XYZ(0, 0, 1.17), 0.026);
    solids_cone(s, STEEL, XYZ(0, 0, 1.16), XYZ(0, 0, 1.3), 0.04, 0.004);
    solids_rod(s, OAK, XYZ(-0.36, 0.05, 1.09), XYZ(0.36, 0.05, 1.09), 0.024);
    for (int i = 0; i < 8; i++) {
        const double from = i / 8.0;
        const double to = (i + 1) / 8.0;
        solids_rod(s, OCHRE, banner_field(s, (Vec){from, 0}), banner_field(s, (Vec){to, 0}), 0.018);
        solids_rod(s, OCHRE, banner_field(s, (Vec){from, 1}), banner_field(s, (Vec){to, 1}), 0.018);
        solids_rod(s, OCHRE, banner_field(s, (Vec){1, from}), banner_field(s, (Vec){1, to}), 0.018);
    }
    solids_sheet(s, BLUE, banner_field);
    solids_sheet(s, LINEN, banner_device);
}

const PropModel CAMP_MODELS[] = {
    {"tent", tent, .symmetry = HALF_TURN},
    {"weapon-rack", weapon_rack, ANY_WAY, .lean = 1},
    {"target", target, ANY_WAY, .lean = 0.4, .twist = 20},
    {"banner", banner, ANY_WAY, .lean = 0.6, .twist = 20, .frames = 4},
    {.name = NULL},
};
