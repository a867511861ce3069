// A solved route, drawn over the level: a line for each gait, and a mark for each wait and act.
#pragma once

#include "game/overview/pen.h"
#include "game/solve/solve.h"

// Where a person is likeliest to go wrong, by its slack or else its margin; or NULL if both are
// ample.
const Mishap *route_tightest_moment(const Solution *solution);

void route_paint(const MapPicture *sheet, const Solution *solution);
void route_draw_labels(const Overlay *overlay, const MapPicture *sheet, const Solution *solution);

// Samples of the lines, from the left end of a baseline. Returns where they end.
double route_draw_legend(const Overlay *overlay, Vec origin);

// One line on whether the level can be won. It lives in `arena`.
const char *route_verdict(Arena *arena, const Level *level, const Solution *solution);
