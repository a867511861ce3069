// Trees, bushes and grasses, lit from above. The game mirrors them, and adds the moon itself.
#include "tools/art/easel.h"

static const Colour BARK = {74, 60, 52};

static double full_height(const Easel *easel) {
    return easel->type->height - easel->type->foot;
}

static void paint_trunk(Easel *easel, double radius, double height) {
    for (int side = -1; side <= 1; side += 2) {
        const Capsule root = {{0, -0.08}, {side * radius * 1.7, 0.04}, radius * 0.8, radius * 0.3};
        easel_stroke(easel, root, colour_scale(BARK, 0.85), 1);
    }
    easel_stroke(easel, (Capsule){{0, -0.01}, {0, -height}, radius, radius * 0.7}, BARK, 1);
}

// It lies along the boughs, and leaves their tips dark.
static void paint_snow_on_tier(Easel *easel, Vec top, Vec size, double height_share) {
    const int lobes = 5 + (int)(size.x * 14);
    for (int i = 0; i < lobes; i++) {
        const double side = (i % 2 ? 1 : -1) * (1 - (double)i / lobes);
        const double reach = easel_random(easel, 0.62, 0.84);
        const Vec tip = {top.x + side * size.x * reach,
                         top.y + size.y * reach * (0.92 + 0.14 * (1 - side * side))};
        const double light = 0.45 + 0.4 * height_share + easel_random(easel, -0.12, 0.12);
        easel_stroke(easel, (Capsule){{top.x, top.y + 0.01}, tip, 0.012, 0.026 + 0.05 * size.x},
                     palette_at(easel->trim.palette, light), 0.3);
    }
}

// One skirt of boughs, hanging from `top`.
static void paint_tier(Easel *easel, Palette palette, Vec top, Vec size, double height_share) {
    const Vec shade[] = {top,
                         {top.x + size.x * 0.85, top.y + size.y * 0.95},
                         {top.x, top.y + size.y * 1.16},
                         {top.x - size.x * 0.85, top.y + size.y * 0.95}};
    easel_polygon(easel, shade, 4, colour_scale(palette.dark, 0.7));
    const int boughs = 8 + (int)(size.x * 36);
    for (int i = 0; i < boughs; i++) {
        // From the outside in, so that the nearest boughs lie on top.
        const double side = (i % 2 ? 1 : -1) * (1 - (double)i / boughs);
        const double droop = easel_random(easel, 0.88, 1.04) + 0.14 * (1 - side * side);
        const Vec tip = {top.x + side * size.x, top.y + size.y * droop};
        const Vec belly = vec_mix(top, (Vec){top.x + side * size.x * 0.85, tip.y}, 0.72);
        const Vec bough[] = {top, {belly.x + 0.055, belly.y}, tip, {belly.x - 0.055, belly.y}};
        const double light =
            0.28 + 0.2 * fabs(side) + 0.34 * height_share + easel_random(easel, -0.14, 0.14);
        easel_polygon(easel, bough, 4, palette_at(palette, light));
    }
    if (easel->trim.kind == TRIM_SNOW) {
        paint_snow_on_tier(easel, top, size, height_share);
    }
}

void paint_conifer(Easel *easel, Palette palette) {
    enum { TIERS = 6 };
    const double height = full_height(easel) - 0.02;
    paint_trunk(easel, 0.075, 0.5);
    for (int tier = 0; tier < TIERS; tier++) {
        const double share = (double)tier / (TIERS - 1);
        const Vec top = {easel_random(easel, -0.01, 0.01), -real_mix(0.72, height, share)};
        const Vec size = {real_mix(easel->type->width / 2 - 0.02, 0.12, share),
                          real_mix(0.46, 0.28, share)};
        paint_tier(easel, palette, top, size, share);
    }
    easel_weather(easel, 0.12);
}

// A random point in the unit disc.
static Vec scatter(Easel *easel) {
    const double angle = easel_random(easel, 0, 2 * PI);
    return vec_polar(angle, sqrt(easel_random(easel, 0, 1)));
}

static void paint_blossom(Easel *easel, Vec centre, double radius, double light) {
    const int flowers = (int)(1300 * radius * radius * (0.4 + light));
    for (int flower = 0; flower < flowers; flower++) {
        const Vec spot = vec_add(vec_scale(scatter(easel), 0.9), (Vec){0, -0.15});
        const double tone = light + 0.12 - 0.35 * spot.y + easel_random(easel, -0.12, 0.12);
        easel_ball(easel, vec_along(centre, spot, radius), easel_random(easel, 0.016, 0.032),
                   palette_at(easel->trim.palette, tone), 0.15);
    }
}

