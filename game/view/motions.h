// How a person moves in each activity: between two postures, once or to and fro.
#pragma once

#include "game/view/pose.h"

// `seconds` is an Actor's. An activity that is not a person's gives back the `usual` posture.
Posture motions_posture(Activity activity, double seconds, const Posture *usual);
