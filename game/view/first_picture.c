#include "game/view/first_picture.h"

#include "engine/platform/window.h"

// Longer than a frame, so that none of the wait is spent asleep.
#define BAKING_SECONDS 0.04

bool first_picture_bake(Scene *scene, int width, int height, TickBlend moment) {
    // A hidden window has no size.
    if (!scene->waits_for_bake || width == 0) {
        return false;
    }
    const double deadline = window_clock() + BAKING_SECONDS;
    scene_advance(scene, width, height, moment, 0);
    scene_cut(scene);
    while (baker_hurry(scene->baker, camera_viewport(&scene->camera))) {
        if (window_clock() >= deadline) {
            return true;
        }
    }
    return false;
}
