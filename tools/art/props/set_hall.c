// The furniture of a great hall and its library.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

// Its cloth runs the whole way, so that several make one long table.
static void feast_table(Solids *s) {
    part_table(s, WALNUT_BOARDS, WALNUT, XYZ(1.2, 0.68, 0.255));
    solids_box(s, OCHRE, XYZ(0, 0, 0.17), XYZ(1.205, 0.27, 0.088));
    solids_box(s, CRIMSON, XYZ(0, 0, 0.15), XYZ(1.21, 0.22, 0.11));
    for (int side = -1; side <= 1; side += 2) {
        for (int i = -1; i <= 1; i += 2) {
            part_plate(s, LINEN, XYZ(i * 0.3, side * 0.23, 0.26), 0.088);
        }
        part_mug(s, XYZ(side * 0.08, side * 0.24, 0.26));
    }
    part_plate(s, PEWTER, XYZ(-0.32, 0, 0.26), 0.125);
    solids_egg(s, BREAD, XYZ(-0.34, 0, 0.3), XYZ(0.11, 0.075, 0.06));
    for (int side = -1; side <= 1; side += 2) {
        solids_cone(s, BREAD, XYZ(-0.32, side * 0.06, 0.31), XYZ(-0.2, side * 0.05, 0.35), 0.04,
                    0.014);
        solids_ball(s, LINEN, XYZ(-0.19, side * 0.05, 0.355), 0.02);
    }
    part_basket(s, CABBAGE, XYZ(0.36, 0, 0.26), 0.11, 0.03);
}

static void throne(Solids *s) {
    static const Finish GILT = {GRAIN_WOOD, .colour = {186, 144, 72}};
    const Contour back = CONTOUR({-0.26, 0}, {0.26, 0}, {0.26, 0.62}, {0.12, 0.7}, {0, 0.86},
                                 {-0.12, 0.7}, {-0.26, 0.62});
    solids_box(s, STONE, XYZ(0, 0, 0), XYZ(0.7, 0.65, 0.06));
    solids_box(s, WALNUT, XYZ(0, -0.02, 0.06), XYZ(0.56, 0.5, 0.17));
    solids_box(s, CRIMSON, XYZ(0, 0.02, 0.17), XYZ(0.44, 0.44, 0.1));
    solids_cutout(s, GILT, XYZ(0, -0.23, 0.15), 0.08, back);
    solids_enter(s, XYZ(0, -0.23, 0.22), UNTURNED);
    solids_stretch(s, XYZ(0.74, 1, 0.8));
    solids_cutout(s, CRIMSON, XYZ(0, 0, 0), 0.1, back);
    solids_leave(s);
    solids_cutout(s, GILT, XYZ(0, -0.23, 0.58), 0.11,
                  CONTOUR({-0.08, 0}, {0.08, 0}, {0.1, 0.13}, {0.04, 0.07}, {0, 0.15},
                          {-0.04, 0.07}, {-0.1, 0.13}));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.27, -0.01, 0.06), XYZ(0.07, 0.48, 0.3));
        solids_box(s, GILT, XYZ(side * 0.27, 0, 0.36), XYZ(0.09, 0.5, 0.035));
        solids_ball(s, GILT, XYZ(side * 0.27, 0.23, 0.4), 0.055);
        solids_drum(s, GILT, XYZ(side * 0.28, -0.23, 0.06), 0.042, 0.8);
        solids_ball(s, GILT, XYZ(side * 0.28, -0.23, 0.89), 0.055);
    }
}

static Finish some_binding(Solids *s) {
    const Finish bindings[] = {CRIMSON, BLUE, GREEN, OCHRE, CLAY, CANVAS};
    return bindings[rng_between(&s->rng, 0, COUNT_OF(bindings) - 1)];
}

static void book_pile(Solids *s, Vec3 base, int count) {
    for (int i = 0; i < count; i++) {
        solids_enter(s, XYZ(base.x, base.y, base.z + 0.04 * i),
                     XYZ(0, 0, solids_random(s, -25, 25)));
        solids_box(s, PAPER, XYZ(0, 0, 0), XYZ(0.19, 0.135, 0.03));
        solids_box(s, some_binding(s), XYZ(0, 0, 0.028), XYZ(0.205, 0.15, 0.012));
        solids_leave(s);
    }
}

