#include "tools/art/props/parts.h"

const Finish APPLE = {GRAIN_PLAIN, .colour = {204, 58, 48}};
const Finish CABBAGE = {GRAIN_STONE, .colour = {128, 180, 92}};
const Finish PUMPKIN = {GRAIN_WOOD, .colour = {226, 126, 46}};
const Finish CHEESE = {GRAIN_PLAIN, .colour = {228, 202, 128}};
const Finish MEAT = {GRAIN_STONE, .colour = {166, 82, 56}};

void part_table(Solids *s, Finish top, Finish legs, Vec3 size) {
    for (int i = 0; i < 4; i++) {
        const Vec3 foot = {(i % 2 - 0.5) * (size.x - 0.13), (i < 2 ? -0.5 : 0.5) * (size.y - 0.1),
                           0};
        solids_box(s, legs, foot, XYZ(0.075, 0.07, size.z - 0.05));
    }
    solids_box(s, legs, XYZ(0, 0, size.z - 0.09), XYZ(size.x - 0.14, size.y - 0.08, 0.04));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, legs, XYZ(0, side * (size.y - 0.1) / 2, 0.04),
                   XYZ(size.x - 0.14, 0.025, 0.025));
        solids_box(s, legs, XYZ(side * (size.x - 0.13) / 2, 0, 0.04),
                   XYZ(0.025, size.y - 0.11, 0.025));
    }
    solids_box(s, top, XYZ(0, 0, size.z - 0.05), XYZ(size.x, size.y, 0.05));
}

void part_frame(Solids *s, Finish finish, Vec3 base, Vec size, double width) {
    solids_enter(s, base, UNTURNED);
    for (int i = 0; i < 2; i++) {
        solids_box(s, finish, XYZ((i - 0.5) * (size.x - width), 0, 0), XYZ(width, 0.03, size.y));
        solids_box(s, finish, XYZ(0, 0, i * (size.y - width)),
                   XYZ(size.x - 2 * width, 0.028, width));
    }
    solids_leave(s);
}

void part_tray(Solids *s, Finish finish, Vec3 base, Vec3 size, double thickness) {
    solids_enter(s, base, UNTURNED);
    solids_box(s, finish, XYZ(0, 0, 0), XYZ(size.x - thickness, size.y - thickness, 0.01));
    for (int i = 0; i < 2; i++) {
        solids_box(s, finish, XYZ(0, (i - 0.5) * (size.y - thickness), 0),
                   XYZ(size.x, thickness, size.z));
        solids_box(s, finish, XYZ((i - 0.5) * (size.x - thickness), 0, 0),
                   XYZ(thickness, size.y - 2 * thickness, size.z));
    }
    solids_leave(s);
}

void part_staves(Solids *s, double radius, double height) {
    solids_lathe(s, OAK_BOARDS, XYZ(0, 0, 0),
                 CONTOUR({0.84 * radius, 0}, {0.95 * radius, 0.25 * height}, {radius, 0.5 * height},
                         {0.95 * radius, 0.75 * height}, {0.84 * radius, height}));
    solids_lathe(s, DEAL, XYZ(0, 0, height),
                 CONTOUR({0.84 * radius, 0}, {0.72 * radius, 0}, {0.72 * radius, -0.03}));
    for (int i = 0; i < 2; i++) {
        const double z = height * (0.24 + 0.52 * i);
        solids_lathe(
            s, IRON, XYZ(0, 0, z),
            CONTOUR({(0.95 + 0.04 * i) * radius, -0.022}, {(0.99 - 0.04 * i) * radius, 0.022}));
    }
}

void part_cask(Solids *s, Vec3 centre, double radius, double length) {
    solids_enter(s, centre, XYZ(-90, 0, 0));
    solids_enter(s, XYZ(0, 0, -length / 2), UNTURNED);
    part_staves(s, radius, length);
    solids_drum(s, DEAL_BOARDS, XYZ(0, 0, 0), 0.8 * radius, length - 0.015);
    solids_leave(s);
    solids_leave(s);
}

void part_wheel(Solids *s, Finish wood, double radius, double rim, int spokes) {
    const double half = rim / 2;
    solids_lathe(s, wood, XYZ(0, 0, 0),
                 CONTOUR({radius, half}, {radius - rim, half}, {radius - rim, -half},
                         {radius, -half}, {radius, half}));
    for (int i = 0; i < spokes; i++) {
        solids_rod(s, wood, XYZ(0, 0, 0), vec3_round((double)i / spokes, radius - half, 0),
                   0.33 * rim);
    }
    solids_drum(s, IRON, XYZ(0, 0, -0.7 * rim), 0.9 * rim, 1.4 * rim);
}

