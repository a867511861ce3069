// What reminds the player of the controls during play: the keys along the bottom of the window, and
// the buttons under the clock that stand in for keys with a mouse.
#pragma once

#include "game/runs/hurry.h"
#include "game/widgets/overlay.h"

void key_bar_draw(const Overlay *overlay, const Run *run, const Bindings *bindings,
                  KeyLabel throw_key, double opacity);

typedef enum ClockButton { CLOCK_BUTTON_PAUSE, CLOCK_BUTTON_HURRY } ClockButton;

Pane key_bar_button(const Overlay *overlay, ClockButton button);
void key_bar_draw_buttons(const Overlay *overlay, double opacity);

// Beside those, while the player is asking for time to hurry.
void key_bar_draw_hurry(const Overlay *overlay, HurryState hurry);
