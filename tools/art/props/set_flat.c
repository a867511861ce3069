// Props that lie on the ground. Each is drawn once, from above, and turned by the game.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static void layer(Solids *s, Finish finish, Vec middle, Vec size, int level) {
    solids_box(s, finish, XYZ(middle.x, middle.y, 0), XYZ(size.x, size.y, 0.002 * level));
}

static void lozenge(Solids *s, Finish finish, Vec middle, Vec radii, int level) {
    solids_enter(s, XYZ(middle.x, middle.y, 0), XYZ(90, 0, 0));
    solids_cutout(s, finish, XYZ(0, 0, 0), 0.004 * level,
                  CONTOUR({-radii.x, 0}, {0, radii.y}, {radii.x, 0}, {0, -radii.y}));
    solids_leave(s);
}

static void fringe(Solids *s, double x, double depth) {
    const int count = (int)(depth / 0.045);
    for (int i = 0; i < count; i++) {
        layer(s, CANVAS, (Vec){x, ((i + 0.5) / count - 0.5) * depth},
              (Vec){solids_random(s, 0.08, 0.11), 0.02}, 1);
    }
}

// They are duller than furniture, so that a cone shows well on them.
static const Finish MADDER = {GRAIN_STONE, .colour = {128, 50, 54}};
static const Finish INDIGO = {GRAIN_STONE, .colour = {52, 62, 104}};
static const Finish WELD = {GRAIN_STONE, .colour = {178, 146, 100}};

static void rug(Solids *s) {
    const Vec middle = {0, 0};
    layer(s, WELD, middle, (Vec){1.84, 1.28}, 2);
    layer(s, INDIGO, middle, (Vec){1.78, 1.22}, 3);
    layer(s, WELD, middle, (Vec){1.5, 0.94}, 4);
    layer(s, MADDER, middle, (Vec){1.45, 0.89}, 5);
    const Finish rings[] = {WELD, INDIGO, MADDER, WELD};
    const double sizes[] = {1, 0.9, 0.52, 0.22};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        lozenge(s, rings[i], middle, vec_scale((Vec){0.54, 0.36}, sizes[i]), 6 + i);
    }
    for (int side = -1; side <= 1; side += 2) {
        fringe(s, side * 0.94, 1.24);
        for (int i = -5; i <= 5; i++) {
            lozenge(s, WELD, (Vec){i * 0.164, side * 0.54}, (Vec){0.04, 0.04}, 4);
        }
        for (int i = -2; i <= 2; i++) {
            lozenge(s, WELD, (Vec){side * 0.82, i * 0.18}, (Vec){0.04, 0.04}, 4);
        }
        lozenge(s, WELD, (Vec){side * 0.56, 0.3}, (Vec){0.09, 0.07}, 6);
        lozenge(s, WELD, (Vec){side * 0.56, -0.3}, (Vec){0.09, 0.07}, 6);
    }
}

// Its border runs the whole way, so that several can be laid end to end.
static void runner(Solids *s) {
    layer(s, MADDER, (Vec){0, 0}, (Vec){2.5, 0.78}, 1);
    for (int side = -1; side <= 1; side += 2) {
        layer(s, WELD, (Vec){0, side * 0.32}, (Vec){2.5, 0.05}, 2);
    }
    for (int i = 0; i < 4; i++) {
        const Vec middle = {(i - 1.5) * 0.6, 0};
        lozenge(s, WELD, middle, (Vec){0.22, 0.18}, 2);
        lozenge(s, INDIGO, middle, (Vec){0.17, 0.135}, 3);
        lozenge(s, WELD, middle, (Vec){0.05, 0.04}, 4);
    }
}

static void straw(Solids *s) {
    part_wisps(s, XYZ(0, 0, 0), 0.2, 0.56, 190);
    part_wisps(s, XYZ(0, 0, 0), 0, 0.4, 150);
}

static void flower(Solids *s, Vec3 at, Colour colour) {
    for (int i = 0; i < 5; i++) {
        solids_ball(s, finish_of(GRAIN_PLAIN, colour),
                    vec3_along(at, vec3_round(i / 5.0, 0.036, 0), 1), 0.03);
    }
    solids_ball(s, CHEESE, XYZ(at.x, at.y, at.z + 0.012), 0.014);
}

