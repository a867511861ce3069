#include "game/art/prop_sheet.h"

// Room for what overhangs the footprint, or stands on top.
#define SIDE_MARGIN 0.2
#define TOP_MARGIN 0.3
#define BOTTOM_MARGIN 0.1

// So that a cell is whole pixels at any scale that is a multiple of 16.
static double in_sixteenths(double hexes) {
    return ceil(hexes * 16) / 16;
}

PropArea prop_sheet_cell(const PropKind *kind) {
    if (kind->play == PROP_FLAT) {
        const Vec size = {kind->width / 1000.0, (kind->depth ? kind->depth : kind->width) / 1000.0};
        return (PropArea){vec_scale(size, -0.5), size};
    }
    const double reach = vec_length((Vec){kind->width, kind->depth}) / 2000;
    const double side = in_sixteenths(reach + SIDE_MARGIN);
    const double above = in_sixteenths(reach + kind->height / 1000.0 + TOP_MARGIN);
    return (PropArea){{-side, -above}, {2 * side, above + in_sixteenths(reach + BOTTOM_MARGIN)}};
}

int prop_sheet_views(const PropKind *kind, const Image *picture) {
    const Vec cell = prop_sheet_cell(kind).size;
    const double height_of_one = picture->width * cell.y / cell.x;
    for (int views = 1; views <= PROP_FACINGS && kind->play != PROP_FLAT; views *= 2) {
        if (!kind->is_own && picture->width >= views &&
            fabs(height_of_one / views - picture->height) < 1) {
            return views;
        }
    }
    return 0;
}
