#include "game/view/puppet.h"

#include <assert.h>

// Round things are seen from lower than the rest, so that a brim does not hide the face under it.
#define FORESHORTENING 0.42
#define ROUND_FORESHORTENING 0.3

void puppet_start(Puppet *puppet, Pose pose, double facing) {
    // Clearing the limbs too would take longer than adding them.
    puppet->pose = pose;
    puppet->facing = facing;
    puppet->forward = vec_polar(facing, 1);
    puppet->foreshortening = FORESHORTENING;
    puppet->waist = joint_mix(pose.hips, pose.neck, 0.2);
    puppet->has_lantern = false;
    puppet->flame = (Vec){0, 0};
    puppet->limb_count = puppet->part_count = 0;
    puppet->part = NULL;
}

static Vec ground_offset(const Puppet *puppet, Joint joint) {
    return vec_along(vec_scale(puppet->forward, joint.forward), vec_right(puppet->forward),
                     joint.right);
}

Vec puppet_project(const Puppet *puppet, Joint joint) {
    const Vec ground = ground_offset(puppet, joint);
    return (Vec){ground.x, ground.y * puppet->foreshortening - joint.up};
}

double puppet_nearness(const Puppet *puppet, Joint joint) {
    return ground_offset(puppet, joint_along(joint, puppet->pose.neck, -1)).y;
}

Joint puppet_aim(const Puppet *puppet) {
    Joint aim = puppet->pose.aim;
    const double raised = real_mix(-0.5, 0.8, real_ease(0, 0.45, aim.up));
    aim.up += raised * FORESHORTENING * ground_offset(puppet, aim).y;
    return aim;
}

void puppet_begin_part(Puppet *puppet, double nearness, Edge edge) {
    assert(puppet->part_count < MOST_PARTS && "raise MOST_PARTS for this costume");
    Part *part = puppet->parts + puppet->part_count++;
    for (; part > puppet->parts && part[-1].nearness > nearness; part--) {
        *part = part[-1];
    }
    *part = (Part){puppet->limbs + puppet->limb_count, 0, nearness, edge};
    puppet->part = part;
}

void puppet_add_limb(Puppet *puppet, Capsule capsule, Paint paint, bool is_marking) {
    assert(puppet->part && "begin a part first");
    assert(puppet->limb_count < MOST_LIMBS && "raise MOST_LIMBS for this costume");
    puppet->limbs[puppet->limb_count++] = (Limb){capsule, paint, is_marking};
    puppet->part->count++;
}

void puppet_add(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Paint paint) {
    puppet_add_limb(
        puppet, (Capsule){puppet_project(puppet, a), puppet_project(puppet, b), a_radius, b_radius},
        paint, false);
}

void puppet_add_ball(Puppet *puppet, Joint centre, double radius, Paint paint) {
    puppet_add(puppet, centre, centre, radius, radius, paint);
}

void puppet_add_disc(Puppet *puppet, Girth rim, Paint paint) {
    const Vec centre = puppet_project(puppet, rim.centre);
    const double depth = rim.radius * ROUND_FORESHORTENING;
    const double tip = 0.45 * depth;
    for (int side = -1; side <= 1; side += 2) {
        const Vec end = {centre.x + side * (rim.radius - tip), centre.y};
        puppet_add_limb(puppet, (Capsule){centre, end, depth, tip}, paint, false);
    }
}

void puppet_add_cone(Puppet *puppet, Girth top, Girth hem, Paint paint) {
    static const double PLEATS[] = {-1, 1, -0.5, 0.5};
    const Vec from = puppet_project(puppet, top.centre);
    const Vec to = puppet_project(puppet, hem.centre);
    for (int i = 0; i < COUNT_OF(PLEATS); i++) {
        const double side = PLEATS[i];
        const double radius = hem.radius * (fabs(side) < 1 ? 0.42 : 0.24);
        const double sag = hem.radius * ROUND_FORESHORTENING * (1.3 - 0.9 * fabs(side));
        puppet_add_limb(puppet,
                        (Capsule){{from.x + side * top.radius / 2, from.y},
                                  {to.x + side * (hem.radius - radius), to.y + sag - radius},
                                  top.radius / 2,
                                  radius},
                        paint, false);
    }
}

void puppet_mark(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Paint paint) {
    puppet_add_limb(
        puppet, (Capsule){puppet_project(puppet, a), puppet_project(puppet, b), a_radius, b_radius},
        paint, true);
}

void puppet_mark_band(Puppet *puppet, Girth girth, double height, Paint paint) {
    const Vec centre = puppet_project(puppet, girth.centre);
    const double radius = height / 2;
    const double sag = girth.radius * ROUND_FORESHORTENING;
    const Vec front = {centre.x, centre.y + 0.9 * sag};
    for (int side = -1; side <= 1; side += 2) {
        const Vec end = {centre.x + side * (girth.radius - radius), centre.y + 0.3 * sag};
        puppet_add_limb(puppet, (Capsule){front, end, radius, radius}, paint, true);
    }
}

