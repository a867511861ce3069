#include "game/hud/arrow.h"

void arrow_draw(const Overlay *overlay, Vec centre, Vec direction, double radius, Ink ink) {
    // Ahead and to the right, from the tip round.
    static const Vec OUTLINE[] = {{1, 0},        {0.05, 0.8},   {0.05, 0.28}, {-0.9, 0.28},
                                  {-0.9, -0.28}, {0.05, -0.28}, {0.05, -0.8}};
    const Vec ahead = vec_scale(vec_length(direction) > 0 ? vec_unit(direction) : (Vec){0, 1},
                                radius * overlay->unit);
    Vec points[COUNT_OF(OUTLINE)];
    for (int i = 0; i < COUNT_OF(OUTLINE); i++) {
        points[i] =
            vec_along(vec_along(centre, ahead, OUTLINE[i].x), vec_right(ahead), OUTLINE[i].y);
    }
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}
