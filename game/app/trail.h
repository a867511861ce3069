// A solved route, drawn over the level: a line for each gait, and a mark for each wait and act.
#pragma once

#include "game/solve/solve.h"
#include "game/view/pen.h"

void trail_paint(const Sheet *sheet, const Solution *solution);
void trail_draw_labels(const Overlay *overlay, const Sheet *sheet, const Solution *solution);

// Samples of the lines, from the left end of a baseline. Returns where they end.
double trail_draw_legend(const Overlay *overlay, Vec origin);

// One line on whether the level can be won. It lives in `arena`.
const char *trail_verdict(Arena *arena, const Level *level, const Solution *solution);
