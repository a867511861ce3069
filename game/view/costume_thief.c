// The thief is dressed as a nightjar: a beaked hood, and a cloak of long feathers, barred with
// white, that trails at a run, wraps a crouch and opens like wings in a leap.
#include "game/view/costumes.h"

static const Paint HOOD = {{62, 180, 196}, .relief = 0.7};
static const Paint CLOAK = {{28, 132, 160}, .relief = 0.55};
static const Paint BAR = {{226, 244, 232}, .relief = 0.2};
static const Paint BEAK = {{250, 200, 96}, .relief = 0.5};
static const Paint JERKIN = {{66, 84, 134}, .relief = 0.7};
static const Paint BOOTS = {{128, 92, 68}, .relief = 0.7};
static const Paint SHADOW = {{16, 34, 56}, .relief = 0};
static const Paint SKIN = {{248, 208, 170}, .relief = 0.2};

enum { FEATHERS = 6 };

// `across` is from -1, at the left shoulder, to 1.
static void add_feather(Puppet *puppet, double across) {
    const Pose *pose = &puppet->pose;
    const double wind = real_min(hypot(pose->drag.forward, pose->drag.right), 1);
    const Vec out = vec_polar(PI - across * real_mix(1.55, 1.25, wind), 1);
    const Joint outward = {out.x, out.y, 0};
    const Joint root = joint_along(joint_add(pose->neck, (Joint){0, 0, -0.02}), outward, 0.055);

    const double flutter = wind * sin(pose->clock * 13 + 4 * across) + 0.5 * pose->swing * across;
    const Joint hanging = {pose->hips.forward * 0.6 + (0.22 - 0.05 * pose->crouch) * out.x,
                           (0.2 + 0.07 * wind) * out.y,
                           0.1 - 0.09 * pose->crouch + 0.05 * across * across};
    Joint tip = joint_along(hanging, pose->drag, 0.21);
    tip.up += 0.22 * wind * sqrt(wind) + 0.03 * flutter;
    const Joint spread = {-0.4 + 0.17 * across * across, 0.46 * sin(1.5 * across),
                          pose->neck.up - 0.14 + 0.3 * across * across};
    const double opened = real_max(pose->leap, real_max(pose_doing(pose, ACTIVITY_EMERGING),
                                                        pose_doing(pose, ACTIVITY_PULLED_OUT)));
    tip = joint_mix(tip, spread, opened);
    // The back holds it out.
    const Joint belly = joint_add(joint_along(joint_mix(root, tip, 0.66), outward, 0.015),
                                  (Joint){0, 0, 0.05 * pose->crouch});

    const double nearness = puppet_nearness(puppet, joint_add(pose->neck, outward));
    Paint paint = CLOAK;
    paint.colour = colour_scale(paint.colour, 0.92 + 0.2 * nearness);
    puppet_begin_part(puppet, nearness > -0.1 ? 0.03 + 0.02 * nearness : NEARNESS_BEHIND + nearness,
                      EDGE_MERGED);
    const double width = 0.056 + 0.025 * opened;
    puppet_add(puppet, root, belly, 0.042, width, paint);
    puppet_add(puppet, belly, tip, width, 0.014, paint);
    // The bar is the crescent that is left between two spots.
    const Joint bar = joint_mix(belly, tip, 0.3);
    const Joint above = joint_mix(belly, root, 0.06);
    puppet_mark(puppet, bar, bar, 0.8 * width, 0.8 * width, BAR);
    puppet_mark(puppet, above, above, 0.95 * width, 0.95 * width, paint);
}

static void add_beak(Puppet *puppet, Joint brow, Joint tip) {
    puppet_add(puppet, brow, tip, 0.052, 0.006, HOOD);
    puppet_mark(puppet, joint_mix(brow, tip, 0.6), tip, 0.024, 0.006, BEAK);
}

// A scarf hides all but the eyes.
static void mark_face(Puppet *puppet, Girth head) {
    puppet_mark_patch(puppet, head, (Patch){0, 1.2, 0, 0.145}, SHADOW);
    puppet_mark_patch(puppet, head, (Patch){0, 1.05, 0.008, 0.085}, SKIN);
    for (int side = -1; side <= 1; side += 2) {
        puppet_mark_patch(puppet, head, (Patch){0.46 * side, 0.14, 0.012, 0.042}, SHADOW);
    }
}

