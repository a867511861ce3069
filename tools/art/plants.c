// Trees, bushes and grasses, lit from above. The game mirrors them, and adds the moon itself.
#include "tools/art/sprite_canvas.h"

static const Colour BARK = {74, 60, 52};

static double full_height(const SpriteCanvas *canvas) {
    return canvas->type->height - canvas->type->foot;
}

static void paint_trunk(SpriteCanvas *canvas, double radius, double height) {
    for (int side = -1; side <= 1; side += 2) {
        const Capsule root = {{0, -0.08}, {side * radius * 1.7, 0.04}, radius * 0.8, radius * 0.3};
        sprite_canvas_stroke(canvas, root, colour_scale(BARK, 0.85), 1);
    }
    sprite_canvas_stroke(canvas, (Capsule){{0, -0.01}, {0, -height}, radius, radius * 0.7}, BARK,
                         1);
}

// It lies along the boughs, and leaves their tips dark.
static void paint_snow_on_tier(SpriteCanvas *canvas, Vec top, Vec size, double height_share) {
    const int lobes = 5 + (int)(size.x * 14);
    for (int i = 0; i < lobes; i++) {
        const double side = (i % 2 ? 1 : -1) * (1 - (double)i / lobes);
        const double reach = sprite_canvas_random(canvas, 0.62, 0.84);
        const Vec tip = {top.x + side * size.x * reach,
                         top.y + size.y * reach * (0.92 + 0.14 * (1 - side * side))};
        const double light = 0.45 + 0.4 * height_share + sprite_canvas_random(canvas, -0.12, 0.12);
        sprite_canvas_stroke(canvas,
                             (Capsule){{top.x, top.y + 0.01}, tip, 0.012, 0.026 + 0.05 * size.x},
                             palette_at(canvas->trim.palette, light), 0.3);
    }
}

// One skirt of boughs, hanging from `top`.
static void paint_tier(SpriteCanvas *canvas, Palette palette, Vec top, Vec size,
                       double height_share) {
    const Vec shade[] = {top,
                         {top.x + size.x * 0.85, top.y + size.y * 0.95},
                         {top.x, top.y + size.y * 1.16},
                         {top.x - size.x * 0.85, top.y + size.y * 0.95}};
    sprite_canvas_polygon(canvas, shade, 4, colour_scale(palette.dark, 0.7));
    const int boughs = 8 + (int)(size.x * 36);
    for (int i = 0; i < boughs; i++) {
        // From the outside in, so that the nearest boughs lie on top.
        const double side = (i % 2 ? 1 : -1) * (1 - (double)i / boughs);
        const double droop = sprite_canvas_random(canvas, 0.88, 1.04) + 0.14 * (1 - side * side);
        const Vec tip = {top.x + side * size.x, top.y + size.y * droop};
        const Vec belly = vec_mix(top, (Vec){top.x + side * size.x * 0.85, tip.y}, 0.72);
        const Vec bough[] = {top, {belly.x + 0.055, belly.y}, tip, {belly.x - 0.055, belly.y}};
        const double light = 0.28 + 0.2 * fabs(side) + 0.34 * height_share +
                             sprite_canvas_random(canvas, -0.14, 0.14);
        sprite_canvas_polygon(canvas, bough, 4, palette_at(palette, light));
    }
    if (canvas->trim.kind == TRIM_SNOW) {
        paint_snow_on_tier(canvas, top, size, height_share);
    }
}

void paint_conifer(SpriteCanvas *canvas, Palette palette) {
    enum { TIERS = 6 };
    const double height = full_height(canvas) - 0.02;
    paint_trunk(canvas, 0.075, 0.5);
    for (int tier = 0; tier < TIERS; tier++) {
        const double share = (double)tier / (TIERS - 1);
        const Vec top = {sprite_canvas_random(canvas, -0.01, 0.01), -real_mix(0.72, height, share)};
        const Vec size = {real_mix(canvas->type->width / 2 - 0.02, 0.12, share),
                          real_mix(0.46, 0.28, share)};
        paint_tier(canvas, palette, top, size, share);
    }
    sprite_canvas_weather(canvas, 0.12);
}

// A random point in the unit disc.
static Vec scatter(SpriteCanvas *canvas) {
    const double angle = sprite_canvas_random(canvas, 0, 2 * PI);
    return vec_polar(angle, sqrt(sprite_canvas_random(canvas, 0, 1)));
}

static void paint_blossom(SpriteCanvas *canvas, Vec centre, double radius, double light) {
    const int flowers = (int)(1300 * radius * radius * (0.4 + light));
    for (int flower = 0; flower < flowers; flower++) {
        const Vec spot = vec_add(vec_scale(scatter(canvas), 0.9), (Vec){0, -0.15});
        const double tone =
            light + 0.12 - 0.35 * spot.y + sprite_canvas_random(canvas, -0.12, 0.12);
        sprite_canvas_ball(canvas, vec_along(centre, spot, radius),
                           sprite_canvas_random(canvas, 0.016, 0.032),
                           palette_at(canvas->trim.palette, tone), 0.15);
    }
}

