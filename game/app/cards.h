// The cards that cover play: paused, won and caught.
#pragma once

#include "game/app/run.h"
#include "game/view/overlay.h"

void cards_draw_pause(const Overlay *overlay);

// `seconds` have passed since the run ended.
void cards_draw_result(const Overlay *overlay, const Run *run, double seconds);

// The keys for play, along the bottom of the window.
void cards_draw_keys(const Overlay *overlay, double opacity);
