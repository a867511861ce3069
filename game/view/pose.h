// Where a figure's joints are at one moment, for any gait and mood. Lengths are in hexes.
#pragma once

#include "game/view/actor.h"

// A place or a direction, as the figure itself would give it. Places are from between its feet.
typedef struct Joint {
    double forward, right, up;
} Joint;

typedef enum Hand { HAND_LEFT, HAND_RIGHT, HAND_COUNT } Hand;

// How a figure holds itself in one mood, before its gait is added.
typedef struct Posture {
    Joint hands[HAND_COUNT];   // from the neck
    double swings[HAND_COUNT]; // how far each goes to and fro with the stride
    Joint aim;                 // of what is in the right hand
    double sweep;              // how far that is swung from side to side
    double sink;               // of the hips
    double stoop;              // radians, forward from the hips
    double stance;             // how far the left foot is planted ahead, and the right behind
    double legs;               // how far both feet are ahead, to sit; or behind, to kneel
    double splay;              // how much further than usual each foot is to its side
    double nod;                // from 0 to 1, how far the head hangs; or below 0, is thrown back
} Posture;

// How one kind of figure stands and walks.
typedef struct Carriage {
    const Posture *postures; // one for each mood. The player is always calm, and needs only that
    double stride;           // hexes walked in one cycle of two steps
} Carriage;

#define USUAL_STRIDE 1.15

typedef struct Pose {
    const Actor *actor;
    Joint hips, neck, head;
    Joint hands[HAND_COUNT], knees[HAND_COUNT], feet[HAND_COUNT];
    Joint aim;           // of length 1
    Joint drag;          // how the air pulls at loose cloth: about 1 backward at a run
    double clock;        // seconds, for what moves only for show
    double pace;         // from 0, still, to 1, at a run
    double swing, lift;  // of the right leg, from about -1 to 1
    double crouch, leap; // as an Actor has them
    double shout;        // from 0 to 1
    double nod;          // as a Posture has it
    bool has_light;
} Pose;

Pose pose_of(const Actor *actor, Carriage carriage, double clock);

Posture posture_mix(Posture from, const Posture *to, double share);

// From 0 to 1.
static inline double pose_doing(const Pose *pose, Activity activity) {
    return pose->actor->activities[activity];
}

// -1 on the left, and 1 on the right.
static inline double hand_sign(Hand hand) {
    return hand == HAND_LEFT ? -1 : 1;
}

static inline Joint joint_along(Joint from, Joint step, double times) {
    return (Joint){from.forward + step.forward * times, from.right + step.right * times,
                   from.up + step.up * times};
}

static inline Joint joint_add(Joint a, Joint b) {
    return joint_along(a, b, 1);
}

static inline Joint joint_above(Joint joint, double height) {
    return (Joint){joint.forward, joint.right, joint.up + height};
}

static inline Joint joint_mix(Joint from, Joint to, double share) {
    return joint_along(from, joint_along(to, from, -1), share);
}