static void flowerbed(Solids *s) {
    static const Colour BLOOMS[SEASON_COUNT][3] = {
        [SEASON_SUMMER] = {{220, 70, 90}, {236, 150, 190}, {130, 130, 230}},
        [SEASON_AUTUMN] = {{250, 150, 50}, {180, 110, 230}, {220, 50, 60}},
        [SEASON_SPRING] = {{244, 240, 230}, {238, 220, 120}, {186, 150, 230}}};
    const Finish leaves =
        s->season == SEASON_AUTUMN ? finish_of(GRAIN_LEAVES, (Colour){84, 112, 52}) : LEAVES;
    layer(s, SOIL, (Vec){0, 0}, (Vec){1.32, 0.62}, 1);
    for (int i = 0; i < 13 * 7; i++) {
        const int row = i / 13;
        if (row % 6 == 0 || i % 13 % 12 == 0) {
            solids_egg(s, DARK_STONE, XYZ((i % 13 - 6) * 0.107, (row - 3) * 0.099, 0),
                       XYZ(solids_random(s, 0.042, 0.052), 0.042, 0.015));
        }
    }
    for (int i = 0; i < 6 * 3; i++) {
        const int row = i / 6;
        const Vec3 at = {(i % 6 - 2.5) * 0.195 + solids_random(s, -0.03, 0.03), (row - 1) * 0.16,
                         0};
        for (int j = 0; j < 5; j++) {
            const Vec3 out = vec3_round(j / 5.0 + i, 0.05, 0.01);
            if (s->season == SEASON_WINTER) {
                solids_rod(s, DRIFTWOOD, at, vec3_along(at, out, 1.3), 0.008);
            } else {
                solids_egg(s, leaves, vec3_along(at, out, 1), XYZ(0.04, 0.04, 0.012));
            }
        }
        if (s->season != SEASON_WINTER) {
            flower(s, XYZ(at.x, at.y + solids_random(s, -0.03, 0.03), 0.03),
                   BLOOMS[s->season][rng_between(&s->rng, 0, 2)]);
        }
    }
}

static void vegetables(Solids *s) {
    const double size = s->season == SEASON_SPRING ? 0.6 : 1;
    layer(s, SOIL, (Vec){0, 0}, (Vec){1.38, 0.68}, 1);
    for (int row = 0; row < 3; row++) {
        const double y = (row - 1) * 0.22;
        solids_egg(s, finish_of(GRAIN_LEAVES, (Colour){108, 80, 58}), XYZ(0, y, 0),
                   XYZ(0.69, 0.09, 0.015));
        for (int i = 0; i < 6; i++) {
            const Vec3 at = {(i - 2.5) * 0.22, y, 0.02};
            for (int j = 0; j < 6; j++) {
                solids_egg(s, LEAVES, vec3_along(at, vec3_round(j / 6.0, 0.052, 0), size),
                           XYZ(0.042 * size, 0.042 * size, 0.012));
            }
            const Finish heart = row != 1 && s->season == SEASON_AUTUMN ? PUMPKIN : CABBAGE;
            solids_egg(s, heart, at, XYZ(0.058 * size, 0.058 * size, 0.04));
        }
    }
}

static void bedroll(Solids *s) {
    static const Finish PLAID = {GRAIN_CHECKS, {70, 104, 84}, .other = {44, 62, 78}};
    layer(s, CANVAS, (Vec){0, 0}, (Vec){0.48, 1.08}, 3);
    layer(s, PLAID, (Vec){0, 0.16}, (Vec){0.44, 0.72}, 9);
    layer(s, GREEN, (Vec){0, -0.17}, (Vec){0.45, 0.11}, 14);
    solids_egg(s, LINEN, XYZ(0, -0.39, 0.01), XYZ(0.18, 0.105, 0.04));
}

static Vec3 net_knot(double column, double row) {
    return XYZ((column / 12 - 0.5) * (1.14 + 0.07 * sin(row * 0.9)),
               (row / 8 - 0.5) * (0.72 + 0.08 * sin(column * 0.8)) + 0.02 * sin(column), 0.01);
}

