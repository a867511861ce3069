// The card that pauses play, the button that opens it, and the reminder of the keys.
#pragma once

#include "game/screens/play/cards.h"

Card pause_card_describe(void);

// The keys for play, along the bottom of the window.
void cards_draw_keys(const Overlay *overlay, const Run *run, const Bindings *bindings,
                     double opacity);

// A button for pausing with the mouse.
Pane cards_pause_button(const Overlay *overlay);
void cards_draw_pause_button(const Overlay *overlay, double opacity);
