// Loot. Each shows bright gold, which no prop does, and is larger than life.
#include "tools/art/props/models.h"
#include "tools/art/props/parts.h"

static const Finish RUBY = {GRAIN_METAL, .colour = {250, 44, 70}};
static const Finish SAPPHIRE = {GRAIN_METAL, .colour = {70, 130, 270}};
static const Finish VELVET = {GRAIN_CLOTH, .colour = {160, 66, 190}};

static void coin(Solids *s, Vec3 at) {
    solids_enter(s, at, XYZ(solids_random(s, -35, 0), solids_random(s, -10, 25), 0));
    solids_drum(s, GOLD, XYZ(0, 0, 0), 0.036, 0.014);
    solids_leave(s);
}

static void coins(Solids *s, Vec3 base, Vec radii, int count) {
    for (int i = 0; i < count; i++) {
        const double out = sqrt((double)i / count);
        const Vec3 at = vec3_round(i * 0.382, out, 0.6 * radii.y * (1 - out * out) + 0.01);
        coin(s, XYZ(base.x + at.x * radii.x, base.y + at.y * radii.y, base.z + at.z));
    }
}

static void open_box(Solids *s, Finish outside, Finish lining, Vec3 size) {
    part_tray(s, outside, XYZ(0, 0, 0), size, 0.025);
    part_tray(s, GOLD, XYZ(0, 0, size.z - 0.015), XYZ(size.x + 0.014, size.y + 0.014, 0.02), 0.028);
    solids_box(s, GOLD, XYZ(0, 0, 0), XYZ(size.x - 0.06, size.y - 0.06, size.z - 0.02));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, GOLD, XYZ(side * 0.36 * size.x, size.y / 2, 0), XYZ(0.04, 0.014, size.z));
    }
    solids_ball(s, GOLD, XYZ(0, size.y / 2, 0.55 * size.z), 0.036);
    solids_enter(s, XYZ(0, -size.y / 2, size.z), XYZ(4, 0, 0));
    solids_box(s, lining, XYZ(0, -0.01, 0), XYZ(size.x, 0.025, 0.5 * size.y));
    part_frame(s, GOLD, XYZ(0, 0, 0), (Vec){size.x + 0.01, 0.52 * size.y}, 0.024);
    solids_leave(s);
}

static void chest(Solids *s) {
    open_box(s, OAK, WALNUT, XYZ(0.48, 0.24, 0.14));
    coins(s, XYZ(0, 0, 0.14), (Vec){0.19, 0.095}, 44);
}

static void sack(Solids *s) {
    static const Finish CLOTH = {GRAIN_CLOTH, .colour = {240, 186, 120}, .lumps = 0.01};
    part_sack(s, CLOTH, XYZ(-0.03, -0.02, 0), 0.19, 0.3);
    solids_enter(s, XYZ(-0.03, 0.125, 0.13), XYZ(-80, 0, 0));
    solids_drum(s, GOLD, XYZ(0, 0, 0.02), 0.06, 0.02);
    solids_leave(s);
    coins(s, XYZ(0.13, 0.13, 0), (Vec){0.1, 0.045}, 9);
}

// It is flattened from front to back, or it would be seen mostly from above.
static void enter_flattened(Solids *s) {
    solids_enter(s, XYZ(0, 0, 0), UNTURNED);
    solids_stretch(s, XYZ(1, 0.55, 1));
}

static void chalice(Solids *s) {
    enter_flattened(s);
    solids_lathe(s, GOLD, XYZ(0, 0, 0),
                 CONTOUR({0.105, 0}, {0.1, 0.015}, {0.04, 0.04}, {0.02, 0.08}, {0.02, 0.19}));
    solids_ball(s, GOLD, XYZ(0, 0, 0.105), 0.042);
    solids_lathe(s, GOLD, XYZ(0, 0, 0.17),
                 CONTOUR({0.02, 0}, {0.08, 0.035}, {0.115, 0.1}, {0.125, 0.18}, {0.105, 0.18},
                         {0.08, 0.07}, {0, 0.05}));
    solids_leave(s);
    solids_ball(s, RUBY, XYZ(0, 0.062, 0.28), 0.028);
}

static void ledger(Solids *s) {
    static const Finish BINDING = {GRAIN_CLOTH, .colour = {196, 48, 56}};
    solids_enter(s, XYZ(0, 0, 0), XYZ(0, 0, -14));
    solids_box(s, BINDING, XYZ(0, 0, 0), XYZ(0.3, 0.34, 0.014));
    solids_box(s, finish_of(GRAIN_PLAIN, (Colour){330, 316, 270}), XYZ(0, 0, 0.014),
               XYZ(0.28, 0.325, 0.055));
    solids_box(s, BINDING, XYZ(0, 0, 0.069), XYZ(0.3, 0.34, 0.014));
    solids_rod(s, BINDING, XYZ(-0.14, -0.17, 0.042), XYZ(-0.14, 0.17, 0.042), 0.044);
    solids_box(s, GOLD, XYZ(0.125, 0, 0.01), XYZ(0.07, 0.05, 0.08));
    solids_box(s, BLUE, XYZ(0.04, 0.19, 0.02), XYZ(0.035, 0.08, 0.006));
    solids_enter(s, XYZ(0.01, 0.135, 0.075), XYZ(90, 0, 0));
    part_frame(s, GOLD, XYZ(0, 0, 0), (Vec){0.21, 0.27}, 0.022);
    solids_cutout(s, GOLD, XYZ(0, 0, 0.135), 0.03,
                  CONTOUR({0, 0.07}, {0.05, 0}, {0, -0.07}, {-0.05, 0}));
    solids_leave(s);
    solids_leave(s);
}

