#include "game/hud/message_rows.h"

// In units: from the sides, and clear of the panels along the top and bottom.
#define MARGIN 14.0
#define TOP_MARGIN 101.0
#define BOTTOM_MARGIN 62.0
#define ROW_STEP 45.0

enum { ROWS = MOST_PLACES / 3 };

static void add_row(Places *places, const Overlay *overlay, Vec size, double top) {
    const double spare = overlay->size.x - size.x;
    const double margin = real_min(MARGIN * overlay->unit, spare / 2);
    const double lefts[] = {spare / 2, spare - margin, margin};
    for (int i = 0; i < COUNT_OF(lefts); i++) {
        places->panes[places->count++] = (Pane){{lefts[i], top}, size};
    }
}

void message_rows_add(Places *places, const Overlay *overlay, Vec size, RowOrder order) {
    const double unit = overlay->unit;
    const double top = (TOP_MARGIN + (order == ROWS_UNDER_NOTICE ? ROW_STEP : 0)) * unit;
    const double bottom = overlay->size.y - BOTTOM_MARGIN * unit - size.y;
    for (int row = 0; row < ROWS; row++) {
        const int steps = row / 2;
        const double inward = real_min(steps * ROW_STEP * unit, real_max(bottom - top, 0));
        add_row(places, overlay, size,
                (row % 2 == 0) == (order != ROWS_FROM_BOTTOM) ? top + inward : bottom - inward);
    }
}
