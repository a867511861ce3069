// The alarm bell, the lever, and the boards over a barred door. None stops a body, so all are
// slight.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

#define AXLE_HEIGHT 0.89
#define ARM_LENGTH 0.37

static const Finish BRASS = {GRAIN_METAL, .colour = {236, 178, 104}};

// game/view/bells.c draws the rope from the end of the arm while it is turned.
static void bell_turned(Solids *s, double degrees) {
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, DARK_STONE, XYZ(0.25 * side, 0, 0), XYZ(0.11, 0.09, 0.05));
        solids_box(s, OAK, XYZ(0.25 * side, 0, 0), XYZ(0.05, 0.04, 1.0));
        solids_enter(s, XYZ(0, 0, 1.12), XYZ(0, 26 * side, 0));
        solids_box(s, CRIMSON, XYZ(0.18 * side, 0, 0), XYZ(0.38, 0.1, 0.035));
        solids_leave(s);
    }
    solids_box(s, WALNUT, XYZ(0, 0, 0.94), XYZ(0.52, 0.04, 0.045));
    solids_enter(s, XYZ(0, 0.04, AXLE_HEIGHT + 0.04), XYZ(0, degrees, 0));
    solids_rod(s, IRON, XYZ(-0.06, 0, 0), XYZ(ARM_LENGTH, 0, 0), 0.016);
    solids_stretch(s, XYZ(1, 0.4, 1));
    solids_lathe(
        s, BRASS, XYZ(0, 0, -0.34),
        CONTOUR({0.19, 0}, {0.145, 0.06}, {0.115, 0.14}, {0.1, 0.24}, {0.06, 0.3}, {0, 0.32}));
    solids_ring(s, BRASS, XYZ(0, 0, -0.34), 0.185, 0.018);
    solids_egg(s, IRON, XYZ(0, 0.1, -0.41), XYZ(0.036, 0.06, 0.04));
    solids_leave(s);
}

static void grip(Solids *s, Vec3 from, Vec3 to) {
    enum { BANDS = 5 };
    const Vec3 run = vec3_along(to, from, -1);
    for (int i = 0; i < BANDS; i++) {
        solids_rod(s, i % 2 ? LINEN : CRIMSON, vec3_along(from, run, (double)i / BANDS),
                   vec3_along(from, run, (i + 1.0) / BANDS), 0.03);
    }
}

static void bell(Solids *s) {
    bell_turned(s, 0);
    solids_rod(s, ROPE, XYZ(ARM_LENGTH, 0.04, AXLE_HEIGHT + 0.04), XYZ(ARM_LENGTH, 0.04, 0.1),
               0.015);
    grip(s, XYZ(ARM_LENGTH, 0.04, 0.2), XYZ(ARM_LENGTH, 0.04, 0.46));
}

// A frayed stump is left, the bell hangs askew, and the rope lies under it.
static void cut_bell(Solids *s) {
    enum { PIECES = 14 };
    bell_turned(s, -10);
    const Vec3 stump = {ARM_LENGTH, 0.04, 0.9};
    solids_rod(s, ROPE, XYZ(ARM_LENGTH, 0.04, 0.99), stump, 0.015);
    for (int i = -1; i <= 1; i++) {
        solids_cone(s, ROPE, stump, XYZ(ARM_LENGTH + 0.04 * i, 0.04, 0.83), 0.012, 0.005);
    }
    Vec3 last = {-0.26, 0.14, 0.015};
    for (int i = 1; i <= PIECES; i++) {
        const Vec3 next = {-0.26 + 0.028 * i + 0.06 * sin(0.9 * i), 0.07 + 0.07 * cos(0.9 * i),
                           0.015};
        solids_rod(s, ROPE, last, next, 0.015);
        last = next;
    }
    grip(s, last, XYZ(0.38, 0.16, 0.03));
}

static void bell_pulled(Solids *s) {
    bell_turned(s, 22);
}

static void bell_let_go(Solids *s) {
    bell_turned(s, -22);
}

static void lever_turned(Solids *s, double degrees, Finish knob) {
    enum { TEETH = 7 };
    solids_box(s, STONE, XYZ(0, 0, 0), XYZ(0.42, 0.2, 0.05));
    solids_cutout(
        s, IRON, XYZ(0, 0, 0.05), 0.06,
        CONTOUR({-0.16, 0}, {0.16, 0}, {0.14, 0.09}, {0.07, 0.15}, {-0.07, 0.15}, {-0.14, 0.09}));
    for (int i = 0; i < TEETH; i++) {
        const Vec way = vec_polar(PI * (i + 0.5) / TEETH, 1);
        solids_cone(s, STEEL, XYZ(0.12 * way.x, 0.02, 0.05 + 0.12 * way.y),
                    XYZ(0.19 * way.x, 0.02, 0.05 + 0.19 * way.y), 0.024, 0.012);
    }
    solids_enter(s, XYZ(0, 0.06, 0.1), XYZ(0, degrees, 0));
    solids_rod(s, STEEL, XYZ(0, 0, 0), XYZ(0, 0, 0.46), 0.024);
    solids_ball(s, knob, XYZ(0, 0, 0.48), 0.065);
    solids_ball(s, BRASS, XYZ(0, 0.02, 0), 0.04);
    solids_leave(s);
}

static void lever(Solids *s) {
    lever_turned(s, -18, finish_of(GRAIN_PLAIN, (Colour){240, 70, 60}));
}

static void pulled_lever(Solids *s) {
    lever_turned(s, 78, WALNUT);
}

static void door_boards(Solids *s) {
    for (int side = -1; side <= 1; side += 2) {
        solids_enter(s, XYZ(0, 0.012 * side, 0), XYZ(0, 32 * side, 0));
        solids_box(s, finish_of(GRAIN_WOOD, (Colour){290, 256, 196}), XYZ(0, 0, -0.048),
                   XYZ(0.72, 0.022, 0.096));
        for (int end = -1; end <= 1; end++) {
            solids_ball(s, IRON, XYZ(0.29 * end, 0.02, 0.01), 0.022);
        }
        solids_leave(s);
    }
}

const PropModel DEVICE_MODELS[] = {
    {"bell", .build = bell},
    {"bell-cut", .build = cut_bell},
    {"bell-pulled", .build = bell_pulled},
    {"bell-let-go", .build = bell_let_go},
    {"lever", .build = lever},
    {"lever-pulled", .build = pulled_lever},
    {"door-boards", .build = door_boards},
    {.name = NULL},
};
