// The watchman, the lantern-bearer, and the table of all guards. Each kind has a shape of its own,
// and they all wear the same red.
#include "game/view/costumes_internal.h"

static void add_spear(Puppet *puppet) {
    static const Paint BLADE = {{226, 234, 246}, .relief = 0.6};
    const Joint hand = puppet->pose.hands[HAND_RIGHT];
    const Joint aim = puppet_aim(puppet);
    // Lowered, it is held nearer to its middle.
    const double reach = real_mix(0.4, 0.53, real_ease(0.7, 1, aim.up));
    const Joint socket = joint_along(hand, aim, reach);
    puppet_begin_part(puppet, puppet_grip_nearness(puppet), EDGE_LINED);
    puppet_add(puppet, joint_along(hand, aim, reach - 0.82), hand, 0.012, 0.012, PAINT_WOOD);
    puppet_add(puppet, hand, socket, 0.012, 0.012, PAINT_WOOD);
    puppet_add(puppet, joint_along(socket, aim, 0.04), joint_along(socket, aim, 0.18), 0.03, 0.002,
               BLADE);
    puppet_mark(puppet, joint_along(socket, aim, -0.06), joint_along(socket, aim, -0.01), 0.026,
                0.018, PAINT_RED);
}

static void add_kettle_hat(Puppet *puppet, Joint head) {
    static const Paint STEEL = {{190, 202, 222}, .relief = 1};
    static const Paint BRIM = {{164, 176, 200}, .relief = 0.4};
    static const Paint RIVETS = {{84, 92, 116}, .relief = 0.3};
    // It is pushed back off the face.
    const Joint brim = joint_add(head, (Joint){-0.025, 0, 0.078});
    puppet_begin_part(puppet, NEARNESS_HAT, EDGE_LINED);
    puppet_add_disc(puppet, (Girth){brim, 0.178}, BRIM);
    puppet_add_ball(puppet, joint_above(brim, 0.045), 0.092, STEEL);
    puppet_mark_band(puppet, (Girth){joint_above(brim, -0.012), 0.12}, 0.036, BRIM);
    puppet_mark_band(puppet, (Girth){joint_above(brim, 0.016), 0.094}, 0.02, RIVETS);
}

// Broad and square: a kettle hat, a belted tabard over mail, and a spear.
static void dress_watchman(Puppet *puppet) {
    static const Paint MAIL = {{140, 150, 172}, .relief = 0.85};
    static const Paint HOSE = {{196, 178, 142}, .relief = 0.7};
    static const Paint WHISKERS = {{104, 60, 38}, .relief = 0.2};
    const Pose *pose = &puppet->pose;
    const Girth waist = {joint_mix(pose->hips, pose->neck, 0.2), 0.118};
    const Girth chest = {joint_mix(pose->hips, pose->neck, 0.62), 0.128};
    const Girth hem = {costume_hem_below(pose, 0.07), 0.142};
    puppet_add_legs(puppet, HOSE, PAINT_LEATHER);
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add_cone(puppet, waist, hem, PAINT_RED);
    puppet_add(puppet, joint_mix(waist.centre, chest.centre, 0.5), chest.centre, 0.112,
               chest.radius, PAINT_RED);
    puppet_mark_patch(puppet, chest, (Patch){0, 0.46, 0.022, 0.036}, PAINT_BRASS);
    puppet_mark_patch(puppet, chest, (Patch){0, 0.15, 0.02, 0.115}, PAINT_BRASS);
    puppet_mark_band(puppet, (Girth){joint_above(hem.centre, 0.012), hem.radius}, 0.024,
                     PAINT_BRASS);
    costume_mark_belt(puppet, waist);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.047, MAIL, PAINT_SKIN);
    }
    add_spear(puppet);

    const Girth head = {pose->head, 0.104};
    puppet_begin_part(puppet, NEARNESS_HEAD, EDGE_LINED);
    puppet_add_ball(puppet, head.centre, head.radius, MAIL);
    costume_mark_face(puppet, head);
    costume_mark_mouth(puppet, head);
    puppet_mark_patch(puppet, head, (Patch){0, 0.62, -0.024, 0.026}, WHISKERS);
    costume_add_nose(puppet, head);
    add_kettle_hat(puppet, costume_hat_place(puppet));
}

