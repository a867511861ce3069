// The lord is tall and narrow, like a wading bird: a gown to the ground, an ermine cape with a gold
// chain, a coronet, a long nose, and a cane.
#include "game/view/costumes_internal.h"

static const Paint GOWN = {{92, 52, 128}, .relief = 0.7};
static const Paint ERMINE = {{248, 246, 240}, .relief = 0.35};
static const Paint GOLD = {{255, 208, 72}, .relief = 0.7};

static void add_gown(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Girth waist = {joint_mix(pose->hips, pose->neck, 0.35), 0.076};
    const Girth hem = {costume_hem_below(pose, 0.86 * pose->hips.up), 0.135};
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add_cone(puppet, waist, hem, GOWN);
    puppet_add(puppet, waist.centre, joint_mix(pose->hips, pose->neck, 0.75), 0.074, 0.084, GOWN);
    puppet_mark_band(puppet, hem, 0.036, ERMINE);
    puppet_mark_band(puppet, (Girth){puppet->waist, 0.084}, 0.04, PAINT_RED);
}

static void add_cape(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Girth edge = {joint_mix(pose->hips, pose->neck, 0.66), 0.165};
    puppet_begin_part(puppet, NEARNESS_COLLAR, EDGE_LINED);
    puppet_add_cone(puppet, (Girth){joint_above(pose->neck, 0.01), 0.085}, edge, ERMINE);
    for (int spot = 0; spot < 6; spot++) {
        puppet_mark_patch(puppet, edge, (Patch){PI * (spot + 0.5) / 3, 0.08, 0.012, 0.03},
                          PAINT_INK);
    }
    puppet_mark_band(puppet, (Girth){joint_mix(pose->hips, pose->neck, 0.86), 0.115}, 0.024, GOLD);
}

static void add_cane(Puppet *puppet) {
    const Joint hand = puppet->pose.hands[HAND_RIGHT];
    const Joint aim = puppet_aim(puppet);
    puppet_begin_part(puppet, puppet_grip_nearness(puppet), EDGE_LINED);
    puppet_add(puppet, hand, joint_along(hand, aim, 0.4), 0.015, 0.011, PAINT_WOOD);
    puppet_add_ball(puppet, joint_along(hand, aim, -0.05), 0.034, GOLD);
}

static void add_coronet(Puppet *puppet, Joint head) {
    const Joint band = joint_add(head, (Joint){-0.02, 0, 0.085});
    puppet_begin_part(puppet, NEARNESS_HAT, EDGE_LINED);
    puppet_add_ball(puppet, joint_above(band, 0.04), 0.07, PAINT_RED);
    for (int point = -1; point <= 1; point++) {
        const Joint foot = joint_along(band, puppet_eastward(puppet), 0.062 * point);
        const Joint tip =
            joint_along(joint_above(foot, 0.125), puppet_eastward(puppet), 0.03 * point);
        puppet_add(puppet, foot, tip, 0.033, 0.008, GOLD);
    }
    puppet_mark_band(puppet, (Girth){band, 0.092}, 0.04, GOLD);
}

static void add_long_nose(Puppet *puppet) {
    const Joint bridge = joint_add(puppet->pose.head, (Joint){0.08, 0, -0.005});
    puppet_begin_part(puppet, puppet_faces_away(puppet) ? NEARNESS_BEHIND : NEARNESS_HAT,
                      EDGE_MERGED);
    puppet_add(puppet, bridge, joint_add(bridge, (Joint){0.1, 0, -0.03}), 0.022, 0.007, PAINT_SKIN);
}

void costume_dress_lord(Puppet *puppet) {
    static const Paint HAIR = {{206, 210, 220}, .relief = 0.5};
    puppet_add_legs(puppet, PAINT_RED, PAINT_LEATHER);
    add_gown(puppet);
    add_cane(puppet);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.036, PAINT_RED, PAINT_SKIN);
    }
    add_cape(puppet);
    costume_add_beardless_head(puppet, 0.09, HAIR);
    add_long_nose(puppet);
    add_coronet(puppet, costume_hat_place(puppet));
}

// Stalking, with a hand behind his back; peering; prodding with the cane; brandishing it.
const Posture LORD_POSTURES[MOOD_COUNT] = {
    [MOOD_CALM] = {{{-0.13, -0.04, -0.22}, {0.15, 0.22, -0.18}},
                   {0, 0.06},
                   {0.15, 0.15, -1},
                   .sink = -0.05,
                   .stoop = 0.05},
    [MOOD_SUSPICIOUS] = {{{-0.2, -0.2, -0.08}, {0.26, 0.16, -0.1}},
                         .aim = {0.5, 0.3, -1},
                         .sink = 0.02,
                         .stoop = 0.65,
                         .stance = 0.1},
    [MOOD_SEARCHING] = {{{-0.05, -0.26, -0.1}, {0.2, 0.2, -0.08}},
                        .aim = {1, 0.3, -0.2},
                        .sweep = 0.4,
                        .sink = 0.11,
                        .stoop = 0.25,
                        .splay = 0.07},
    [MOOD_CHASING] = {{{0.2, -0.26, 0.06}, {0, 0.25, 0.18}},
                      .aim = {-0.3, 0.5, 1},
                      .sink = -0.02,
                      .stoop = -0.15,
                      .stance = 0.08},
};