static void crate_side(Solids *s, Vec3 base, Vec size) {
    part_frame(s, DEAL, base, size, 0.05);
    const Vec in = {size.x / 2 - 0.05, size.y - 0.05};
    solids_cutout(s, DEAL, base, 0.024,
                  CONTOUR({-in.x, 0.05}, {-in.x + 0.06, 0.05}, {in.x, in.y - 0.03}, {in.x, in.y},
                          {in.x - 0.06, in.y}, {-in.x, 0.08}));
}

void part_crate(Solids *s, Vec3 base, Vec3 size, double degrees) {
    solids_enter(s, base, XYZ(0, 0, degrees));
    solids_box(s, WALNUT_BOARDS, XYZ(0, 0, 0), XYZ(size.x - 0.03, size.y - 0.03, size.z - 0.015));
    for (int i = 0; i < 4; i++) {
        solids_enter(s, XYZ(0, 0, 0), XYZ(0, 0, 90 * i));
        crate_side(s, XYZ(0, (i % 2 ? size.x : size.y) / 2 - 0.015, 0),
                   (Vec){(i % 2 ? size.y : size.x) - 0.002, size.z - 0.017});
        solids_leave(s);
    }
    solids_box(s, DEAL_BOARDS, XYZ(0, 0, size.z - 0.025), XYZ(size.x + 0.002, size.y, 0.025));
    for (int side = -1; side <= 1; side += 2) {
        solids_box(s, OAK, XYZ(side * 0.34 * size.x, 0, size.z), XYZ(0.06, size.y, 0.012));
    }
    solids_leave(s);
}

void part_sack(Solids *s, Finish finish, Vec3 base, double radius, double height) {
    const double r = radius;
    const double h = height;
    solids_enter(s, base, UNTURNED);
    solids_stretch(s, XYZ(1, 0.82, 1));
    solids_lathe(s, finish, XYZ(0, 0, 0),
                 CONTOUR({0.92 * r, 0}, {r, 0.15 * h}, {r, 0.4 * h}, {0.92 * r, 0.62 * h},
                         {0.64 * r, 0.78 * h}, {0.2 * r, 0.86 * h}));
    solids_ring(s, LEATHER, XYZ(0, 0, 0.89 * h), 0.22 * r, 0.1 * r);
    for (int i = -2; i <= 2; i++) {
        solids_cone(s, finish, XYZ(0, 0, 0.85 * h),
                    XYZ(0.24 * r * i, i % 2 * 0.1 * r, (1.2 - 0.025 * i * i) * h), 0.1 * r,
                    0.17 * r);
    }
    solids_leave(s);
}

void part_log(Solids *s, Vec3 from, Vec3 to, double radius) {
    static const Finish END = {GRAIN_STONE, .colour = {250, 206, 146}};
    const Vec3 way = vec3_unit(vec3_sub(to, from));
    solids_rod(s, BARK, from, to, radius);
    solids_rod(s, END, vec3_along(from, way, -0.006), vec3_along(to, way, 0.006), 0.8 * radius);
}

void part_heap(Solids *s, Finish fruit, Vec3 base, double radius, double fruit_radius) {
    const int count = (int)(0.9 * radius * radius / (fruit_radius * fruit_radius)) + 1;
    for (int i = 0; i < count; i++) {
        const double out = sqrt((double)i / count);
        const Vec3 at = vec3_round(i * 0.382, out * (radius - 0.6 * fruit_radius),
                                   0.4 * radius * (1 - out * out));
        solids_ball(s, fruit, vec3_along(base, at, 1), fruit_radius);
    }
}

void part_basket(Solids *s, Finish fruit, Vec3 base, double radius, double height) {
    const Vec3 mouth = {base.x, base.y, base.z + height};
    solids_lathe(s, WICKER, base,
                 CONTOUR({0.8 * radius, 0}, {radius - 0.01, height}, {0, height - 0.04}));
    solids_ring(s, DEAL, mouth, radius - 0.015, 0.02);
    part_heap(s, fruit, mouth, radius - 0.04, 0.045);
}

void part_bucket(Solids *s, Vec3 base) {
    solids_lathe(s, OAK, base, CONTOUR({0.075, 0}, {0.095, 0.12}, {0.075, 0.12}, {0.07, 0.09}));
    solids_drum(s, WATER, base, 0.072, 0.1);
    solids_ring(s, IRON, XYZ(base.x, base.y, base.z + 0.05), 0.08, 0.011);
}

void part_mug(Solids *s, Vec3 base) {
    solids_drum(s, PEWTER, base, 0.046, 0.095);
    solids_ball(s, LINEN, XYZ(base.x, base.y, base.z + 0.097), 0.04);
    solids_enter(s, XYZ(base.x + 0.052, base.y, base.z + 0.048), XYZ(90, 0, 0));
    solids_ring(s, PEWTER, XYZ(0, 0, 0), 0.03, 0.01);
    solids_leave(s);
}