static void net(Solids *s) {
    for (int row = 0; row <= 8; row++) {
        for (int column = 0; column <= 12; column++) {
            const Vec3 knot = net_knot(column, row);
            for (int side = -1; side <= 1 && row < 8 && (row + column) % 2 == 0; side += 2) {
                solids_rod(s, CANVAS, knot, net_knot(int_clamp(column + side, 0, 12), row + 1),
                           0.008);
            }
            if (row % 8 == 0) {
                solids_rod(s, ROPE, knot, net_knot(int_min(column + 1, 12), row), 0.012);
            }
            if (row % 8 == 0 && column % 3 == 0) {
                solids_egg(s, CLAY, knot, XYZ(0.048, 0.034, 0.025));
            }
        }
    }
    part_fish(s, XYZ(-0.2, 0.05, 0.01), 25);
    part_fish(s, XYZ(0.22, -0.08, 0.01), 160);
}

static void rope(Solids *s) {
    enum { STEPS = 110 };
    Vec3 last = {0, 0, 0.01};
    for (int i = 1; i <= STEPS; i++) {
        const Vec3 next =
            vec3_round(i / 24.0, 0.03 + 0.0021 * i + 0.005 * int_max(i - 102, 0), 0.01);
        solids_rod(s, finish_of(GRAIN_PLAIN, colour_scale(ROPE.colour, i % 2 ? 0.95 : 0.8)), last,
                   next, 0.021);
        last = next;
    }
}

static void pelt(Solids *s) {
    static const Finish FUR = {GRAIN_STRAW, .colour = {72, 54, 46}};
    solids_enter(s, XYZ(0, 0, 0.005), XYZ(90, 0, 90));
    solids_cutout(s, FUR, XYZ(0, 0, 0), 0.01,
                  CONTOUR({0, -0.68}, {0.07, -0.53}, {0.2, -0.5}, {0.42, -0.64}, {0.52, -0.54},
                          {0.34, -0.26}, {0.3, -0.05}, {0.35, 0.1}, {0.53, 0.32}, {0.44, 0.43},
                          {0.2, 0.33}, {0.12, 0.45}, {-0.12, 0.45}, {-0.2, 0.33}, {-0.44, 0.43},
                          {-0.53, 0.32}, {-0.35, 0.1}, {-0.3, -0.05}, {-0.34, -0.26},
                          {-0.52, -0.54}, {-0.42, -0.64}, {-0.2, -0.5}, {-0.07, -0.53}));
    solids_leave(s);

    solids_egg(s, FUR, XYZ(0.47, 0, 0), XYZ(0.15, 0.14, 0.05));
    solids_egg(s, OCHRE, XYZ(0.6, 0, 0.01), XYZ(0.075, 0.06, 0.04));
    solids_ball(s, IRON, XYZ(0.655, 0, 0.04), 0.024);
    for (int side = -1; side <= 1; side += 2) {
        solids_ball(s, WALNUT, XYZ(0.4, side * 0.135, 0.02), 0.045);
        solids_ball(s, LINEN, XYZ(0.53, side * 0.06, 0.045), 0.014);
        for (int i = -1; i <= 1; i++) {
            solids_ball(s, LINEN, XYZ(0.385 + 0.04 * i, side * (0.495 - 0.033 * i), 0.01), 0.017);
            solids_ball(s, LINEN, XYZ(-0.6 - 0.035 * i, side * (0.48 - 0.035 * i), 0.01), 0.017);
        }
    }
}

const PropModel FLAT_MODELS[] = {
    {"rug", rug, .symmetry = EVERY_WAY},
    {"runner", runner, .symmetry = EVERY_WAY},
    {"straw", straw, .symmetry = EVERY_WAY},
    {"flowerbed", flowerbed, EVERY_WAY, .is_seasonal = true},
    {"vegetables", vegetables, EVERY_WAY, .is_seasonal = true},
    {"bedroll", bedroll, .symmetry = EVERY_WAY},
    {"net", net, .symmetry = EVERY_WAY},
    {"rope", rope, .symmetry = EVERY_WAY},
    {"pelt", pelt, .symmetry = EVERY_WAY},
    {.name = NULL},
};
