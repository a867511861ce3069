#include "game/view/belt.h"

#include "game/view/thing_sprites.h"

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

static void add_purse(Puppet *puppet, Vec hook, Vec down, Paint paint) {
    static const Paint STRING = {{84, 48, 36}, .relief = 0};
    const Vec neck = vec_along(hook, down, 0.035);
    const Vec across = vec_right(down);
    puppet_add_limb(
        puppet,
        (Capsule){vec_along(hook, across, -0.022), vec_along(hook, across, 0.022), 0.02, 0.02},
        paint, false);
    puppet_add_limb(puppet, (Capsule){neck, vec_along(hook, down, 0.12), 0.022, 0.074}, paint,
                    false);
    puppet_add_limb(
        puppet,
        (Capsule){vec_along(neck, across, -0.026), vec_along(neck, across, 0.026), 0.011, 0.011},
        STRING, true);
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
            add_purse(puppet, hook, down,
                      (Paint){thing_sprites_loot_colour(item.is_optional), 0.6, true});
        }
    }
    mark_glint(puppet, vec_along(vec_along(first, down, 0.07), (Vec){spacing, 0}, -0.45));
}
