// The servant is small and carries no weapon: a full skirt, a white apron and cap, and a basket of
// linen that is let fall in a fright.
#include "game/view/costumes_internal.h"

static const Paint LINEN = {{250, 246, 236}, .relief = 0.45};
static const Paint APRON = {{244, 240, 230}, .relief = 0};
static const Paint SKIRT = {{132, 104, 150}, .relief = 0.6};

static bool has_basket(const Pose *pose) {
    double busy = pose->actor->moods[MOOD_CHASING];
    for (Activity activity = ACTIVITY_FLEEING; activity < ACTIVITY_COUNT; activity++) {
        busy = real_max(busy, pose_doing(pose, activity));
    }
    return busy < 0.5;
}

static void add_basket(Puppet *puppet) {
    static const Paint WICKER = {{198, 150, 84}, .relief = 0.5};
    static const Paint RIM = {{138, 96, 54}, .relief = 0.3};
    const Joint rim = joint_add(puppet->pose.hands[HAND_RIGHT], (Joint){0.02, 0, 0.03});
    puppet_begin_part(puppet, real_min(puppet_nearness(puppet, rim), NEARNESS_COLLAR), EDGE_LINED);
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_ball(puppet,
                        joint_along(joint_above(rim, 0.025 + 0.008 * side), puppet_eastward(puppet),
                                    0.04 * side),
                        0.056, LINEN);
    }
    puppet_add_cone(puppet, (Girth){joint_above(rim, -0.045), 0.12},
                    (Girth){joint_above(rim, -0.09), 0.085}, WICKER);
    puppet_mark_band(puppet, (Girth){joint_above(rim, 0.012), 0.125}, 0.032, RIM);
}

// The apron shows from the front, and its bow from behind.
static void add_dress(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Girth waist = {joint_mix(pose->hips, pose->neck, 0.3), 0.088};
    const Girth hem = {joint_add(costume_hem_below(pose, 0.68 * pose->hips.up),
                                 (Joint){0, 0.025 * pose->swing, 0}),
                       0.185};
    const Girth chest = {joint_mix(pose->hips, pose->neck, 0.68), 0.09};
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add_cone(puppet, waist, hem, SKIRT);
    puppet_mark_band(puppet, hem, 0.026, LINEN);
    puppet_add(puppet, joint_mix(waist.centre, chest.centre, 0.4), chest.centre, 0.078,
               chest.radius, PAINT_RED);
    puppet_mark_patch(puppet, chest, (Patch){0, 0.55, -0.03, 0.15}, APRON);
    for (int i = 1; i <= 3; i++) {
        const Girth slice = {joint_mix(waist.centre, hem.centre, 0.24 * i),
                             real_mix(waist.radius, hem.radius, 0.24 * i)};
        puppet_mark_patch(puppet, slice, (Patch){0, 0.8, 0, 0.11}, APRON);
    }
    puppet_mark_band(puppet, waist, 0.028, LINEN);
    const Joint knot = joint_add(waist.centre, (Joint){-0.1, 0, 0.01});
    puppet_begin_part(puppet, puppet_nearness(puppet, joint_add(pose->neck, (Joint){-0.05, 0, 0})),
                      EDGE_MERGED);
    for (int side = -1; side <= 1; side += 2) {
        puppet_add(puppet, knot, joint_add(knot, (Joint){-0.035, 0.06 * side, 0.012}), 0.014, 0.036,
                   LINEN);
    }
}

static void add_cap(Puppet *puppet, Joint head) {
    const Joint frill = joint_add(head, (Joint){-0.025, 0, 0.066});
    puppet_begin_part(puppet, NEARNESS_HAT, EDGE_LINED);
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_ball(
            puppet, joint_along(joint_above(frill, 0.055), puppet_eastward(puppet), 0.036 * side),
            0.076, LINEN);
    }
    puppet_add_disc(puppet, (Girth){frill, 0.125}, LINEN);
    puppet_mark_band(puppet, (Girth){joint_above(frill, 0.04), 0.1}, 0.022, PAINT_RED);
}

void costume_dress_servant(Puppet *puppet) {
    static const Paint HAIR = {{168, 96, 48}, .relief = 0.5};
    const Pose *pose = &puppet->pose;
    puppet_add_legs(puppet, LINEN, PAINT_LEATHER);
    add_dress(puppet);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.034, LINEN, PAINT_SKIN);
    }
    if (has_basket(pose)) {
        add_basket(puppet);
    }
    costume_add_beardless_head(puppet, 0.1, HAIR);
    add_cap(puppet, costume_hat_place(puppet));
}

// Bustling, with the basket on a hip; drawing back; creeping behind the basket; hands in the air.
const Posture SERVANT_POSTURES[MOOD_COUNT] = {
    [MOOD_CALM] = {{{0.04, -0.2, -0.17}, {0.08, 0.21, -0.17}},
                   {0.12, 0},
                   {1, 0, 0},
                   .sink = 0.02,
                   .stoop = 0.14},
    [MOOD_SUSPICIOUS] = {{{0.14, -0.16, 0.1}, {-0.1, 0.27, -0.24}},
                         .aim = {1, 0, 0},
                         .sink = -0.02,
                         .stoop = -0.3,
                         .stance = 0.08},
    [MOOD_SEARCHING] = {{{0.16, -0.1, -0.1}, {0.22, 0.03, -0.09}},
                        .aim = {1, 0, 0},
                        .sink = 0.1,
                        .stoop = 0.55},
    [MOOD_CHASING] = {{{-0.12, -0.24, 0.26}, {0.22, 0.24, 0.24}}, .aim = {1, 0, 0}, .stoop = -0.1},
};
