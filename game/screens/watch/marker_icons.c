#include "game/screens/watch/marker_icons.h"

#include "game/view/cones.h"
#include "game/view/ground_marks.h"

// In units from the centre. The outline ends at the first zero.
typedef struct Shape {
    Vec outline[13];
} Shape;

static const Shape QUAVER = {
    {{-1, -6}, {5, -3}, {1, -2}, {1, 4}, {-2, 6}, {-5, 4}, {-3, 2}, {-1, 2}}};
static const Shape CLOUD = {
    {{-6, 4}, {-7, 1}, {-4, -1}, {-2, -5}, {2, -5}, {4, -1}, {7, 1}, {6, 4}}};
static const Shape HUT = {
    {{0, -6}, {6, 0}, {6, 5}, {2, 5}, {2, 1}, {-2, 1}, {-2, 5}, {-6, 5}, {-6, 0}}};
static const Shape SLASH = {{{2, -6}, {5, -6}, {-2, 6}, {-5, 6}}};
static const Shape CROSS = {{{-5, -3},
                             {-3, -5},
                             {0, -2},
                             {3, -5},
                             {5, -3},
                             {2, 0},
                             {5, 3},
                             {3, 5},
                             {0, 2},
                             {-3, 5},
                             {-5, 3},
                             {-2, 0}}};
static const Shape PURSE = {
    {{-3, -6}, {3, -6}, {1, -3}, {5, 2}, {3, 6}, {-3, 6}, {-5, 2}, {-1, -3}}};
static const Shape NOSE = {{{-6, -4}, {6, -4}, {0, 5}}};
static const Shape BODY = {{{-7, -2}, {-3, -2}, {-3, 1}, {7, 1}, {7, 4}, {-7, 4}}};
static const Shape BOLT = {{{3, -8}, {1, -2}, {5, -2}, {-3, 8}, {-1, 1}, {-5, 1}}};
static const Shape BELL = {{{-2, -7},
                            {2, -7},
                            {4, -4},
                            {4, 1},
                            {7, 4},
                            {2, 4},
                            {0, 7},
                            {-2, 4},
                            {-7, 4},
                            {-4, 1},
                            {-4, -4}}};

// The other kinds are plainer figures.
static const Shape *const SHAPES[MARKER_KIND_COUNT] = {
    [MARKER_WHISTLE] = &QUAVER, [MARKER_SMOKE] = &CLOUD, [MARKER_HID] = &HUT,
    [MARKER_ROPE] = &SLASH,     [MARKER_LEVER] = &SLASH, [MARKER_POCKET] = &PURSE,
    [MARKER_COSH] = &CROSS,     [MARKER_SCENT] = &NOSE,  [MARKER_BODY] = &BODY,
    [MARKER_TRIGGER] = &BOLT,   [MARKER_BELL] = &BELL};

static void draw_shape(const Overlay *overlay, const Shape *shape, Vec centre, Ink ink) {
    Vec points[COUNT_OF(shape->outline)];
    int count = 0;
    for (; vec_length(shape->outline[count]) > 0; count++) {
        points[count] = vec_along(centre, shape->outline[count], overlay->unit);
    }
    draw_polygon(overlay->window, points, count, ink);
}

void marker_icon_draw(const Overlay *overlay, MarkerKind kind, Vec centre) {
    const double unit = overlay->unit;
    const Ink alert = ink_of(cones_mood_colour(MOOD_SUSPICIOUS));
    if (SHAPES[kind]) {
        draw_shape(overlay, SHAPES[kind], centre, kind > MARKER_GLIMPSED ? alert : INK_TEXT);
    } else if (kind == MARKER_SEEN) {
        overlay_regular(overlay, vec_add(centre, (Vec){0, unit}), 8, 3, INK_ALARM);
    } else if (kind == MARKER_CAUGHT) {
        draw_panel(overlay->window, vec_along(centre, (Vec){-5, -5}, unit),
                   (Vec){11 * unit, 11 * unit}, 0, INK_ALARM);
    } else if (kind == MARKER_WON) {
        overlay_regular(overlay, centre, 7, 6, ink_of(COLOUR_EXIT));
    } else if (kind == MARKER_LOOT || kind == MARKER_KEY) {
        overlay_regular(overlay, centre, kind == MARKER_LOOT ? 6 : 4, 4, ink_of(COLOUR_LOOT));
    } else if (kind == MARKER_GLIMPSED || kind == MARKER_HEARD) {
        draw_disc(overlay->window, centre, 4 * unit, alert);
        draw_disc(overlay->window, centre, 2 * unit, kind == MARKER_HEARD ? INK_CARD : alert);
    } else {
        draw_panel(overlay->window, vec_along(centre, (Vec){-1, -4}, unit),
                   (Vec){3 * unit, 9 * unit}, 0, INK_QUIET);
    }
}