void part_jug(Solids *s, Finish finish, Vec3 base, double height) {
    const double h = height;
    solids_lathe(s, finish, base,
                 CONTOUR({0.26 * h, 0}, {0.4 * h, 0.25 * h}, {0.38 * h, 0.5 * h},
                         {0.2 * h, 0.78 * h}, {0.25 * h, h}, {0.16 * h, h}, {0, 0.5 * h}));
}

void part_bottle(Solids *s, Vec3 base) {
    static const Finish GLASS = {GRAIN_METAL, .colour = {48, 108, 70}};
    solids_lathe(s, GLASS, base,
                 CONTOUR({0.042, 0}, {0.042, 0.09}, {0.017, 0.125}, {0.017, 0.19}, {0, 0.19}));
}

void part_plate(Solids *s, Finish finish, Vec3 base, double radius) {
    solids_lathe(s, finish, base,
                 CONTOUR({0.7 * radius, 0}, {radius, 0.024}, {0.72 * radius, 0.024},
                         {0.66 * radius, 0.008}, {0, 0.008}));
}

void part_loaf(Solids *s, Vec3 base, double degrees) {
    solids_enter(s, base, XYZ(0, 0, degrees));
    solids_egg(s, BREAD, XYZ(0, 0, 0.025), XYZ(0.105, 0.055, 0.042));
    for (int i = -1; i <= 1; i++) {
        solids_egg(s, PAPER, XYZ(0.045 * i, 0, 0.05), XYZ(0.009, 0.036, 0.02));
    }
    solids_leave(s);
}

void part_fish(Solids *s, Vec3 base, double degrees) {
    static const Finish SCALES = {GRAIN_METAL, .colour = {160, 190, 206}};
    solids_enter(s, base, XYZ(0, 0, degrees));
    solids_egg(s, SCALES, XYZ(0.02, 0, 0.015), XYZ(0.1, 0.038, 0.02));
    solids_ball(s, IRON, XYZ(0.085, 0, 0.03), 0.009);
    solids_enter(s, XYZ(0, 0, 0.015), XYZ(90, 0, 0));
    solids_cutout(s, SCALES, XYZ(0, 0, 0), 0.01,
                  CONTOUR({-0.06, 0}, {-0.14, 0.055}, {-0.118, 0}, {-0.14, -0.055}));
    solids_leave(s);
    solids_leave(s);
}

void part_open_book(Solids *s, Vec3 base, double width) {
    static const Finish INK = {GRAIN_PLAIN, .colour = {110, 96, 90}};
    const double page = 0.46 * width;
    const double depth = 0.62 * width;
    solids_enter(s, base, UNTURNED);
    solids_box(s, LEATHER, XYZ(0, 0, 0), XYZ(width + 0.02, depth + 0.04, 0.012));
    for (int side = -1; side <= 1; side += 2) {
        const double x = side * (page / 2 + 0.006);
        solids_box(s, PAPER, XYZ(x, 0, 0.012), XYZ(page, depth, 0.02));
        for (int line = 0; line < 4; line++) {
            solids_box(s, INK, XYZ(x, (line - 1.5) * depth / 5, 0.032),
                       XYZ(0.68 * page, 0.012, 0.002));
        }
    }
    solids_leave(s);
}

void part_shield(Solids *s, Finish field, Vec3 centre, double width) {
    const Contour outline = CONTOUR({-0.5, 0.55}, {0.5, 0.55}, {0.5, 0}, {0.33, -0.4}, {0, -0.68},
                                    {-0.33, -0.4}, {-0.5, 0});
    solids_enter(s, centre, UNTURNED);
    solids_stretch(s, XYZ(width, 1, width));
    solids_cutout(s, STEEL, XYZ(0, 0, 0), 0.02, outline);
    solids_stretch(s, XYZ(0.84, 1, 0.86));
    solids_cutout(s, field, XYZ(0, 0.006, 0), 0.02, outline);
    solids_cutout(s, LINEN, XYZ(0, 0.01, 0), 0.02,
                  CONTOUR({0, 0.36}, {0.26, 0}, {0, -0.36}, {-0.26, 0}));
    solids_leave(s);
}

void part_wisps(Solids *s, Vec3 centre, double from_radius, double to_radius, int count) {
    for (int i = 0; i < count; i++) {
        const double turns = solids_random(s, 0, 1);
        const double out = solids_random(s, from_radius, to_radius);
        const double height = solids_random(s, 0.005, 0.03);
        const Vec3 middle = vec3_along(centre, vec3_round(turns, out, height), 1);
        const Vec3 half = vec3_round(solids_random(s, 0, 1), 0.075, 0.004);
        const Finish stalk =
            finish_of(GRAIN_PLAIN, colour_scale(STRAW.colour, solids_random(s, 0.85, 1.2)));
        solids_rod(s, stalk, vec3_sub(middle, half), vec3_along(middle, half, 1), 0.009);
    }
}
