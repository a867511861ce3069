// The cards that cover play: paused, won and caught.
//
// `player` is where the player is in the window, which a card keeps clear of.
#pragma once

#include "game/app/run.h"
#include "game/view/overlay.h"

void cards_draw_pause(const Overlay *overlay, const Run *run, Vec player);

void cards_draw_rewind(const Overlay *overlay, double opacity);

// `seconds` have passed since the run ended.
void cards_draw_result(const Overlay *overlay, const Run *run, Vec player, double seconds);

// The keys for play, along the bottom of the window.
void cards_draw_keys(const Overlay *overlay, const Run *run, double opacity);
