#include "game/hud/icons.h"

enum { MOST_PARTS = 8, MOST_CORNERS = 12 };

// Of the square that the table below is drawn in.
#define SIDE 32.0

// A disc at its first point, or with no radius a polygon. Points are from the middle.
typedef struct Part {
    Ink ink;
    double radius;
    int count;
    Vec points[MOST_CORNERS];
} Part;

// clang-format off
#define STONE      {158, 164, 178, 255}
#define STONE_LIT  {214, 219, 228, 255}
#define STONE_DARK {104, 110, 130, 255}
#define FEATHER    {214, 184, 136, 255}
#define WING       {150, 114, 78, 255}
#define SONG       {250, 234, 186, 255}
#define SMOKE      {218, 222, 234, 255}
#define SMOKE_DARK {160, 168, 192, 255}
#define CLAY       {204, 116, 74, 255}
#define LEATHER    {178, 124, 78, 255}
#define GRIP       {232, 212, 170, 255}
#define BRASS      {240, 200, 110, 255}
#define PUPIL      {20, 22, 36, 255}

#define DISC(ink, x, y, r) {ink, r, .points = {{x, y}}}
#define SHAPE(ink, corners, ...) {ink, .count = corners, .points = {__VA_ARGS__}}

static const Part ICONS[ICON_COUNT][MOST_PARTS] = {
    [ICON_STONE] = {
        SHAPE(STONE, 7, {-13, 2}, {-8, -8}, {2, -11}, {11, -5}, {13, 4}, {6, 11}, {-7, 10}),
        SHAPE(STONE_LIT, 5, {-11, 0}, {-8, -8}, {2, -11}, {8, -6}, {-1, -2}),
        SHAPE(STONE_DARK, 5, {13, 4}, {6, 11}, {-7, 10}, {3, 5}, {11, -3})},
    // The nightjar, singing.
    [ICON_WHISTLE] = {
        SHAPE(FEATHER, 7, {-17, 12}, {-9, 1}, {-4, -4}, {4, -2}, {3, 6}, {-3, 11}, {-9, 10}),
        DISC(FEATHER, -1, -5, 5),
        SHAPE(WING, 4, {-15, 11}, {-6, 1}, {-1, 3}, {-4, 8}),
        SHAPE(SONG, 5, {3, -8}, {8, -9}, {5, -6}, {8, -3}, {3, -3}),
        SHAPE(PUPIL, 4, {-1, -7}, {0, -7}, {0, -6}, {-1, -6}),
        SHAPE(SONG, 6, {10, -10}, {12, -6}, {10, -2}, {11, -2}, {13, -6}, {11, -10}),
        SHAPE(SONG, 6, {13, -14}, {16, -6}, {13, 2}, {14, 2}, {17, -6}, {14, -14})},
    [ICON_SMOKE] = {
        DISC(SMOKE_DARK, -8, -5, 6), DISC(SMOKE_DARK, 9, -5, 6), DISC(SMOKE_DARK, 0, -1, 4),
        DISC(SMOKE, 2, -9, 7), DISC(SMOKE, -6, -8, 5),
        SHAPE(CLAY, 10, {-5, 3}, {5, 3}, {3, 5}, {7, 9}, {7, 12}, {4, 15}, {-4, 15}, {-7, 12},
              {-7, 9}, {-3, 5})},
    [ICON_COSH] = {
        SHAPE(LEATHER, 4, {-13, 10}, {3, -12}, {12, -3}, {-10, 13}),
        DISC(LEATHER, 7, -7, 6.5),
        SHAPE(GRIP, 3, {4, -9}, {7, -11}, {6, -9}),
        SHAPE(GRIP, 4, {-13, 9}, {-8, 3}, {-3, 8}, {-9, 13}),
        DISC(LEATHER, -12, 12, 3)},
    [ICON_KEY] = {
        DISC(BRASS, -8, 0, 8), DISC(PUPIL, -8, 0, 3),
        SHAPE(BRASS, 10, {-2, -2}, {16, -2}, {16, 9}, {12, 9}, {12, 2}, {9, 2}, {9, 7}, {6, 7},
              {6, 2}, {-2, 2})},
    [ICON_BELL] = {
        DISC(BRASS, 0, 11, 3.5), DISC(BRASS, 0, -6, 7.5),
        SHAPE(BRASS, 6, {-8, -6}, {8, -6}, {9, 3}, {14, 9}, {-14, 9}, {-9, 3})},
    [ICON_LEVER] = {
        SHAPE(STONE_LIT, 4, {-3, 6}, {6, -10}, {9, -8}, {2, 8}), DISC(CLAY, 8, -10, 5),
        SHAPE(STONE, 4, {-8, 5}, {7, 5}, {12, 13}, {-13, 13})},
    [ICON_PADLOCK] = {
        DISC(STONE_LIT, 0, -7, 10), DISC(PUPIL, 0, -7, 5.5),
        SHAPE(BRASS, 4, {-13, -3}, {13, -3}, {13, 15}, {-13, 15}),
        SHAPE(PUPIL, 4, {-2, 2}, {2, 2}, {2, 11}, {-2, 11})},
    [ICON_BOARDS] = {
        SHAPE(FEATHER, 4, {-15, 9}, {9, -15}, {15, -9}, {-9, 15}),
        SHAPE(GRIP, 4, {-9, -15}, {15, 9}, {9, 15}, {-15, -9})},
    [ICON_HURRY] = {
        SHAPE(SONG, 3, {-15, -12}, {1, 0}, {-15, 12}), SHAPE(SONG, 3, {1, -12}, {17, 0}, {1, 12})},
};
// clang-format on

void icon_draw(const Overlay *overlay, Icon icon, Vec centre, double size, double opacity) {
    const double scale = size / SIDE * overlay->unit;
    for (int index = 0; index < MOST_PARTS && ICONS[icon][index].ink.a > 0; index++) {
        const Part *part = &ICONS[icon][index];
        Vec points[MOST_CORNERS];
        for (int i = 0; i < MOST_CORNERS; i++) {
            points[i] = vec_along(centre, part->points[i], scale);
        }
        const Ink ink = ink_faded(part->ink, opacity);
        if (part->radius > 0) {
            draw_disc(overlay->window, points[0], part->radius * scale, ink);
        } else {
            draw_polygon(overlay->window, points, part->count, ink);
        }
    }
}
