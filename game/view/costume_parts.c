// The paints, faces and belts that the guards' costumes share.
#include "game/view/costumes_internal.h"

const Paint PAINT_RED = {{202, 52, 48}, .relief = 0.5};
const Paint PAINT_SKIN = {{244, 198, 158}, .relief = 0.3};
const Paint PAINT_LEATHER = {{104, 72, 54}, .relief = 0.7};
const Paint PAINT_WOOD = {{186, 138, 84}, .relief = 0.4};
const Paint PAINT_BRASS = {{248, 204, 96}, .relief = 0.3};
const Paint PAINT_INK = {{30, 20, 28}, .relief = 0};

void costume_mark_cross(Puppet *puppet, Joint centre, double size) {
    for (int side = -1; side <= 1; side += 2) {
        const Joint arm = joint_along((Joint){0, 0, size}, puppet_eastward(puppet), side * size);
        puppet_mark(puppet, joint_along(centre, arm, -1), joint_add(centre, arm), 0.009, 0.009,
                    PAINT_INK);
    }
}

void costume_mark_face(Puppet *puppet, Girth head) {
    const Pose *pose = &puppet->pose;
    const bool is_shut = pose->nod > 0.65 || pose_doing(pose, ACTIVITY_CHOKING) > 0.5;
    puppet_mark_patch(puppet, head, (Patch){0, 1.25, 0.01, 0.14}, PAINT_SKIN);
    for (int side = -1; side <= 1; side += 2) {
        if (pose_doing(pose, ACTIVITY_OUT_COLD) > 0.8) {
            costume_mark_cross(puppet, joint_add(head.centre, (Joint){0, 0.046 * side, 0}), 0.021);
        } else {
            const Patch eye = is_shut ? (Patch){0.48 * side, 0.26, 0.012, 0.016}
                                      : (Patch){0.48 * side, 0.15, 0.025, 0.036};
            puppet_mark_patch(puppet, head, eye, PAINT_INK);
        }
    }
}

void costume_mark_mouth(Puppet *puppet, Girth head) {
    const double open =
        real_max(puppet->pose.shout,
                 pose_doing(&puppet->pose, ACTIVITY_NODDING_OFF) * -2 * puppet->pose.nod);
    if (open > 0.1) {
        puppet_mark_patch(puppet, head, (Patch){0, 0.3, -0.045, 0.055 * open}, PAINT_INK);
    }
}

void costume_add_nose(Puppet *puppet, Girth head) {
    static const Paint NOSE = {{236, 164, 130}, .relief = 0.3};
    if (!puppet_faces_away(puppet)) {
        puppet_add_ball(
            puppet,
            joint_add(head.centre, (Joint){head.radius, 0, 0.03 * puppet->forward.y - 0.005}),
            0.021, NOSE);
    }
}

void costume_add_beardless_head(Puppet *puppet, double radius, Paint hair) {
    const Girth head = {puppet->pose.head, radius};
    puppet_begin_part(puppet, NEARNESS_HEAD, EDGE_LINED);
    puppet_add_ball(puppet, head.centre, radius, hair);
    costume_mark_face(puppet, head);
    costume_mark_mouth(puppet, head);
    costume_add_nose(puppet, head);
}

void costume_mark_belt(Puppet *puppet, Girth waist) {
    static const Paint BELT = {{56, 38, 36}, .relief = 0.2};
    puppet_mark_band(puppet, waist, 0.042, BELT);
    puppet_mark_patch(puppet, waist, (Patch){0, 0.22, 0, 0.046}, PAINT_BRASS);
}

Joint costume_hem_below(const Pose *pose, double drop) {
    const double seated = pose_doing(pose, ACTIVITY_SLEEPING);
    return joint_add(pose->hips,
                     (Joint){0.05 * pose->drag.forward + 0.05 * seated, 0.012 * pose->swing,
                             -real_min(drop, pose->hips.up - 0.03)});
}

Joint costume_hat_place(const Puppet *puppet) {
    const Pose *pose = &puppet->pose;
    const Joint slipped = joint_along(pose->head, (Joint){0.04, 0, -0.008}, real_max(pose->nod, 0));
    return joint_along(slipped, (Joint){0, -0.1, 0.15}, pose_doing(pose, ACTIVITY_OUT_COLD));
}