void puppet_mark_patch(Puppet *puppet, Girth girth, Patch patch, Paint paint) {
    // Angles are from the line to the viewer, toward the picture's right.
    // A profile is turned a little toward the viewer, since a true one has too little face to read.
    const double turned = PI / 2 - puppet->facing - 0.36 * pow(puppet->forward.x, 3);
    const double middle = remainder(turned - patch.bearing, 2 * PI);
    const double first = real_max(middle - patch.spread, -PI / 2);
    const double last = real_min(middle + patch.spread, PI / 2);
    const double left = girth.radius * sin(first);
    const double right = girth.radius * sin(last);
    if (last <= first || right - left < 0.008) {
        return;
    }
    const double sag = girth.radius * ROUND_FORESHORTENING * cos((first + last) / 2);
    const Vec centre =
        vec_add(puppet_project(puppet, girth.centre), (Vec){(left + right) / 2, sag - patch.up});
    const double radius = real_min(right - left, patch.height) / 2;
    const Vec half = {(right - left) / 2 - radius, patch.height / 2 - radius};
    puppet_add_limb(puppet, (Capsule){vec_sub(centre, half), vec_add(centre, half), radius, radius},
                    paint, true);
}

void puppet_add_legs(Puppet *puppet, Paint hose, Paint boots) {
    const Pose *pose = &puppet->pose;
    for (Hand side = 0; side < HAND_COUNT; side++) {
        const Joint hip = joint_add(pose->hips, (Joint){0, 0.05 * hand_sign(side), 0});
        const Joint foot = pose->feet[side];
        puppet_begin_part(puppet, NEARNESS_LEGS + puppet_nearness(puppet, hip), EDGE_LINED);
        puppet_add(puppet, hip, pose->knees[side], 0.048, 0.038, hose);
        puppet_add(puppet, pose->knees[side], foot, 0.039, 0.031, boots);
        puppet_add(puppet, foot, joint_add(foot, (Joint){0.055, 0.008 * hand_sign(side), -0.01}),
                   0.033, 0.025, boots);
    }
}

static double arm_nearness(const Puppet *puppet, Hand hand) {
    const Joint shoulder = joint_add(puppet->pose.neck, (Joint){0, 0.12 * hand_sign(hand), 0});
    const double nearness =
        puppet_nearness(puppet, joint_mix(shoulder, puppet->pose.hands[hand], 0.7));
    return real_min(nearness, NEARNESS_ARMS + 0.01 * nearness);
}

double puppet_grip_nearness(const Puppet *puppet) {
    return arm_nearness(puppet, HAND_RIGHT) - 0.001;
}

void puppet_add_arm(Puppet *puppet, Hand hand, double thickness, Paint sleeve, Paint glove) {
    const double sign = hand_sign(hand);
    const Joint wrist = puppet->pose.hands[hand];
    const Joint shoulder =
        joint_add(puppet->pose.neck, (Joint){0, (0.04 + 1.9 * thickness) * sign, -0.04});
    const Joint elbow =
        joint_add(joint_mix(shoulder, wrist, 0.5), (Joint){-0.025, 0.03 * sign, -0.015});
    puppet_begin_part(puppet, arm_nearness(puppet, hand), EDGE_LINED);
    puppet_add(puppet, shoulder, elbow, thickness, 0.8 * thickness, sleeve);
    puppet_add(puppet, elbow, wrist, 0.8 * thickness, 0.7 * thickness, sleeve);
    puppet_mark(puppet, wrist, wrist, 0.85 * thickness, 0.85 * thickness, glove);
}

void puppet_add_lantern(Puppet *puppet, Joint hook, double size) {
    static const Paint IRON = {{70, 60, 62}, .relief = 0.8};
    static const Paint COLD = {{110, 116, 130}, .relief = 0.8};
    static const Paint ALIGHT = {{255, 200, 70}, .shines = true};
    static const Paint FLAME = {{255, 252, 226}, .shines = true};
    const Pose *pose = &puppet->pose;
    // It lags a quarter of a stride behind the legs.
    const Vec down = vec_polar(0.3 * pose->lift + 0.07 * sin(pose->clock * 2.6), size);
    const double drops[] = {0.05, 0.095, 0.135, 0.185, 0.235};
    Joint at[COUNT_OF(drops)];
    for (int i = 0; i < COUNT_OF(drops); i++) {
        at[i] = joint_along(hook, (Joint){down.y, 0, -down.x}, drops[i]);
    }
    puppet_begin_part(puppet, real_min(puppet_nearness(puppet, hook), NEARNESS_COLLAR), EDGE_LINED);
    puppet_add(puppet, hook, at[0], 0.006, 0.008, IRON);
    puppet_add(puppet, at[2], at[3], 0.06 * size, 0.056 * size, pose->has_light ? ALIGHT : COLD);
    puppet_add(puppet, at[0], at[0], 0.028 * size, 0.028 * size, IRON);
    puppet_mark_band(puppet, (Girth){joint_mix(at[0], at[1], 0.6), 0.072 * size}, 0.034 * size,
                     IRON);
    puppet_mark_band(puppet, (Girth){joint_mix(at[3], at[4], 0.8), 0.06 * size}, 0.028 * size,
                     IRON);
    if (pose->has_light) {
        puppet_mark(puppet, at[2], at[3], 0.014 * size, 0.032 * size, FLAME);
    }
    puppet->has_lantern = true;
    puppet->flame = puppet_project(puppet, joint_mix(at[2], at[3], 0.5));
}
