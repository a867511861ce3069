// The first picture of a run waits for its ground to be baked, which can take half a second. This
// spreads the wait over frames that draw nothing.
#pragma once

#include "game/view/scene.h"

// Bakes for a moment what a picture of this size will show. Returns false once there is no more.
bool first_picture_bake(Scene *scene, int width, int height, TickBlend moment);
