// A solved route, drawn over the level: a line for each gait, and a mark for each wait and act.
#pragma once

#include "game/overview/pen.h"
#include "game/solve/solve.h"

void route_paint(const MapPicture *sheet, const Solution *solution);
void route_draw_labels(const Overlay *overlay, const MapPicture *sheet, const Solution *solution);

// Samples of the lines, from the left end of a baseline. Returns where they end.
double route_draw_legend(const Overlay *overlay, Vec origin);

// One line on whether the level can be won. It lives in `arena`.
const char *route_verdict(Arena *arena, const Level *level, const Solution *solution);
