// What the scene's `preview` would do, by asking what the act itself asks: where a throw lands, the
// cloud that it makes, who hears, and where to stand to use a cosh or to pick a pocket.
#pragma once

#include "game/view/scene.h"

// What lies under the figures. It also tells the scene's rings which noise to foretell.
void tool_preview_list_ground(Scene *scene);

void tool_preview_list_above(Scene *scene);
