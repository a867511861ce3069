// The hound: a tan bloodhound with long dark ears, in a red coat.
#include "game/view/costumes_internal.h"
#include "game/view/hound_pose.h"

// It is long and low, and would dwindle to a lump end on if it were seen as a person is.
#define HOUND_FORESHORTENING 0.72

static const Paint FUR = {{222, 164, 96}, .relief = 0.65};
static const Paint FAR_FUR = {{176, 122, 72}, .relief = 0.5};
static const Paint PALE = {{250, 232, 200}, .relief = 0.4};
static const Paint DARK = {{104, 62, 42}, .relief = 0.5};
static const Paint TONGUE = {{240, 110, 124}, .relief = 0.2};

static void add_legs(Puppet *puppet, const HoundPose *hound) {
    for (int i = 0; i < HOUND_LEGS; i++) {
        const HoundLeg *leg = &hound->legs[i];
        const bool is_far = leg->top.right * puppet->forward.x < -0.02;
        const Paint fur = is_far ? FAR_FUR : FUR;
        puppet_begin_part(puppet, NEARNESS_LEGS + 0.1 * puppet_nearness(puppet, leg->top),
                          EDGE_LINED);
        puppet_add(puppet, leg->top, leg->knee, leg->is_hind ? 0.062 : 0.045, 0.03, fur);
        puppet_add(puppet, leg->knee, leg->paw, 0.028, 0.024, fur);
        puppet_add(puppet, leg->paw, joint_add(leg->paw, (Joint){0.03, 0, 0}), 0.028, 0.026,
                   is_far ? FAR_FUR : PALE);
    }
}

static void add_trunk(Puppet *puppet, const HoundPose *hound) {
    puppet_begin_part(puppet, NEARNESS_TRUNK, EDGE_LINED);
    const Capsule neck = {puppet_project(puppet, hound->chest), puppet_project(puppet, hound->head),
                          0.09, 0.066};
    const bool faces_away = puppet_faces_away(puppet);
    if (faces_away) {
        puppet_add_limb(puppet,
                        (Capsule){neck.a, vec_mix(neck.a, neck.b, 0.6), neck.a_radius, 0.07}, FUR,
                        false);
    }
    puppet_add(puppet, hound->loin, hound->rump, 0.092, 0.1, FUR);
    puppet_add(puppet, hound->loin, hound->chest, 0.092, 0.124, FUR);
    puppet_mark(puppet, joint_above(joint_mix(hound->loin, hound->rump, 0.1), 0.014),
                joint_above(joint_mix(hound->loin, hound->chest, 0.55), 0.016), 0.092, 0.108,
                PAINT_BRASS);
    puppet_mark(puppet, joint_above(joint_mix(hound->loin, hound->rump, 0.05), 0.026),
                joint_above(joint_mix(hound->loin, hound->chest, 0.5), 0.028), 0.08, 0.096,
                PAINT_RED);
    if (!faces_away) {
        const Capsule throat = {vec_mix(neck.a, neck.b, 0.25), neck.b, 0.08, neck.b_radius};
        puppet_add_limb(puppet, throat, FUR, false);
    }
}

static void add_tail(Puppet *puppet, const HoundPose *hound) {
    const bool is_in_front = puppet_faces_away(puppet) || hound->curl > 0.5;
    puppet_begin_part(puppet, is_in_front ? NEARNESS_ARMS : NEARNESS_BEHIND, EDGE_LINED);
    puppet_add(puppet, hound->tail[0], hound->tail[1], 0.028, 0.024, FUR);
    puppet_add(puppet, hound->tail[1], hound->tail[2], 0.024, 0.014, FUR);
    puppet_mark(puppet, joint_mix(hound->tail[1], hound->tail[2], 0.55), hound->tail[2], 0.019,
                0.014, PALE);
}

// A place on the head, from its middle, as it would be if the head were level and straight.
static Joint on_head(const HoundPose *hound, Joint place) {
    const Vec pitch = vec_polar(hound->pitch, 1);
    const Vec yaw = vec_polar(hound->yaw, 1);
    const double ahead = place.forward * pitch.x - place.up * pitch.y;
    return joint_add(hound->head, (Joint){ahead * yaw.x - place.right * yaw.y,
                                          ahead * yaw.y + place.right * yaw.x,
                                          place.forward * pitch.y + place.up * pitch.x});
}

