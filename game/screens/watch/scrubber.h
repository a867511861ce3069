// The bar along the foot of the replay viewer: the run from end to end, and how it is being shown.
#pragma once

#include "game/runs/playhead.h"
#include "game/widgets/overlay.h"

// In units.
#define SCRUBBER_HEIGHT 92.0

// Positions are in the window's pixels.
bool scrubber_contains(const Overlay *overlay, Vec point);

// The tick at a point. Over a mark, that is the mark's own.
Ticks scrubber_tick_at(const Overlay *overlay, const Playhead *playhead, Vec point);

// `viewpoint` says whose sight is shown.
void scrubber_draw(const Overlay *overlay, const Playhead *playhead, const char *viewpoint);

// Just above the bar, says what a mark or a fault is.
void scrubber_draw_caption(const Overlay *overlay, const Playhead *playhead, Vec pointer);

// A row of keys, in its place on the bar.
void scrubber_draw_keys(const Overlay *overlay, const Prompt *prompts, int count);