static void paint_snow_cap(SpriteCanvas *canvas, Vec centre, double radius, double light) {
    for (int lump = 0; lump < 26; lump++) {
        const double across = sprite_canvas_random(canvas, -0.8, 0.8);
        const Vec spot = {across,
                          0.6 * across * across + sprite_canvas_random(canvas, -0.85, -0.15)};
        sprite_canvas_ball(canvas, vec_along(centre, spot, radius),
                           radius * sprite_canvas_random(canvas, 0.1, 0.22),
                           palette_at(canvas->trim.palette, light - 0.3 * spot.y), 0.15);
    }
}

static void paint_clump(SpriteCanvas *canvas, Palette palette, Vec centre, double radius,
                        double light) {
    sprite_canvas_ball(canvas, vec_add(centre, (Vec){-0.01, 0.025}), radius,
                       palette_at(palette, light - 0.4), 0.3);
    for (int leaf = 0; leaf < 46; leaf++) {
        const Vec spot = scatter(canvas);
        const double leaf_light = light - 0.3 * spot.y + sprite_canvas_random(canvas, -0.07, 0.07);
        sprite_canvas_ball(canvas, vec_along(centre, spot, radius * 0.92),
                           sprite_canvas_random(canvas, 0.022, 0.04),
                           palette_at(palette, leaf_light), 0.2);
    }
    if (canvas->trim.kind == TRIM_BLOSSOM) {
        paint_blossom(canvas, centre, radius, light);
    } else if (canvas->trim.kind == TRIM_SNOW && light > 0.3) {
        paint_snow_cap(canvas, centre, radius, light);
    }
}

static void paint_crown(SpriteCanvas *canvas, Palette palette, Vec centre, Vec radii,
                        double clump) {
    enum { CLUMPS = 19 };
    for (int i = 0; i < CLUMPS; i++) {
        // A sunflower spiral from the rim inward covers the crown evenly.
        const Vec spot = vec_polar(i * 2.4 + sprite_canvas_random(canvas, -0.25, 0.25),
                                   sqrt(1 - (i + 0.5) / CLUMPS));
        const double radius = clump * sprite_canvas_random(canvas, 0.8, 1.05);
        const Vec at = {centre.x + spot.x * (radii.x - clump - 0.04),
                        centre.y + spot.y * (radii.y - clump - 0.04)};
        paint_clump(canvas, palette, at, radius, 0.38 - 0.26 * spot.y + 0.2 * i / CLUMPS);
    }
}

void paint_broadleaf(SpriteCanvas *canvas, Palette palette) {
    const Vec radii = {canvas->type->width / 2, (full_height(canvas) - 0.24) / 2};
    paint_trunk(canvas, canvas->type->width * 0.09, 0.6);
    paint_crown(canvas, palette, (Vec){0, radii.y - full_height(canvas)}, radii, 0.17);
}

void paint_birch(SpriteCanvas *canvas, Palette palette) {
    static const Colour PAPER = {138, 146, 152};
    const double height = full_height(canvas);
    sprite_canvas_stroke(canvas, (Capsule){{0, -0.02}, {0.02, -0.9}, 0.075, 0.04}, PAPER, 0.7);
    for (int scar = 0; scar < 7; scar++) {
        const Vec at = {sprite_canvas_random(canvas, -0.05, 0.02), -0.03 - 0.075 * scar};
        sprite_canvas_stroke(canvas, (Capsule){at, {at.x + 0.04, at.y}, 0.012, 0.008},
                             colour_scale(BARK, 0.5), 0);
    }
    const Vec radii = {canvas->type->width / 2, (height - 0.26) / 2};
    paint_crown(canvas, palette, (Vec){0, radii.y - height}, radii, 0.135);
}

typedef struct Bough {
    Vec from;
    double angle, length, radius;
    int forks; // still to come
} Bough;

// Each fork is thinner and more frosted than the last, and none leaves the crown.
static void paint_bough(SpriteCanvas *canvas, Palette palette, Bough bough) {
    const Vec radii = {canvas->type->width / 2 - 0.02, full_height(canvas) * 0.42};
    const Vec centre = {0, radii.y + 0.02 - full_height(canvas)};
    const Vec out = vec_sub(vec_add(bough.from, vec_polar(bough.angle, bough.length)), centre);
    const double beyond = vec_length((Vec){out.x / radii.x, out.y / radii.y});
    const Vec to =
        vec_along(centre, out, 1 / real_max(beyond + sprite_canvas_random(canvas, 0, 0.1), 1));
    const double frost = real_ease(3.5, -0.5, bough.forks);
    const Colour rime = palette_at(canvas->trim.palette,
                                   0.1 - 0.55 * to.y + sprite_canvas_random(canvas, -0.2, 0.1));
    sprite_canvas_stroke(canvas, (Capsule){bough.from, to, bough.radius, bough.radius * 0.62},
                         colour_mix(palette_at(palette, 0.5), rime, frost), 0.6 * (1 - frost));
    for (int side = -1; side <= 1 && bough.forks > 0; side++) {
        const Bough next = {
            .from = side == 0 ? to : vec_mix(bough.from, to, sprite_canvas_random(canvas, 0.55, 1)),
            .angle = bough.angle + side * 0.62 + sprite_canvas_random(canvas, -0.24, 0.24),
            .length = bough.length * sprite_canvas_random(canvas, 0.58, 0.76),
            .radius = bough.radius * 0.6,
            .forks = bough.forks - 1};
        paint_bough(canvas, palette, next);
    }
}