static void row_of_books(Solids *s, double y, double z, double depth) {
    double x = -0.5;
    while (x < 0.43) {
        const double width = solids_random(s, 0.06, 0.09);
        const double height = solids_random(s, 0.15, 0.21);
        solids_box(s, some_binding(s), XYZ(x + width / 2, y, z), XYZ(width - 0.008, depth, height));
        solids_box(s, CHEESE, XYZ(x + width / 2, y, z + 0.62 * height),
                   XYZ(width - 0.026, depth + 0.006, 0.018));
        x += width;
    }
}

// Its shelves step back and are open behind, so that books show from any side.
static void bookcase(Solids *s) {
    solids_box(s, WALNUT, XYZ(0, -0.1, 0), XYZ(1.08, 0.06, 0.87));
    solids_box(s, WALNUT, XYZ(0, -0.095, 0.86), XYZ(1.15, 0.23, 0.045));
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(side * 0.54, 0, 0), XYZ(0, 0, 90));
        solids_cutout(s, WALNUT, XYZ(0, 0, 0), 0.06,
                      CONTOUR({-0.21, 0}, {0.21, 0}, {0.21, 0.1}, {0.02, 0.86}, {-0.21, 0.86}));
        solids_leave(s);
    }
    for (int shelf = 0; shelf < 3; shelf++) {
        const double z = 0.02 + 0.275 * shelf;
        const double depth = 0.42 - 0.065 * shelf;
        solids_box(s, WALNUT, XYZ(0, depth / 2 - 0.21, z), XYZ(1.03, depth, 0.04));
        row_of_books(s, depth / 2 - 0.21, z + 0.04, depth - 0.03);
    }
}

static void desk(Solids *s) {
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, WALNUT, XYZ(side * 0.34, 0, 0), XYZ(0.28, 0.5, 0.24));
        for (int i = 0; i < 4; i++) {
            const Vec3 drawer = {side * 0.34, i < 2 ? 0.25 : -0.25, 0.025 + 0.105 * (i % 2)};
            solids_box(s, OAK, drawer, XYZ(0.22, 0.02, 0.085));
            solids_ball(s, IRON, XYZ(drawer.x, drawer.y * 1.06, drawer.z + 0.045), 0.016);
        }
    }
    solids_box(s, WALNUT, XYZ(0, 0, 0), XYZ(0.42, 0.32, 0.24));
    solids_box(s, WALNUT, XYZ(0, 0, 0.24), XYZ(1, 0.55, 0.038));
    solids_box(s, GREEN, XYZ(0, 0, 0.24), XYZ(0.86, 0.42, 0.04));
    part_open_book(s, XYZ(-0.24, 0.06, 0.28), 0.3);
    book_pile(s, XYZ(0.33, -0.1, 0.28), 2);
    solids_rod(s, PAPER, XYZ(0.18, 0.17, 0.3), XYZ(0.42, 0.12, 0.3), 0.026);
    solids_drum(s, IRON, XYZ(0.02, -0.13, 0.28), 0.036, 0.045);
    solids_cone(s, LINEN, XYZ(0.02, -0.13, 0.32), XYZ(0.09, -0.15, 0.42), 0.005, 0.024);
    solids_cone(s, LINEN, XYZ(0.09, -0.15, 0.42), XYZ(0.14, -0.16, 0.47), 0.024, 0.004);
}

