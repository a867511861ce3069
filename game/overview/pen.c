#include "game/overview/pen.h"

static const Colour CASING = {8, 10, 22};

// In units. Painting a line costs its bounding box, so a long one is painted in pieces.
#define CASING_WIDTH 1.1
#define LONGEST_PIECE 20.0
#define ARROW_SIZE 5.0

MapPicture map_picture_of(const Image *picture, const Camera *camera, double unit) {
    return (MapPicture){*picture, camera_to_pixels(camera, (Vec){0, 0}), camera->scale,
                        .unit = unit};
}

static void draw_coat(const MapPicture *sheet, Pen pen, const Vec *points, int count) {
    const double radius = pen.width * sheet->unit / 2;
    const double dash = (pen.gap > 0 ? pen.dash : LONGEST_PIECE) * sheet->unit;
    const double period = dash + pen.gap * sheet->unit;
    double start = 0; // of the next dash, from the start of the leg in hand
    for (int i = 1; i < count; i++) {
        const Vec from = map_picture_pixel(sheet, points[i - 1]);
        const Vec to = map_picture_pixel(sheet, points[i]);
        const Vec ends[] = {from, to};
        const Vec heading = vec_unit(vec_sub(to, from));
        const double length = vec_distance(from, to);
        const int dashes = real_floor((length - start) / period) + 1;
        const Rect shown =
            rect_intersect(rect_around(ends, 2, radius + 1), image_bounds(&sheet->image));
        for (int j = start - period + dash > 0 ? -1 : 0; j < dashes && !rect_is_empty(shown); j++) {
            const double along = start + j * period;
            paint_capsule(&sheet->image,
                          (Capsule){vec_along(from, heading, real_max(along, 0)),
                                    vec_along(from, heading, real_min(along + dash, length)),
                                    radius, radius},
                          pen.colour, 1, 0);
        }
        start += dashes * period - length;
    }
}

void pen_draw(const MapPicture *sheet, Pen pen, const Vec *points, int count) {
    draw_coat(sheet, (Pen){CASING, pen.width + 2 * CASING_WIDTH, pen.dash, pen.gap}, points, count);
    draw_coat(sheet, pen, points, count);
}

void pen_dot(const MapPicture *sheet, Colour colour, Vec point, double radius) {
    pen_draw(sheet, (Pen){colour, .width = 2 * radius}, (Vec[]){point, point}, 2);
}

void pen_arrow(const MapPicture *sheet, Colour colour, Vec from, Vec to) {
    const double size = ARROW_SIZE * sheet->unit / sheet->scale;
    if (vec_distance(from, to) > 7 * size) {
        const Vec ahead = vec_scale(vec_unit(vec_sub(to, from)), size);
        const Vec tip = vec_mix(from, to, 0.5);
        const Vec back = vec_along(tip, ahead, -1.2);
        const Vec points[] = {vec_add(back, vec_right(ahead)), tip,
                              vec_sub(back, vec_right(ahead))};
        pen_draw(sheet, (Pen){colour, .width = 2}, points, COUNT_OF(points));
    }
}

double pen_draw_legend(const Overlay *overlay, Vec origin, Pen pen, const char *name) {
    enum { SAMPLE = 28 };
    const double unit = overlay->unit;
    const TextStyle style = overlay_text_style(overlay, 14, INK_TEXT);
    const double dash = pen.gap > 0 ? pen.dash : SAMPLE - pen.width;
    for (int i = 0; i * (dash + pen.gap) + dash < SAMPLE; i++) {
        draw_panel(overlay->window,
                   vec_along(origin, (Vec){i * (dash + pen.gap), -5 - pen.width / 2}, unit),
                   vec_scale((Vec){dash + pen.width, pen.width}, unit), 0, ink_of(pen.colour));
    }
    font_draw(overlay->window, style, vec_along(origin, (Vec){SAMPLE + 9, 0}, unit), text_of(name));
    return origin.x + font_width(style, text_of(name)) + (SAMPLE + 25) * unit;
}

static bool is_free(const PlacedLabels *labels, Rect box) {
    for (int i = 0; i < labels->count; i++) {
        if (!rect_is_empty(rect_intersect(labels->boxes[i], box))) {
            return false;
        }
    }
    return true;
}

static Vec place_label(PlacedLabels *labels, Vec corner, Vec size, LabelSide side) {
    static const int LINES_AWAY[] = {0, 1, -2, 2, -1};
    for (int i = 0; i < COUNT_OF(LINES_AWAY) && labels->count < MOST_PLACED_LABELS; i++) {
        const Vec moved = {corner.x, corner.y + LINES_AWAY[i] * (int)side * (size.y + 1)};
        const Rect box = {(int)moved.x, (int)moved.y, (int)(moved.x + size.x),
                          (int)(moved.y + size.y)};
        if (is_free(labels, box)) {
            labels->boxes[labels->count++] = box;
            return moved;
        }
    }
    return corner;
}

void pen_label(const Overlay *overlay, const MapPicture *sheet, Vec point, LabelSide side,
               Text text, Ink ink) {
    const Vec pixel =
        vec_add(map_picture_pixel(sheet, point), (Vec){0, 15.0 * (int)side * sheet->unit});
    const Rect room = rect_grow(image_bounds(&sheet->image), (int)(-8 * sheet->unit));
    if (!rect_contains(room, real_floor(pixel.x), real_floor(pixel.y))) {
        return;
    }
    const double unit = overlay->unit;
    const TextStyle style = overlay_text_style(overlay, 12, ink);
    text = text_clip(text, 48);
    const Vec size = {font_width(style, text) + 8 * unit, 16 * unit};
    Vec corner = vec_along(vec_along(sheet->corner, pixel, unit / sheet->unit), size, -0.5);
    if (sheet->labels && side != LABEL_OVER) {
        corner = place_label(sheet->labels, corner, size, side);
    }
    draw_panel(overlay->window, corner, size, 3 * unit, INK_PANEL);
    font_draw(overlay->window, style, vec_along(corner, (Vec){4, 12.5}, unit), text);
}