// Its twigs are as dense as a crown of leaves, since a wood of them must still look solid.
void paint_bare_tree(SpriteCanvas *canvas, Palette palette) {
    enum { LIMBS = 5 };
    const double girth = canvas->type->width * 0.085;
    const double fork = 0.36 * full_height(canvas);
    paint_trunk(canvas, girth, fork);
    for (int i = 0; i < LIMBS; i++) {
        // From the outside in.
        const int rank = (LIMBS - i) / 2;
        const double lean = (i % 2 ? 0.36 : -0.36) * rank * canvas->type->width;
        const Bough limb = {{0, 0.05 * rank - fork},
                            lean - PI / 2 + sprite_canvas_random(canvas, -0.1, 0.1),
                            full_height(canvas) * (0.28 - 0.035 * rank),
                            girth * 0.5,
                            4};
        paint_bough(canvas, palette, limb);
    }
}

void paint_bush(SpriteCanvas *canvas, Palette palette) {
    const Vec radii = {canvas->type->width / 2, canvas->type->height / 2};
    paint_crown(canvas, palette, (Vec){0, canvas->type->foot - radii.y}, radii, 0.14);
}

// Returns where its tip is.
static Vec paint_blade(SpriteCanvas *canvas, Palette palette, double light) {
    enum { JOINTS = 4 };
    const double half_width = canvas->type->width / 2;
    const double root = sprite_canvas_random(canvas, -0.5, 0.5) * half_width;
    const double lean = root * 0.5 + sprite_canvas_random(canvas, -0.15, 0.22) * half_width;
    const double length = sprite_canvas_random(canvas, 0.55, 0.93) * full_height(canvas);
    Vec from = {root, sprite_canvas_random(canvas, -0.01, 0.01)};
    for (int joint = 1; joint <= JOINTS; joint++) {
        const double share = (double)joint / JOINTS;
        const Vec to = {root + lean * share * share, -length * share};
        sprite_canvas_stroke(canvas,
                             (Capsule){from, to, 0.015 - 0.009 * share, 0.013 - 0.01 * share},
                             palette_at(palette, light * share), 0);
        from = to;
    }
    return from;
}

void paint_grass(SpriteCanvas *canvas, Palette palette) {
    const int blades = (int)(canvas->type->width * canvas->type->height * 80) + 3;
    for (int i = 0; i < blades; i++) {
        paint_blade(canvas, palette, 0.6 + 0.5 * i / blades);
    }
}

void paint_tall_grass(SpriteCanvas *canvas, Palette palette) {
    enum { BLADES = 15 };
    for (int i = 0; i < BLADES; i++) {
        const Vec tip = paint_blade(canvas, palette, 0.5 + 0.55 * i / BLADES);
        if (i % 3 == 2) {
            sprite_canvas_stroke(canvas, (Capsule){{tip.x, tip.y + 0.06}, tip, 0.019, 0.01},
                                 palette.light, 0);
        }
    }
}

void paint_fern(SpriteCanvas *canvas, Palette palette) {
    enum { FRONDS = 7 };
    for (int i = 0; i < FRONDS; i++) {
        const Vec out =
            vec_polar(-PI * (i + sprite_canvas_random(canvas, 0.2, 0.8)) / FRONDS, 0.145);
        const Colour colour = palette_at(palette, sprite_canvas_random(canvas, 0.4, 1));
        sprite_canvas_stroke(canvas, (Capsule){{0, 0}, vec_scale(out, 0.5), 0.008, 0.025},
                             palette.dark, 0);
        sprite_canvas_stroke(canvas, (Capsule){vec_scale(out, 0.45), out, 0.023, 0.006}, colour, 0);
    }
}

void paint_flowers(SpriteCanvas *canvas, Palette palette) {
    static const Colour PETAL = {160, 170, 214};
    const bool in_bloom = canvas->trim.kind == TRIM_BLOSSOM;
    for (int i = 0; i < (in_bloom ? 6 : 4); i++) {
        const Vec tip = paint_blade(canvas, palette, 0.8);
        const Colour petal = in_bloom ? palette_at(canvas->trim.palette, i / 5.0) : PETAL;
        sprite_canvas_ball(canvas, (Vec){tip.x, tip.y + 0.015}, in_bloom ? 0.024 : 0.02, petal,
                           0.3);
    }
}