// It is all steel and on a plinth, so that it is not taken for a guard.
static void armour(Solids *s) {
    solids_drum(s, WALNUT, XYZ(0, 0, 0), 0.25, 0.1);
    solids_drum(s, OAK, XYZ(0, 0, 0.1), 0.22, 0.03);
    for (int side = -1; side <= 1; side += 2) {
        solids_egg(s, STEEL, XYZ(side * 0.085, 0.04, 0.15), XYZ(0.05, 0.085, 0.035));
        solids_cone(s, STEEL, XYZ(side * 0.085, 0, 0.15), XYZ(side * 0.07, 0, 0.5), 0.045, 0.068);
        solids_ball(s, PEWTER, XYZ(side * 0.08, 0.035, 0.32), 0.048);
        solids_egg(s, STEEL, XYZ(side * 0.165, 0, 0.77), XYZ(0.08, 0.07, 0.05));
        solids_rod(s, PEWTER, XYZ(side * 0.18, 0, 0.76), XYZ(side * 0.2, 0.04, 0.62), 0.042);
        solids_rod(s, STEEL, XYZ(side * 0.2, 0.04, 0.62), XYZ(side * 0.03, 0.16, 0.6), 0.038);
    }
    solids_enter(s, XYZ(0, 0, 0), UNTURNED);
    solids_stretch(s, XYZ(1, 0.7, 1));
    solids_lathe(s, STEEL, XYZ(0, 0, 0.44),
                 CONTOUR({0.16, 0}, {0.105, 0.12}, {0.145, 0.22}, {0.14, 0.31}, {0.06, 0.37}));
    solids_leave(s);
    solids_lathe(s, STEEL, XYZ(0, 0, 0.82),
                 CONTOUR({0.08, 0}, {0.088, 0.1}, {0.06, 0.15}, {0, 0.17}));
    solids_box(s, finish_of(GRAIN_PLAIN, (Colour){30, 30, 40}), XYZ(0, 0.065, 0.895),
               XYZ(0.125, 0.05, 0.02));
    solids_cutout(s, MARBLE, XYZ(0, 0.19, 0.13), 0.016,
                  CONTOUR({0, 0}, {0.026, 0.06}, {0.03, 0.4}, {-0.03, 0.4}, {-0.026, 0.06}));
    solids_box(s, COPPER, XYZ(0, 0.19, 0.52), XYZ(0.19, 0.03, 0.028));
}

static void planter(Solids *s) {
    static const Colour LEAF_COLOURS[SEASON_COUNT] = {[SEASON_SUMMER] = {72, 128, 70},
                                                      [SEASON_AUTUMN] = {176, 112, 48},
                                                      [SEASON_WINTER] = {48, 92, 72},
                                                      [SEASON_SPRING] = {112, 166, 84}};
    static const Colour BLOOMS[SEASON_COUNT] = {[SEASON_SUMMER] = {236, 120, 160},
                                                [SEASON_AUTUMN] = {160, 50, 44},
                                                [SEASON_WINTER] = {214, 48, 48},
                                                [SEASON_SPRING] = {246, 240, 236}};
    solids_lathe(s, CLAY, XYZ(0, 0, 0),
                 CONTOUR({0.235, 0}, {0.265, 0.17}, {0.285, 0.17}, {0.285, 0.215}, {0.24, 0.215},
                         {0.23, 0.18}));
    solids_drum(s, SOIL, XYZ(0, 0, 0.18), 0.24, 0.01);
    for (int i = 0; i < 30; i++) {
        const double out = sqrt(i / 30.0);
        const Vec3 at = vec3_round(i * 0.382, 0.185 * out, 0.31 - 0.09 * out * out);
        solids_ball(s, finish_of(GRAIN_LEAVES, LEAF_COLOURS[s->season]), at, 0.055);
        if (i % 2 == 0) {
            solids_ball(s, finish_of(GRAIN_PLAIN, BLOOMS[s->season]),
                        XYZ(at.x, at.y + 0.01, at.z + 0.04),
                        s->season == SEASON_WINTER ? 0.018 : 0.03);
        }
    }
}

const PropModel HALL_MODELS[] = {
    {"feast-table", feast_table, .symmetry = HALF_TURN},
    {"throne", throne, ANY_WAY, .lean = 1.2},
    {"bookcase", bookcase, ANY_WAY, .lean = 0.6},
    {"desk", desk, .symmetry = HALF_TURN},
    {"armour", armour, .symmetry = ANY_WAY},
    {"planter", planter, EVERY_WAY, .is_seasonal = true},
    {.name = NULL},
};