static void add_muzzle(Puppet *puppet, const HoundPose *hound) {
    // It is tipped up as it points at the viewer, or it would seem to hang.
    const double lift = 0.05 * real_max(puppet->forward.y, 0);
    const Joint snout = on_head(hound, (Joint){0.15, 0, lift - 0.02});
    if (hound->jaw > 0.05) {
        const Joint hinge = on_head(hound, (Joint){0.03, 0, -0.045});
        const Joint chin =
            on_head(hound, (Joint){0.14 - 0.03 * hound->jaw, 0, lift - 0.05 - 0.1 * hound->jaw});
        puppet_add(puppet, hinge, chin, 0.036, 0.022, PALE);
        puppet_mark(puppet, hinge, joint_above(chin, 0.02), 0.03, 0.02, TONGUE);
    }
    puppet_add(puppet, on_head(hound, (Joint){0.06, 0, 0.4 * lift - 0.015}), snout, 0.054, 0.044,
               PALE);
    puppet_add_ball(puppet, joint_above(on_head(hound, (Joint){0.175, 0, lift}), 0.005), 0.025,
                    PAINT_INK);
}

static void add_ear(Puppet *puppet, const HoundPose *hound, int side) {
    const Joint root = on_head(hound, (Joint){-0.04, 0.08 * side, 0.04});
    // From behind, they are most of what makes it a head.
    const double spread = 0.035 + 0.06 * hound->ears + 0.05 * real_max(-puppet->forward.y, 0);
    const Joint hang = {-0.015 - 0.12 * hound->ears, spread * side, -0.11 + 0.15 * hound->ears};
    puppet_add(puppet, root, joint_add(root, hang), 0.028, 0.04, DARK);
}

static void mark_eyes(Puppet *puppet, const HoundPose *hound) {
    for (int side = -1; side <= 1; side += 2) {
        const Joint eye = on_head(hound, (Joint){0.042, 0.04 * side, 0.042});
        if (puppet_nearness(puppet, eye) - puppet_nearness(puppet, hound->head) < 0) {
            continue;
        }
        if (pose_doing(&puppet->pose, ACTIVITY_OUT_COLD) > 0.8) {
            costume_mark_cross(puppet, eye, 0.02);
        } else {
            const double lid = 0.016 * (hound->curl > 0.5);
            const Joint east = puppet_eastward(puppet);
            puppet_mark(puppet, joint_along(eye, east, -lid), joint_along(eye, east, lid),
                        0.016 - lid / 2, 0.016 - lid / 2, PAINT_INK);
        }
    }
}

static void add_head(Puppet *puppet, const HoundPose *hound) {
    const double heading = puppet->facing + hound->yaw;
    const bool faces_away = sin(heading) < -0.3;
    const int near_side = cos(heading) < 0 ? -1 : 1;
    puppet_begin_part(puppet,
                      faces_away && hound->curl < 0.5 ? NEARNESS_TRUNK - 0.01 : NEARNESS_HEAD,
                      EDGE_LINED);
    const bool shows_both_ears = fabs(cos(heading)) < 0.5;
    if (!shows_both_ears) {
        add_ear(puppet, hound, -near_side);
    }
    if (faces_away) {
        add_muzzle(puppet, hound);
    }
    puppet_add_ball(puppet, hound->head, 0.098, FUR);
    if (!faces_away) {
        add_muzzle(puppet, hound);
    }
    mark_eyes(puppet, hound);
    add_ear(puppet, hound, near_side);
    if (shows_both_ears) {
        add_ear(puppet, hound, -near_side);
    }
}

void costume_dress_hound(Puppet *puppet) {
    const HoundPose hound = hound_pose_of(puppet->pose.actor, puppet->pose.clock);
    puppet->foreshortening = HOUND_FORESHORTENING;
    puppet->pose.head = hound.head;
    puppet->pose.hips = puppet->waist = joint_above(hound.loin, 0.02);
    add_legs(puppet, &hound);
    add_trunk(puppet, &hound);
    add_tail(puppet, &hound);
    add_head(puppet, &hound);
}