static void add_hood(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Girth head = {pose->head, 0.118};
    const Joint nape = joint_add(head.centre, (Joint){-0.045, 0, 0.02});
    const Joint tail = joint_along(
        joint_add(nape, (Joint){-0.13, 0.02 * pose->swing, -0.1 - 0.11 * pose->drag.forward}),
        pose->drag, 0.07);
    const Joint brow = joint_add(head.centre, (Joint){0.04, 0, 0.062});
    const Joint tip = joint_add(
        head.centre, (Joint){0.19, 0, 0.055 + 0.025 * puppet->forward.y - 0.1 * pose->nod});
    const bool faces_away = puppet_faces_away(puppet);
    puppet_begin_part(puppet, NEARNESS_HEAD, EDGE_LINED);
    if (faces_away) {
        add_beak(puppet, brow, tip);
    }
    puppet_add(puppet, nape, tail, 0.075, 0.012, HOOD);
    puppet_add_ball(puppet, head.centre, head.radius, HOOD);
    if (faces_away) {
        puppet_mark(puppet, joint_add(head.centre, (Joint){-0.04, 0, 0.07}), tail, 0.036, 0.014,
                    CLOAK);
    } else {
        mark_face(puppet, head);
        add_beak(puppet, brow, tip);
    }
}

// It keeps the cloak's colour in view from the front.
static void add_mantle(Puppet *puppet) {
    const Joint neck = puppet->pose.neck;
    for (int side = -1; side <= 1; side += 2) {
        const Joint shoulder = joint_add(neck, (Joint){-0.01, 0.115 * side, -0.075});
        puppet_begin_part(puppet, NEARNESS_COLLAR, EDGE_MERGED);
        puppet_add(puppet, joint_add(neck, (Joint){0, 0.04 * side, -0.02}), shoulder, 0.056, 0.048,
                   CLOAK);
    }
}

static void add_cosh(Puppet *puppet) {
    static const Paint LEATHER = {{176, 124, 78}, .relief = 0.9};
    const Joint hand = puppet->pose.hands[HAND_RIGHT];
    puppet_begin_part(puppet, puppet_grip_nearness(puppet), EDGE_LINED);
    puppet_add(puppet, hand, joint_along(hand, puppet_aim(puppet), 0.24), 0.016, 0.052, LEATHER);
}

// Only the hood and two hands show, in a dark gap. They are where the feet would be.
static void dress_peeping(Puppet *puppet) {
    static const Paint HOLLOW = {{10, 10, 18}, .shines = true};
    Pose *pose = &puppet->pose;
    const Joint east = puppet_eastward(puppet);
    const Joint gap = {0, 0, 0.07};
    puppet_begin_part(puppet, NEARNESS_BEHIND, EDGE_MERGED);
    puppet_add(puppet, joint_along(gap, east, -0.045), joint_along(gap, east, 0.045), 0.125, 0.125,
               HOLLOW);
    pose->head = (Joint){0, 0, 0.1 + 0.008 * sin(pose->clock * 2.2)};
    pose->drag = (Joint){0};
    pose->swing = 0;
    add_hood(puppet);
    puppet_begin_part(puppet, NEARNESS_FRONT, EDGE_LINED);
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_ball(puppet, joint_along((Joint){0, 0, -0.02}, east, 0.105 * side), 0.032, SKIN);
    }
}

static void dress_thief(Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    if (pose_doing(pose, ACTIVITY_PEEPING) > 0) {
        dress_peeping(puppet);
        return;
    }
    if (pose_doing(pose, ACTIVITY_COSHING) > 0.15) {
        add_cosh(puppet);
    }
    puppet_add_legs(puppet, JERKIN, BOOTS);
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    puppet_add(puppet, joint_mix(pose->hips, pose->neck, 0.1),
               joint_mix(pose->hips, pose->neck, 0.7), 0.078, 0.088, JERKIN);
    const Girth waist = {joint_mix(pose->hips, pose->neck, 0.2), 0.082};
    puppet_mark_band(puppet, waist, 0.032, BOOTS);
    puppet_mark_patch(puppet, waist, (Patch){0, 0.25, 0, 0.036}, BEAK);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        puppet_add_arm(puppet, hand, 0.034, JERKIN, SKIN);
    }
    for (int i = 0; i < FEATHERS; i++) {
        add_feather(puppet, 2.0 * i / (FEATHERS - 1) - 1);
    }
    add_mantle(puppet);
    add_hood(puppet);
}

static const Posture AT_EASE = {
    {{0.05, -0.14, -0.22}, {0.05, 0.14, -0.22}}, {0.13, 0.13}, .aim = {1, 0, 0}, .stoop = 0.06};

const Costume COSTUME_THIEF = {dress_thief, {&AT_EASE, USUAL_STRIDE}, .shadow = 0.3};