static void add_lantern_pole(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Joint hand = pose->hands[HAND_RIGHT];
    const Joint top = joint_along(hand, puppet_aim(puppet), 0.45);
    // The crook turns outward across the picture, so that the head does not hide the light.
    const Joint eastward = puppet_eastward(puppet);
    const double east =
        (top.forward - pose->neck.forward + 0.1) * eastward.forward + top.right * eastward.right;
    const Joint hook = joint_along(top, eastward, 0.14 * tanh(16 * east));
    puppet_begin_part(puppet, puppet_grip_nearness(puppet), EDGE_LINED);
    puppet_add(puppet, joint_mix(hand, top, -0.6), top, 0.012, 0.012, PAINT_WOOD);
    puppet_add(puppet, top, hook, 0.012, 0.01, PAINT_WOOD);
    puppet_add_lantern(puppet, hook, 1.1);
}

static void add_tall_hat(Puppet *puppet, Joint head) {
    static const Paint FELT = {{78, 70, 88}, .relief = 0.6};
    static const Paint CROWN = {{112, 102, 124}, .relief = 0.1};
    const Joint brim = joint_add(head, (Joint){-0.025, 0, 0.07});
    puppet_begin_part(puppet, NEARNESS_HAT, EDGE_LINED);
    puppet_add_disc(puppet, (Girth){brim, 0.125}, FELT);
    puppet_add(puppet, joint_above(brim, 0.055), joint_above(brim, 0.095), 0.078, 0.07, FELT);
    puppet_add_disc(puppet, (Girth){joint_above(brim, 0.148), 0.076}, CROWN);
    puppet_mark_band(puppet, (Girth){joint_above(brim, 0.035), 0.078}, 0.03, PAINT_BRASS);
}

// Stout and bell-shaped: a coat to the ankles, a tall hat, a grey beard and a lantern on a pole.
static void dress_lantern_bearer(Puppet *puppet) {
    static const Paint COAT = {{160, 40, 58}, .relief = 0.6};
    static const Paint CAPE = {{178, 128, 72}, .relief = 0.6};
    static const Paint HAIR = {{198, 204, 214}, .relief = 0.5};
    const Pose *pose = &puppet->pose;
    const Girth waist = {joint_mix(pose->hips, pose->neck, 0.2), 0.15};
    puppet_add_legs(puppet, PAINT_LEATHER, PAINT_LEATHER);
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add_cone(puppet, waist, (Girth){costume_hem_below(pose, 0.6 * pose->hips.up), 0.19},
                    COAT);
    puppet_add(puppet, joint_mix(pose->hips, pose->neck, 0.35),
               joint_mix(pose->hips, pose->neck, 0.6), 0.145, 0.12, COAT);
    costume_mark_belt(puppet, waist);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.046, COAT, PAINT_SKIN);
    }
    puppet_begin_part(puppet, NEARNESS_COLLAR, EDGE_MERGED);
    puppet_add_cone(puppet, (Girth){pose->neck, 0.1},
                    (Girth){joint_mix(pose->hips, pose->neck, 0.66), 0.17}, CAPE);

    add_lantern_pole(puppet);

    const Girth head = {pose->head, 0.102};
    puppet_begin_part(puppet, NEARNESS_HEAD, EDGE_LINED);
    puppet_add_ball(puppet, head.centre, head.radius, HAIR);
    costume_mark_face(puppet, head);
    if (!puppet_faces_away(puppet)) {
        puppet_add(puppet, joint_add(head.centre, (Joint){0.045, 0, -0.075}),
                   joint_add(head.centre, (Joint){0.075, 0, -0.1}), 0.058, 0.042, HAIR);
    }
    costume_mark_mouth(puppet, head);
    costume_add_nose(puppet, head);
    add_tall_hat(puppet, costume_hat_place(puppet));
}

