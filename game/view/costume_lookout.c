// The lookout is lean and long-legged: a peaked cap with a tall plume, a scarf that streams in the
// wind, one hand over the eyes, and a great horn in the other.
#include "game/view/costumes_internal.h"

// Its limbs are thin, so its red is lighter than the others', to show in the dark.
static const Paint SCARLET = {{244, 96, 74}, .relief = 0.5};
static const Paint IVORY = {{246, 234, 200}, .relief = 0.7};
static const Paint DOUBLET = {{226, 178, 78}, .relief = 0.6};

// It curls upward from the mouthpiece, and is held by its middle.
static void add_horn(Puppet *puppet) {
    static const struct {
        double along, up, radius;
    } BORE[] = {{-0.11, 0.015, 0.012},
                {0, -0.012, 0.024},
                {0.1, 0.005, 0.038},
                {0.18, 0.06, 0.052},
                {0.22, 0.13, 0.078}};
    const Pose *pose = &puppet->pose;
    // Seen end on it would be a blob over the face, so it is turned across the picture.
    const double blowing = pose_doing(pose, ACTIVITY_CALLING);
    const double side = puppet_project(puppet, pose->aim).x - 0.2 * puppet->forward.y;
    const Joint turned =
        joint_along(pose->aim, puppet_eastward(puppet), fabs(puppet->forward.y) * tanh(20 * side));
    const Joint aim =
        joint_along((Joint){0}, turned, 1 / real_max(fabs(puppet_project(puppet, turned).x), 1));
    const Joint lips = joint_add(pose->head, (Joint){0.08, 0, -0.05});
    const Joint grip =
        joint_mix(pose->hands[HAND_RIGHT], joint_along(lips, aim, -BORE[0].along), blowing);
    puppet->pose.hands[HAND_RIGHT] = grip;
    Joint at[COUNT_OF(BORE)];
    for (int i = 0; i < COUNT_OF(BORE); i++) {
        at[i] = joint_above(joint_along(grip, aim, BORE[i].along), BORE[i].up);
    }
    const bool is_blown = blowing > 0.5 && !puppet_faces_away(puppet);
    puppet_begin_part(puppet, is_blown ? NEARNESS_FRONT : puppet_grip_nearness(puppet), EDGE_LINED);
    const int last = COUNT_OF(BORE) - 1;
    for (int i = 0; i < last - 1; i++) {
        puppet_add(puppet, at[i], at[i + 1], BORE[i].radius, BORE[i + 1].radius, IVORY);
    }
    puppet_add(puppet, at[last - 1], joint_mix(at[last - 1], at[last], 0.5), BORE[last - 1].radius,
               0.055, IVORY);
    puppet_add_disc(puppet, (Girth){at[last], BORE[last].radius + 0.012}, PAINT_BRASS);
    puppet_mark_band(puppet, (Girth){joint_above(at[last], 0.016), 0.06}, 0.022, PAINT_INK);
}

static void add_scarf(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const double wind =
        1 - real_max(pose_doing(pose, ACTIVITY_SLEEPING), pose_doing(pose, ACTIVITY_OUT_COLD));
    const Joint nape = joint_add(pose->neck, (Joint){-0.05, 0, 0});
    const Joint bend =
        joint_add(nape, (Joint){-0.1, -0.1, -0.09 + wind * (0.05 + 0.02 * sin(pose->clock * 5))});
    const Joint tip =
        joint_add(bend, (Joint){-0.12 * wind, -0.12 * wind,
                                -0.13 + wind * (0.09 + 0.045 * sin(pose->clock * 5 - 1.6))});
    puppet_begin_part(puppet, puppet_faces_away(puppet) ? NEARNESS_COLLAR : NEARNESS_BEHIND,
                      EDGE_LINED);
    puppet_add(puppet, nape, bend, 0.028, 0.036, SCARLET);
    puppet_add(puppet, bend, tip, 0.036, 0.012, SCARLET);
    puppet_begin_part(puppet, NEARNESS_COLLAR, EDGE_MERGED);
    puppet_add_cone(puppet, (Girth){joint_above(pose->neck, 0.01), 0.08},
                    (Girth){joint_mix(pose->hips, pose->neck, 0.84), 0.115}, SCARLET);
}

