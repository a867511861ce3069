// The yardstick for frames, and the least that any frame of this game could do: copy one texture
// over the whole window, multiply another over that, and present.
#pragma once

#include "engine/platform/window.h"

typedef struct FloorFrame FloorFrame;

// It lives in `arena`, and must be closed before its window.
FloorFrame *floor_frame_open(Arena *arena, Window *window);
void floor_frame_present(const FloorFrame *frame);
void floor_frame_close(FloorFrame *frame);
