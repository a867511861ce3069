#include "game/view/belt.h"

#include "game/view/thing_sprites.h"

#include <string.h>

#define GLINT_SECONDS 1.4

// `down` is of length 1, and all is on screen.
static void add_key(Puppet *puppet, Vec hook, Vec down, Paint paint) {
    static const Paint HOLE = {{14, 14, 26}, .shines = true};
    const Vec bow = vec_along(hook, down, 0.04);
    puppet_add_limb(puppet, (Capsule){bow, vec_along(hook, down, 0.22), 0.017, 0.017}, paint,
                    false);
    for (int i = 0; i < 2; i++) {
        const Vec tooth = vec_along(hook, down, 0.165 + 0.055 * i);
        puppet_add_limb(puppet,
                        (Capsule){tooth, vec_along(tooth, vec_right(down), 0.05), 0.015, 0.015},
                        paint, false);
    }
    puppet_add_limb(puppet, (Capsule){bow, bow, 0.054, 0.054}, paint, false);
    puppet_add_limb(puppet, (Capsule){bow, bow, 0.024, 0.024}, HOLE, true);
}

enum { MOST_STROKES = 5 };

// Part of a piece of loot, in thousandths of a hex: across from the hook, and down from it.
typedef struct Stroke {
    Capsule capsule;
    bool is_dark; // a marking on the strokes before it
} Stroke;

typedef struct LootShape {
    const char *style;
    Stroke strokes[MOST_STROKES];
} LootShape;

// clang-format off
#define METAL(...) {{__VA_ARGS__}, false}
#define DARK(...)  {{__VA_ARGS__}, true}

// The first serves for any kind that has no row, such as a chest, which no belt would hold.
static const LootShape LOOT_SHAPES[] = {
    {"purse",   {METAL({-22, 0}, {22, 0}, 20, 20), METAL({0, 35}, {0, 120}, 22, 74),
                 DARK({-26, 35}, {26, 35}, 11, 11)}},
    {"sack",    {METAL({-28, 0}, {28, 0}, 22, 22), METAL({0, 35}, {0, 130}, 24, 78),
                 METAL({-20, 180}, {20, 180}, 70, 70), DARK({-28, 35}, {28, 35}, 11, 11)}},
    {"chalice", {METAL({-50, 25}, {50, 25}, 24, 24), METAL({0, 55}, {0, 60}, 56, 56),
                 METAL({0, 100}, {0, 200}, 15, 15), METAL({-48, 210}, {48, 210}, 16, 16)}},
    {"ledger",  {METAL({-55, 25}, {-55, 195}, 24, 24), METAL({55, 25}, {55, 195}, 24, 24),
                 METAL({-18, 25}, {-18, 195}, 24, 24), METAL({18, 25}, {18, 195}, 24, 24),
                 DARK({42, 20}, {42, 200}, 11, 11)}},
    {"seal",    {METAL({0, 30}, {0, 150}, 38, 15), METAL({-50, 180}, {50, 180}, 28, 28),
                 DARK({-46, 196}, {46, 196}, 11, 11)}},
    {"plate",   {METAL({0, 105}, {0, 105}, 102, 102), DARK({0, 105}, {0, 105}, 66, 66),
                 METAL({0, 105}, {0, 105}, 48, 48)}},
    {"crown",   {METAL({-66, 140}, {66, 140}, 26, 26), METAL({-90, 40}, {-62, 125}, 10, 28),
                 METAL({0, 15}, {0, 125}, 10, 30), METAL({90, 40}, {62, 125}, 10, 28)}},
    {"jewel",   {METAL({0, 0}, {0, 80}, 9, 9), METAL({0, 65}, {0, 135}, 6, 42),
                 METAL({0, 215}, {0, 135}, 6, 42), METAL({-68, 135}, {0, 135}, 6, 42),
                 METAL({68, 135}, {0, 135}, 6, 42)}},
    {"casket",  {METAL({-52, 65}, {52, 65}, 44, 44), METAL({-70, 120}, {70, 120}, 26, 26),
                 DARK({-82, 80}, {82, 80}, 9, 9), DARK({0, 80}, {0, 105}, 15, 15)}},
    {"bottle",  {METAL({0, 0}, {0, 90}, 18, 18), METAL({0, 120}, {0, 200}, 46, 46),
                 DARK({-30, 160}, {30, 160}, 15, 15)}},
};
// clang-format on

static const LootShape *shape_of(BeltItem item) {
    const char *style = thing_styles(THING_LOOT).items[item.style].name;
    for (int i = 0; i < COUNT_OF(LOOT_SHAPES); i++) {
        if (strcmp(LOOT_SHAPES[i].style, style) == 0) {
            return &LOOT_SHAPES[i];
        }
    }
    return LOOT_SHAPES;
}

static Vec hung_from(Vec hook, Vec down, Vec offset) {
    return vec_along(vec_along(hook, down, offset.y / 1000), vec_right(down), offset.x / 1000);
}

static void add_loot(Puppet *puppet, Vec hook, Vec down, BeltItem item) {
    static const Paint DARK_PAINT = {{84, 48, 36}, .relief = 0};
    const Paint metal = {thing_sprites_loot_colour(item.is_optional), 0.6, true};
    const Stroke *strokes = shape_of(item)->strokes;
    for (int i = 0; i < MOST_STROKES && strokes[i].capsule.a_radius > 0; i++) {
        const Capsule plan = strokes[i].capsule;
        puppet_add_limb(puppet,
                        (Capsule){hung_from(hook, down, plan.a), hung_from(hook, down, plan.b),
                                  plan.a_radius / 1000, plan.b_radius / 1000},
                        strokes[i].is_dark ? DARK_PAINT : metal, strokes[i].is_dark);
    }
}

// A star of four points, which swells for a moment in each cycle and never quite goes.
static void mark_glint(Puppet *puppet, Vec centre) {
    static const Paint LIGHT = {{255, 255, 255}, .shines = true};
    const double flash = pow(fabs(cos(PI * puppet->pose.clock / GLINT_SECONDS)), 6);
    for (int i = 0; i < 4; i++) {
        const Vec tip = vec_add(centre, vec_polar(i * PI / 2, 0.03 + 0.075 * flash));
        puppet_add_limb(puppet, (Capsule){centre, tip, 0.008 + 0.01 * flash, 0.002}, LIGHT, true);
    }
}

void belt_add(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Actor *actor = pose->actor;
    if (actor->belt_count == 0) {
        return;
    }
    const Vec down = vec_polar(PI / 2 + 0.3 * pose->lift, 1);
    // They hang behind the left hip, where a thief would reach.
    const Vec first = puppet_project(puppet, joint_add(puppet->waist, (Joint){-0.11, -0.11, 0}));
    const double spacing = first.x < 0 ? 0.12 : -0.12;
    puppet_begin_part(puppet, NEARNESS_FRONT, EDGE_LINED);
    for (int i = 0; i < actor->belt_count; i++) {
        const BeltItem item = actor->belt[i];
        const Vec hook = {first.x + spacing * i, first.y};
        if (item.kind == THING_KEY) {
            add_key(puppet, hook, down,
                    (Paint){thing_sprites_key_colour(item.index), .shines = true});
        } else {
            add_loot(puppet, hook, down, item);
        }
    }
    mark_glint(puppet, vec_along(vec_along(first, down, 0.07), (Vec){spacing, 0}, -0.45));
}
