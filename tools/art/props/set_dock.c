// What lies about a dock.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

// `uv` runs from the stern to the bow, and from one gunwale under the keel to the other.
static Vec3 hull(const Solids *s, Vec uv) {
    (void)s;
    const double from_waist = uv.x < 0.4 ? (0.4 - uv.x) / 0.7 : (uv.x - 0.4) / 0.66;
    const double beam = 0.28 * (1 - pow(from_waist, 3.4));
    const double sheer = 0.17 + 0.06 * from_waist * from_waist;
    const Vec round = vec_polar(PI * uv.y, 1);
    return XYZ(beam * copysign(pow(fabs(round.x), 0.6), round.x), (uv.x - 0.5) * 1.25,
               sheer * (1 - 0.95 * pow(fabs(round.y), 0.8)));
}

static void boat(Solids *s) {
    enum { PIECES = 12 };
    solids_sheet(s, OAK_BOARDS, hull);
    for (int i = 0; i < 2 * PIECES; i++) {
        const double side = i < PIECES ? 0 : 1;
        solids_rod(s, BLUE, hull(s, (Vec){(double)(i % PIECES) / PIECES, side}),
                   hull(s, (Vec){(i % PIECES + 1.0) / PIECES, side}), 0.026);
    }
    solids_egg(s, BLUE, XYZ(0, 0.62, 0.19), XYZ(0.1, 0.09, 0.04));
    solids_cutout(
        s, BLUE, XYZ(0, -0.615, 0), 0.04,
        CONTOUR({-0.24, 0.21}, {-0.2, 0.07}, {-0.1, 0}, {0.1, 0}, {0.2, 0.07}, {0.24, 0.21}));
    solids_box(s, DEAL, XYZ(0, -0.5, 0.13), XYZ(0.45, 0.16, 0.025));
    solids_box(s, DEAL, XYZ(0, -0.08, 0.13), XYZ(0.52, 0.12, 0.025));
    solids_box(s, DEAL, XYZ(0, 0.27, 0.14), XYZ(0.42, 0.1, 0.025));
    for (int side = -1; side <= 1; side += 2) {
        solids_rod(s, CANVAS, XYZ(side * 0.06, 0.36, 0.19), XYZ(side * 0.13, -0.3, 0.18), 0.014);
        solids_egg(s, ROPE, XYZ(side * 0.225, 0.49, 0.09), XYZ(0.04, 0.06, 0.06));
        solids_egg(s, ROPE, XYZ(side * 0.265, -0.48, 0.09), XYZ(0.035, 0.06, 0.06));
        solids_egg(s, CANVAS, XYZ(side * 0.138, -0.38, 0.18), XYZ(0.04, 0.13, 0.012));
    }
}

static void bollard(Solids *s) {
    solids_lathe(
        s, IRON, XYZ(0, 0, 0),
        CONTOUR({0.11, 0}, {0.09, 0.19}, {0.14, 0.2}, {0.13, 0.235}, {0.08, 0.255}, {0, 0.26}));
    for (int i = 0; i < 3; i++) {
        solids_ring(s, CANVAS, XYZ(0, 0, 0.022 + 0.045 * i), 0.135 - 0.008 * i, 0.022);
    }
    solids_rod(s, CANVAS, XYZ(0.1, 0.08, 0.08), XYZ(0.2, 0.15, 0.01), 0.02);
}

static void crates(Solids *s) {
    part_crate(s, XYZ(-0.22, 0, 0), XYZ(0.5, 0.74, 0.42), 0);
    part_crate(s, XYZ(0.26, -0.18, 0), XYZ(0.43, 0.38, 0.42), 0);
    part_crate(s, XYZ(0.26, 0.195, 0), XYZ(0.43, 0.35, 0.3), 0);
    part_crate(s, XYZ(-0.03, -0.07, 0.42), XYZ(0.6, 0.46, 0.4), 7);
}

static void fish_rack(Solids *s) {
    static const Finish SAILCLOTH = {GRAIN_BOARDS, .colour = {88, 74, 62}};
    for (int side = -1; side <= 1; side += 2) {
        for (int lean = -1; lean <= 1; lean += 2) {
            solids_rod(s, DRIFTWOOD, XYZ(side * 0.51, lean * 0.2, 0),
                       XYZ(side * 0.51, lean * -0.03, 0.9), 0.032);
        }
        solids_enter(s, XYZ(0, side * 0.18, 0.02), XYZ(12, 0, side > 0 ? 0 : 180));
        solids_box(s, SAILCLOTH, XYZ(0, -0.02, 0), XYZ(0.98, 0.02, 0.78));
        for (int i = 0; i < 8; i++) {
            solids_enter(s, XYZ((i % 4 - 1.5) * 0.22, 0, i < 4 ? 0.21 : 0.58), XYZ(-90, 0, 0));
            solids_stretch(s, XYZ(1.7, 1.3, 1));
            part_fish(s, XYZ(0, 0, 0), 90);
            solids_leave(s);
        }
        solids_rod(s, DEAL, XYZ(-0.54, 0.02, 0.39), XYZ(0.54, 0.02, 0.39), 0.016);
        solids_leave(s);
    }
    solids_rod(s, DEAL, XYZ(-0.56, 0, 0.8), XYZ(0.56, 0, 0.8), 0.03);
}

const PropModel DOCK_MODELS[] = {
    {"boat", boat, .symmetry = ANY_WAY},
    {"bollard", bollard, .symmetry = EVERY_WAY},
    {"crates", crates, .symmetry = HALF_TURN},
    {"fish-rack", fish_rack, .symmetry = HALF_TURN},
    {.name = NULL},
};