static void paint_snow_cap(Easel *easel, Vec centre, double radius, double light) {
    for (int lump = 0; lump < 26; lump++) {
        const double across = easel_random(easel, -0.8, 0.8);
        const Vec spot = {across, 0.6 * across * across + easel_random(easel, -0.85, -0.15)};
        easel_ball(easel, vec_along(centre, spot, radius), radius * easel_random(easel, 0.1, 0.22),
                   palette_at(easel->trim.palette, light - 0.3 * spot.y), 0.15);
    }
}

static void paint_clump(Easel *easel, Palette palette, Vec centre, double radius, double light) {
    easel_ball(easel, vec_add(centre, (Vec){-0.01, 0.025}), radius,
               palette_at(palette, light - 0.4), 0.3);
    for (int leaf = 0; leaf < 46; leaf++) {
        const Vec spot = scatter(easel);
        const double leaf_light = light - 0.3 * spot.y + easel_random(easel, -0.07, 0.07);
        easel_ball(easel, vec_along(centre, spot, radius * 0.92), easel_random(easel, 0.022, 0.04),
                   palette_at(palette, leaf_light), 0.2);
    }
    if (easel->trim.kind == TRIM_BLOSSOM) {
        paint_blossom(easel, centre, radius, light);
    } else if (easel->trim.kind == TRIM_SNOW && light > 0.3) {
        paint_snow_cap(easel, centre, radius, light);
    }
}

static void paint_crown(Easel *easel, Palette palette, Vec centre, Vec radii, double clump) {
    enum { CLUMPS = 19 };
    for (int i = 0; i < CLUMPS; i++) {
        // A sunflower spiral from the rim inward covers the crown evenly.
        const Vec spot =
            vec_polar(i * 2.4 + easel_random(easel, -0.25, 0.25), sqrt(1 - (i + 0.5) / CLUMPS));
        const double radius = clump * easel_random(easel, 0.8, 1.05);
        const Vec at = {centre.x + spot.x * (radii.x - clump - 0.04),
                        centre.y + spot.y * (radii.y - clump - 0.04)};
        paint_clump(easel, palette, at, radius, 0.38 - 0.26 * spot.y + 0.2 * i / CLUMPS);
    }
}

void paint_broadleaf(Easel *easel, Palette palette) {
    const Vec radii = {easel->type->width / 2, (full_height(easel) - 0.24) / 2};
    paint_trunk(easel, easel->type->width * 0.09, 0.6);
    paint_crown(easel, palette, (Vec){0, radii.y - full_height(easel)}, radii, 0.17);
}

void paint_birch(Easel *easel, Palette palette) {
    static const Colour PAPER = {138, 146, 152};
    const double height = full_height(easel);
    easel_stroke(easel, (Capsule){{0, -0.02}, {0.02, -0.9}, 0.075, 0.04}, PAPER, 0.7);
    for (int scar = 0; scar < 7; scar++) {
        const Vec at = {easel_random(easel, -0.05, 0.02), -0.03 - 0.075 * scar};
        easel_stroke(easel, (Capsule){at, {at.x + 0.04, at.y}, 0.012, 0.008},
                     colour_scale(BARK, 0.5), 0);
    }
    const Vec radii = {easel->type->width / 2, (height - 0.26) / 2};
    paint_crown(easel, palette, (Vec){0, radii.y - height}, radii, 0.135);
}

typedef struct Bough {
    Vec from;
    double angle, length, radius;
    int forks; // still to come
} Bough;

// Each fork is thinner and more frosted than the last, and none leaves the crown.
static void paint_bough(Easel *easel, Palette palette, Bough bough) {
    const Vec radii = {easel->type->width / 2 - 0.02, full_height(easel) * 0.42};
    const Vec centre = {0, radii.y + 0.02 - full_height(easel)};
    const Vec out = vec_sub(vec_add(bough.from, vec_polar(bough.angle, bough.length)), centre);
    const double beyond = vec_length((Vec){out.x / radii.x, out.y / radii.y});
    const Vec to = vec_along(centre, out, 1 / real_max(beyond + easel_random(easel, 0, 0.1), 1));
    const double frost = real_ease(3.5, -0.5, bough.forks);
    const Colour rime =
        palette_at(easel->trim.palette, 0.1 - 0.55 * to.y + easel_random(easel, -0.2, 0.1));
    easel_stroke(easel, (Capsule){bough.from, to, bough.radius, bough.radius * 0.62},
                 colour_mix(palette_at(palette, 0.5), rime, frost), 0.6 * (1 - frost));
    for (int side = -1; side <= 1 && bough.forks > 0; side++) {
        const Bough next = {
            .from = side == 0 ? to : vec_mix(bough.from, to, easel_random(easel, 0.55, 1)),
            .angle = bough.angle + side * 0.62 + easel_random(easel, -0.24, 0.24),
            .length = bough.length * easel_random(easel, 0.58, 0.76),
            .radius = bough.radius * 0.6,
            .forks = bough.forks - 1};
        paint_bough(easel, palette, next);
    }
}