// A stamp, on a letter that bears its mark.
static void seal(Solids *s) {
    solids_enter(s, XYZ(0, 0, 0), XYZ(0, 0, 10));
    solids_box(s, finish_of(GRAIN_PLAIN, colour_scale(PAPER.colour, 1.1)), XYZ(0, 0, 0),
               XYZ(0.42, 0.26, 0.008));
    solids_box(s, CRIMSON, XYZ(0.1, 0.02, 0.008), XYZ(0.04, 0.31, 0.003));
    solids_leave(s);
    solids_drum(s, RUBY, XYZ(0.1, 0.03, 0.01), 0.065, 0.01);
    solids_ring(s, RUBY, XYZ(0.1, 0.03, 0.02), 0.058, 0.014);
    solids_lathe(s, GOLD, XYZ(-0.09, 0, 0.008),
                 CONTOUR({0.08, 0}, {0.08, 0.045}, {0.03, 0.06}, {0.022, 0.2}));
    solids_ball(s, GOLD, XYZ(-0.09, 0, 0.25), 0.06);
}

static void purse(Solids *s) {
    part_sack(s, VELVET, XYZ(-0.03, -0.01, 0), 0.12, 0.21);
    solids_ring(s, GOLD, XYZ(-0.03, -0.01, 0.175), 0.04, 0.018);
    solids_rod(s, GOLD, XYZ(-0.02, 0.04, 0.17), XYZ(0.02, 0.115, 0.09), 0.01);
    coins(s, XYZ(0.11, 0.08, 0), (Vec){0.075, 0.05}, 6);
}

static void plate(Solids *s) {
    solids_enter(s, XYZ(0, 0, 0.05), XYZ(-14, 0, 0));
    solids_stretch(s, XYZ(1, 0.72, 1.4));
    part_plate(s, GOLD, XYZ(0, 0, 0), 0.21);
    solids_ring(s, GOLD, XYZ(0, 0, 0.02), 0.2, 0.012);
    solids_ball(s, GOLD, XYZ(0, 0, 0), 0.06);
    for (int i = 0; i < 8; i++) {
        solids_ball(s, SAPPHIRE, vec3_round(i / 8.0, 0.172, 0.024), 0.016);
    }
    solids_leave(s);
}

static void crown(Solids *s) {
    enter_flattened(s);
    solids_egg(s, CRIMSON, XYZ(0, 0, 0.06), XYZ(0.14, 0.14, 0.06));
    solids_lathe(s, GOLD, XYZ(0, 0, 0), CONTOUR({0.15, 0}, {0.16, 0.085}, {0.145, 0.085}));
    solids_ring(s, LINEN, XYZ(0, 0, 0.01), 0.15, 0.02);
    for (int i = 0; i < 6; i++) {
        const double turns = i / 6.0 + 0.25;
        solids_cone(s, GOLD, vec3_round(turns, 0.145, 0.07), vec3_round(turns, 0.195, 0.2), 0.05,
                    0.008);
        solids_ball(s, GOLD, vec3_round(turns, 0.195, 0.2), 0.022);
        solids_ball(s, i % 2 ? SAPPHIRE : RUBY, vec3_round(turns, 0.185, 0.06), 0.026);
    }
    solids_leave(s);
}

// A cut stone on a chain.
static void jewel(Solids *s) {
    for (int i = 0; i < 20; i++) {
        const Vec3 link = vec3_round(i / 20.0, 0.15, 0.015);
        solids_ball(s, GOLD, XYZ(link.x, 0.75 * link.y - 0.11, link.z), 0.024);
    }
    solids_drum(s, GOLD, XYZ(0, 0.06, 0), 0.105, 0.025);
    for (int i = 0; i < 6; i++) {
        solids_enter(s, XYZ(0, 0.06, 0.07), XYZ(115, 0, 60 * i));
        solids_cutout(s, SAPPHIRE, XYZ(0, 0, 0), 0.006,
                      CONTOUR({0, 0}, {0.05, 0.092}, {-0.05, 0.092}));
        solids_leave(s);
    }
}

static void casket(Solids *s) {
    static const Finish ENAMEL = {GRAIN_PLAIN, .colour = {70, 110, 220}};
    open_box(s, ENAMEL, VELVET, XYZ(0.32, 0.18, 0.11));
    for (int i = 0; i < 8; i++) {
        const Finish gems[] = {RUBY, LINEN, SAPPHIRE};
        solids_ball(s, gems[i % COUNT_OF(gems)],
                    XYZ((i % 4 - 1.5) * 0.065, i < 4 ? -0.03 : 0.03, 0.115), 0.032);
    }
}

static void bottle(Solids *s) {
    static const Finish GLASS = {GRAIN_METAL, .colour = {160, 40, 80}};
    enter_flattened(s);
    solids_lathe(s, GLASS, XYZ(0, 0, 0),
                 CONTOUR({0.085, 0}, {0.09, 0.18}, {0.07, 0.23}, {0.03, 0.28}, {0.028, 0.36}));
    solids_drum(s, GOLD, XYZ(0, 0, 0.05), 0.094, 0.1);
    solids_drum(s, GOLD, XYZ(0, 0, 0.32), 0.037, 0.075);
    solids_leave(s);
}

const PropModel LOOT_MODELS[] = {
    {"loot", .build = chest},    {"sack", .build = sack},     {"chalice", .build = chalice},
    {"ledger", .build = ledger}, {"seal", .build = seal},     {"purse", .build = purse},
    {"plate", .build = plate},   {"crown", .build = crown},   {"jewel", .build = jewel},
    {"casket", .build = casket}, {"bottle", .build = bottle}, {.name = NULL},
};
