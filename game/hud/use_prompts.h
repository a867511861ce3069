// Words on the things near the player: what `use` would do, and which key goes with which lock.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

void use_prompts_draw(const Overlay *overlay, const Scene *scene, KeyLabel use_key);

// The same, with a prompt for a tool beside that for `use`, unless its action is NULL.
void use_prompts_draw_with_tool(const Overlay *overlay, const Scene *scene, KeyLabel use_key,
                                Prompt tool);
