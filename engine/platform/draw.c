#include "engine/platform/draw.h"

#include "engine/platform/window_sdl.h"
#include "engine/raster/shapes.h"

#include <SDL2_gfxPrimitives.h>
#include <assert.h>

enum { MOST_CORNERS = 64, PIE_STEPS = 40 };

// SDL2_gfx takes 16-bit coordinates, and subtracts them.
static Sint16 coordinate(double value) {
    return (Sint16)real_floor(real_clamp(value, -16000, 16000) + 0.5);
}

void draw_disc(Window *window, Vec centre, double radius, Ink ink) {
    const Sint16 x = coordinate(centre.x);
    const Sint16 y = coordinate(centre.y);
    filledCircleRGBA(window->renderer, x, y, coordinate(radius), ink.r, ink.g, ink.b, ink.a);
    aacircleRGBA(window->renderer, x, y, coordinate(radius), ink.r, ink.g, ink.b, ink.a);
}

void draw_pie(Window *window, Vec centre, double radius, double share, Ink ink) {
    if (share >= 1) {
        draw_disc(window, centre, radius, ink);
    } else if (share > 0) {
        Vec points[PIE_STEPS + 2] = {centre};
        const int steps = (int)(share * PIE_STEPS / 2) + 1;
        for (int i = 0; i <= steps; i++) {
            points[i + 1] = vec_add(centre, vec_polar((share * i / steps - 0.25) * 2 * PI, radius));
        }
        draw_polygon(window, points, steps + 2, ink);
    }
}

void draw_polygon(Window *window, const Vec *points, int count, Ink ink) {
    assert(count <= MOST_CORNERS);
    Sint16 xs[MOST_CORNERS];
    Sint16 ys[MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        xs[i] = coordinate(points[i].x);
        ys[i] = coordinate(points[i].y);
    }
    filledPolygonRGBA(window->renderer, xs, ys, count, ink.r, ink.g, ink.b, ink.a);
    aapolygonRGBA(window->renderer, xs, ys, count, ink.r, ink.g, ink.b, ink.a);
}

void draw_panel(Window *window, Vec top_left, Vec size, double corner_radius, Ink ink) {
    // SDL2_gfx leaves out the middle of a box whose corners meet.
    const Sint16 radius =
        coordinate(real_clamp(corner_radius, 0, real_max(real_min(size.x, size.y) / 2 - 2, 0)));
    const Sint16 xs[] = {coordinate(top_left.x), coordinate(top_left.x + size.x - 1)};
    const Sint16 ys[] = {coordinate(top_left.y), coordinate(top_left.y + size.y - 1)};
    // SDL's software renderer blends a pixel at a time, and panels are large.
    const Image surface = window_surface(window);
    if (surface.pixels) {
        paint_panel(&surface, (Rect){xs[0], ys[0], xs[1] + 1, ys[1] + 1}, radius,
                    (Colour){ink.r, ink.g, ink.b}, ink.a / 255.0);
        return;
    }
    roundedBoxRGBA(window->renderer, xs[0], ys[0], xs[1], ys[1], radius, ink.r, ink.g, ink.b,
                   ink.a);
    // Rings smooth its corners, but would show through a panel that is not opaque.
    for (int corner = 0; corner < 4 && radius > 1 && ink.a == 255; corner++) {
        aacircleRGBA(window->renderer, (Sint16)(corner % 2 ? xs[1] - radius : xs[0] + radius),
                     (Sint16)(corner / 2 ? ys[1] - radius : ys[0] + radius), radius, ink.r, ink.g,
                     ink.b, ink.a);
    }
}