// At ease; peering from under a hand; stooped, and prodding about; the spear up to strike.
static const Posture WITH_A_SPEAR[MOOD_COUNT] = {
    [MOOD_CALM] = {{{0.01, -0.19, -0.23}, {0.15, 0.19, -0.15}},
                   {0.11, 0.02},
                   .aim = {0.02, 0.2, 1}},
    [MOOD_SUSPICIOUS] = {{{0.2, -0.13, 0.15}, {0.1, 0.24, -0.15}},
                         .aim = {1.3, 0.15, 1},
                         .sink = 0.015,
                         .stoop = 0.35,
                         .stance = 0.07},
    [MOOD_SEARCHING] = {{{0.16, -0.08, -0.17}, {0.04, 0.19, -0.15}},
                        .aim = {1, -0.25, -0.2},
                        .sweep = 0.35,
                        .sink = 0.07,
                        .stoop = 0.55,
                        .stance = 0.1},
    [MOOD_CHASING] = {{{0.1, -0.2, -0.12}, {-0.04, 0.24, 0.2}},
                      {0.14, 0.02},
                      {1, -0.1, 0.55},
                      .sink = 0.02,
                      .stoop = 0.1,
                      .stance = 0.12},
};

// At ease; peering, with the light held out; stooped, and sweeping it low; shaking a fist.
static const Posture WITH_A_POLE[MOOD_COUNT] = {
    [MOOD_CALM] = {{{0.0, -0.2, -0.21}, {0.13, 0.2, -0.15}},
                   {0.08, 0.02},
                   .aim = {0.3, 0.02, 1},
                   .stoop = 0.05},
    [MOOD_SUSPICIOUS] = {{{0.2, -0.13, 0.15}, {0.1, 0.21, -0.06}},
                         .aim = {0.45, 0.05, 1},
                         .sink = 0.015,
                         .stoop = 0.35,
                         .stance = 0.07},
    [MOOD_SEARCHING] = {{{0.1, -0.16, -0.17}, {-0.1, 0.2, -0.05}},
                        .aim = {1, 0.1, 0.55},
                        .sweep = 0.4,
                        .sink = 0.06,
                        .stoop = 0.6,
                        .stance = 0.1},
    [MOOD_CHASING] = {{{0.1, -0.24, 0.16}, {-0.06, 0.24, -0.04}},
                      {0.06, 0.04},
                      {-0.3, 0.35, 1},
                      .sink = 0.02,
                      .stoop = 0.1,
                      .stance = 0.12},
};

const Costume GUARD_COSTUMES[GUARD_KIND_COUNT] = {
    [GUARD_WATCHMAN] = {dress_watchman, {WITH_A_SPEAR, USUAL_STRIDE}, .shadow = 0.32},
    [GUARD_LANTERN] = {dress_lantern_bearer, {WITH_A_POLE, USUAL_STRIDE}, .shadow = 0.35},
    [GUARD_HOUND] =
        {costume_dress_hound, {WITH_A_SPEAR, USUAL_STRIDE}, 0.36, 0.2, .is_on_all_fours = true},
    [GUARD_LOOKOUT] = {costume_dress_lookout,
                       {LOOKOUT_POSTURES, 1.3},
                       .shadow = 0.28,
                       .lowered = -0.05},
    [GUARD_SERVANT] = {costume_dress_servant, {SERVANT_POSTURES, 0.68}, .shadow = 0.3},
    [GUARD_LORD] = {costume_dress_lord, {LORD_POSTURES, 1.25}, .shadow = 0.3, .lowered = -0.07},
};
