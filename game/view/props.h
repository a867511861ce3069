// The design view's name for scene_paint_figures.
#pragma once

#include "game/view/scene.h"

static inline void props_paint_figures(Scene *scene) {
    scene_paint_figures(scene);
}
