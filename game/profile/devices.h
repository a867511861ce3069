// What the player's profile says of the window, the keyboard and gamepads.
#pragma once

#include "engine/platform/window.h"
#include "game/profile/profile.h"

// For a window that has just opened, and must close before the profile's arena is freed. It applies
// the settings, and the player's own gamepad mappings.
void devices_set_up(const Profile *profile, Window *window);

// The frame limit and the dead zone. Fullscreen is for the game alone, and not for its tools.
void devices_apply(const Settings *settings, Window *window);

// As input_switches_fullscreen, for an input during play. A player who has bound both Alt and Enter
// needs to press them together.
bool devices_switch_fullscreen_in_play(const Bindings *bindings, Input input);

// Tells the player how to map the joystick of an INPUT_UNMAPPED_JOYSTICK.
const char *devices_mapping_advice(Arena *arena, Input input);