static void add_plumed_cap(Puppet *puppet, Joint head) {
    static const Paint PLUME = {{250, 248, 240}, .relief = 0.3};
    const Joint crown = joint_add(head, (Joint){-0.02, 0, 0.085});
    const Joint quill = joint_add(crown, (Joint){-0.01, 0.04, 0.05});
    const Joint vane = joint_add(quill, (Joint){-0.07, 0.05, 0.13});
    const Joint tip =
        joint_add(vane, (Joint){-0.12, 0.07, 0.04 + 0.015 * sin(puppet->pose.clock * 4)});
    puppet_begin_part(puppet, NEARNESS_HAT, EDGE_LINED);
    puppet_add(puppet, quill, vane, 0.012, 0.036, PLUME);
    puppet_add(puppet, vane, tip, 0.036, 0.008, PLUME);
    puppet_add(puppet, crown, joint_add(crown, (Joint){-0.03, 0, 0.085}), 0.07, 0.024, SCARLET);
    puppet_add_disc(puppet, (Girth){joint_above(crown, -0.02), 0.108}, SCARLET);
    puppet_add(puppet, crown, joint_add(crown, (Joint){0.14, 0, 0.05 * puppet->forward.y + 0.01}),
               0.045, 0.008, SCARLET);
}

// A left hand that is raised to the brow is held flat there. It is placed across the picture, so
// that it shades the eyes and never covers them.
static void add_shading_hand(Puppet *puppet) {
    Pose *pose = &puppet->pose;
    Joint *wrist = &pose->hands[HAND_LEFT];
    const double share = real_ease(-0.06, 0.03, wrist->up - pose->head.up) *
                         real_ease(0.04, 0.1, wrist->forward - pose->head.forward) *
                         (1 - pose->shout);
    if (share == 0) {
        return;
    }
    const Joint east = puppet_eastward(puppet);
    const Joint brow = joint_above(pose->head, 0.07);
    const Vec forward = puppet->forward;
    *wrist = joint_mix(
        *wrist, joint_along(brow, east, 0.09 * forward.x + 0.15 * forward.y * fabs(forward.y)),
        share);
    const Joint fingers =
        joint_mix(*wrist, joint_along(brow, east, 0.2 * forward.x - 0.02 * forward.y), share);
    puppet_begin_part(puppet, puppet_faces_away(puppet) ? NEARNESS_TRUNK : NEARNESS_FRONT,
                      EDGE_LINED);
    puppet_add(puppet, *wrist, fingers, 0.027, 0.019, PAINT_SKIN);
}

void costume_dress_lookout(Puppet *puppet) {
    static const Paint HOSE = {{214, 208, 196}, .relief = 0.7};
    static const Paint HAIR = {{92, 56, 38}, .relief = 0.4};
    const Pose *pose = &puppet->pose;
    puppet_add_legs(puppet, HOSE, PAINT_WOOD);
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add(puppet, joint_mix(pose->hips, pose->neck, 0.12),
               joint_mix(pose->hips, pose->neck, 0.7), 0.074, 0.086, DOUBLET);
    costume_mark_belt(puppet, (Girth){puppet->waist, 0.078});
    add_horn(puppet);
    add_shading_hand(puppet);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.034, DOUBLET, PAINT_SKIN);
    }
    add_scarf(puppet);

    costume_add_beardless_head(puppet, 0.096, HAIR);
    add_plumed_cap(puppet, costume_hat_place(puppet));
}

// On tiptoe, shading the eyes; craning forward; crouched, with the horn ready; pointing.
const Posture LOOKOUT_POSTURES[MOOD_COUNT] = {
    [MOOD_CALM] = {{{0.25, -0.13, 0.2}, {0.02, 0.19, -0.22}},
                   {0, 0.05},
                   {0.8, 0.5, -0.1},
                   .sink = -0.05,
                   .stoop = 0.08,
                   .stance = 0.04},
    [MOOD_SUSPICIOUS] = {{{0.3, -0.13, 0.16}, {-0.24, 0.2, -0.1}},
                         .aim = {-0.8, 0.5, 0},
                         .sink = 0.01,
                         .stoop = 0.7,
                         .stance = 0.13},
    [MOOD_SEARCHING] = {{{0.25, -0.15, 0.18}, {0.14, 0.16, -0.08}},
                        .aim = {0.8, 0.5, 0.2},
                        .sweep = 0.3,
                        .sink = 0.1,
                        .stoop = 0.3,
                        .splay = 0.09},
    [MOOD_CHASING] = {{{0.36, -0.16, 0.05}, {-0.02, 0.22, 0.2}},
                      .aim = {-0.3, 0.6, 0.5},
                      .sink = -0.02,
                      .stoop = 0.1,
                      .stance = 0.08,
                      .splay = 0.05},
};
