// A small picture of each of the thief's tools, drawn from shapes so that it is sharp at any size.
#pragma once

#include "game/level/tools.h"
#include "game/widgets/overlay.h"

// It fills a square of this many units.
#define TOOL_ICON_SIZE 32.0

void tool_icon_draw(const Overlay *overlay, Tool tool, Vec centre, double opacity);
