// Where a hound's joints are at one moment, for any gait, mood and activity. Lengths are in hexes.
#pragma once

#include "game/view/pose.h"

enum { HOUND_LEGS = 4 };

typedef struct HoundLeg {
    Joint top, knee, paw;
    bool is_hind;
} HoundLeg;

typedef struct HoundPose {
    Joint chest, loin, rump, head;
    Joint tail[3];             // from root to tip
    HoundLeg legs[HOUND_LEGS]; // fore and then hind, each left and then right
    double pitch, yaw;         // of the head: radians up, and to the right
    double jaw;                // from 0, shut, to 1
    double ears;               // from 0, hanging, to 1, flying
    double curl;               // from 0 to 1, how far it has curled up to sleep
} HoundPose;

HoundPose hound_pose_of(const Actor *actor, double clock);
