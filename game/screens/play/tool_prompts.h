// What the screen of play says of the keys for the thief's tools.
#pragma once

#include "game/hud/tool_belt.h"
#include "game/input/controls.h"

// Whether a level grants more than one.
bool tool_prompts_has_choice(const Level *level);

// For the belt. `has_mouse` is whether the player has been pointing, and so would click.
ToolInHand tool_prompts_in_hand(const Controls *controls, const Level *level, Device device,
                                bool has_mouse);

// For hints, in which `throw` is the key that the belt shows.
HintKeys tool_prompts_hint_keys(const Bindings *bindings, Device device, bool has_mouse);

// The next key to press for the tool that the moment calls for. Its action is NULL if none does.
Prompt tool_prompts_suggestion(const Controls *controls, Device device);