// Its twigs are as dense as a crown of leaves, since a wood of them must still look solid.
void paint_bare_tree(Easel *easel, Palette palette) {
    enum { LIMBS = 5 };
    const double girth = easel->type->width * 0.085;
    const double fork = 0.36 * full_height(easel);
    paint_trunk(easel, girth, fork);
    for (int i = 0; i < LIMBS; i++) {
        // From the outside in.
        const int rank = (LIMBS - i) / 2;
        const double lean = (i % 2 ? 0.36 : -0.36) * rank * easel->type->width;
        const Bough limb = {{0, 0.05 * rank - fork},
                            lean - PI / 2 + easel_random(easel, -0.1, 0.1),
                            full_height(easel) * (0.28 - 0.035 * rank),
                            girth * 0.5,
                            4};
        paint_bough(easel, palette, limb);
    }
}

void paint_bush(Easel *easel, Palette palette) {
    const Vec radii = {easel->type->width / 2, easel->type->height / 2};
    paint_crown(easel, palette, (Vec){0, easel->type->foot - radii.y}, radii, 0.14);
}

// Returns where its tip is.
static Vec paint_blade(Easel *easel, Palette palette, double light) {
    enum { JOINTS = 4 };
    const double half_width = easel->type->width / 2;
    const double root = easel_random(easel, -0.5, 0.5) * half_width;
    const double lean = root * 0.5 + easel_random(easel, -0.15, 0.22) * half_width;
    const double length = easel_random(easel, 0.55, 0.93) * full_height(easel);
    Vec from = {root, easel_random(easel, -0.01, 0.01)};
    for (int joint = 1; joint <= JOINTS; joint++) {
        const double share = (double)joint / JOINTS;
        const Vec to = {root + lean * share * share, -length * share};
        easel_stroke(easel, (Capsule){from, to, 0.015 - 0.009 * share, 0.013 - 0.01 * share},
                     palette_at(palette, light * share), 0);
        from = to;
    }
    return from;
}

void paint_grass(Easel *easel, Palette palette) {
    const int blades = (int)(easel->type->width * easel->type->height * 80) + 3;
    for (int i = 0; i < blades; i++) {
        paint_blade(easel, palette, 0.6 + 0.5 * i / blades);
    }
}

void paint_tall_grass(Easel *easel, Palette palette) {
    enum { BLADES = 15 };
    for (int i = 0; i < BLADES; i++) {
        const Vec tip = paint_blade(easel, palette, 0.5 + 0.55 * i / BLADES);
        if (i % 3 == 2) {
            easel_stroke(easel, (Capsule){{tip.x, tip.y + 0.06}, tip, 0.019, 0.01}, palette.light,
                         0);
        }
    }
}

void paint_fern(Easel *easel, Palette palette) {
    enum { FRONDS = 7 };
    for (int i = 0; i < FRONDS; i++) {
        const Vec out = vec_polar(-PI * (i + easel_random(easel, 0.2, 0.8)) / FRONDS, 0.145);
        const Colour colour = palette_at(palette, easel_random(easel, 0.4, 1));
        easel_stroke(easel, (Capsule){{0, 0}, vec_scale(out, 0.5), 0.008, 0.025}, palette.dark, 0);
        easel_stroke(easel, (Capsule){vec_scale(out, 0.45), out, 0.023, 0.006}, colour, 0);
    }
}

void paint_flowers(Easel *easel, Palette palette) {
    static const Colour PETAL = {160, 170, 214};
    const bool in_bloom = easel->trim.kind == TRIM_BLOSSOM;
    for (int i = 0; i < (in_bloom ? 6 : 4); i++) {
        const Vec tip = paint_blade(easel, palette, 0.8);
        const Colour petal = in_bloom ? palette_at(easel->trim.palette, i / 5.0) : PETAL;
        easel_ball(easel, (Vec){tip.x, tip.y + 0.015}, in_bloom ? 0.024 : 0.02, petal, 0.3);
    }
}
