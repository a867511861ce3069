#include "tools/art/things.h"

#include "engine/base/array.h"

static const Colour WOOD = {128, 76, 44};

// Unlit: the game adds the flame.
static void paint_lamp(SpriteCanvas *canvas, Palette palette) {
    const Vec glass[] = {{-0.1, -0.8}, {0.1, -0.8}, {0.065, -0.6}, {-0.065, -0.6}};
    const Vec roof[] = {{-0.14, -0.79}, {0, -0.91}, {0.14, -0.79}};
    sprite_canvas_stroke(canvas, (Capsule){{0, -0.01}, {0, -0.1}, 0.06, 0.03}, palette.light, 1);
    sprite_canvas_stroke(canvas, (Capsule){{0, 0}, {0, -0.6}, 0.028, 0.022}, palette.light, 1);
    sprite_canvas_polygon(canvas, glass, 4, (Colour){96, 108, 122});
    for (int i = 0; i < 4; i++) {
        sprite_canvas_stroke(canvas, (Capsule){glass[i], glass[(i + 1) % 4], 0.013, 0.013},
                             palette.dark, 0);
    }
    sprite_canvas_polygon(canvas, roof, 3, palette.light);
    sprite_canvas_ball(canvas, (Vec){0, -0.91}, 0.022, palette.light, 1);
}

static void paint_key(SpriteCanvas *canvas, Palette palette) {
    enum { BOW_PIECES = 12 };
    for (int pass = 0; pass < 2; pass++) {
        const double radius = pass == 0 ? 0.04 : 0.023;
        const Colour colour = pass == 0 ? palette.dark : palette.light;
        const Vec bow = {-0.13, -0.06};
        for (int i = 0; i < BOW_PIECES; i++) {
            const Vec a = vec_add(bow, vec_polar(i * 2 * PI / BOW_PIECES, 0.072));
            const Vec b = vec_add(bow, vec_polar((i + 1) * 2 * PI / BOW_PIECES, 0.072));
            sprite_canvas_stroke(canvas, (Capsule){a, b, radius, radius}, colour, 0);
        }
        sprite_canvas_stroke(canvas, (Capsule){{-0.05, -0.06}, {0.2, -0.06}, radius, radius},
                             colour, 0);
        sprite_canvas_stroke(canvas, (Capsule){{0.19, -0.06}, {0.19, 0.03}, radius, radius}, colour,
                             0);
        sprite_canvas_stroke(canvas, (Capsule){{0.11, -0.06}, {0.11, 0.01}, radius, radius}, colour,
                             0);
    }
}

// Pale, like the key: the game gives each pair its own colour.
static void paint_padlock(SpriteCanvas *canvas, Palette palette) {
    enum { SHACKLE_PIECES = 8 };
    for (int pass = 0; pass < 2; pass++) {
        const double rim = pass == 0 ? 0.02 : 0;
        const Colour colour = pass == 0 ? palette.dark : palette.light;
        for (int i = 0; i < SHACKLE_PIECES; i++) {
            const Vec a = vec_polar(-i * PI / SHACKLE_PIECES, 0.075);
            const Vec b = vec_polar(-(i + 1) * PI / SHACKLE_PIECES, 0.075);
            const Capsule piece = {
                {a.x, a.y * 1.4 - 0.06}, {b.x, b.y * 1.4 - 0.06}, 0.02 + rim, 0.02 + rim};
            sprite_canvas_stroke(canvas, piece, colour_scale(colour, 0.8), 0);
        }
        sprite_canvas_box(canvas, (Vec){-0.115 - rim, -0.06 - rim}, (Vec){0.115 + rim, 0.11 + rim},
                          colour);
    }
    sprite_canvas_stroke(canvas, (Capsule){{0, 0}, {0, 0.06}, 0.028, 0.012}, palette.dark, 0);
}

static void paint_waymark(SpriteCanvas *canvas, Palette palette) {
    const Vec board[] = {{-0.24, -0.7}, {0.16, -0.73}, {0.28, -0.62}, {0.17, -0.5}, {-0.23, -0.48}};
    const Vec middle = {0, -0.6};
    Vec inset[COUNT_OF(board)];
    for (int i = 0; i < COUNT_OF(board); i++) {
        inset[i] = vec_along(board[i], vec_unit(vec_sub(middle, board[i])), 0.035);
    }
    sprite_canvas_stroke(canvas, (Capsule){{0, 0}, {0, -0.74}, 0.045, 0.035}, WOOD, 1);
    sprite_canvas_polygon(canvas, board, COUNT_OF(board), palette.dark);
    sprite_canvas_polygon(canvas, inset, COUNT_OF(board), palette.light);
    sprite_canvas_stroke(canvas, (Capsule){{-0.13, -0.595}, {0.12, -0.61}, 0.016, 0.016},
                         palette.dark, 0);
    sprite_canvas_weather(canvas, 0.15);
}

const ThingRecipe THING_RECIPES[] = {
    {"lamp", {paint_lamp, .palette = {{24, 24, 32}, {66, 64, 78}}}},
    {"key", {paint_key, .palette = {{30, 28, 32}, {250, 250, 250}}}},
    {"padlock", {paint_padlock, .palette = {{30, 28, 32}, {250, 250, 250}}}},
    {"waymark", {paint_waymark, .palette = {{60, 42, 32}, {206, 176, 128}}}},
};

const int THING_RECIPE_COUNT = COUNT_OF(THING_RECIPES);
