// Stone and made things.
#include "tools/art/sprite_canvas.h"

#include "engine/base/array.h"
#include "tools/art/surfaces.h"

static const Colour IRON = {44, 44, 54};
static const Colour MOSS = {92, 128, 98};
static const Colour WOOD = {128, 76, 44};

// It buries the back of a rock, and runs a ragged way down each ridge in front.
static void paint_drift(SpriteCanvas *canvas, const Vec *cap, const Vec *rim, int corners) {
    const Palette snow = canvas->trim.palette;
    for (int i = 0; i < corners; i++) {
        const int next = (i + 1) % corners;
        const bool behind = rim[i].y < cap[i].y + 0.12;
        const Vec reach =
            vec_mix(cap[i], rim[i], behind ? 0.9 : sprite_canvas_random(canvas, 0.1, 0.5));
        const Vec sag = vec_mix(cap[next], rim[next], behind ? 0.8 : 0);
        const Vec slope[] = {cap[(i + corners - 1) % corners], reach, sag, cap[next]};
        sprite_canvas_polygon(canvas, slope, 4,
                              palette_at(snow, sprite_canvas_random(canvas, 0.25, 0.45)));
    }
    sprite_canvas_polygon(canvas, cap, corners, palette_at(snow, 0.55));
}

void paint_rock(SpriteCanvas *canvas, Palette palette) {
    enum { CORNERS = 8 };
    const SpriteType *type = canvas->type;
    const Vec radii = {type->width / 2 - 0.01, type->height / 2 - 0.01};
    const Vec centre = {0, type->foot - type->height / 2};
    Vec rim[CORNERS];
    Vec cap[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const double angle = (i + sprite_canvas_random(canvas, -0.25, 0.25)) * 2 * PI / CORNERS;
        const Vec out = vec_polar(angle, sprite_canvas_random(canvas, 0.88, 1));
        const double taper = 1 + 0.16 * real_min(out.y, 0);
        rim[i] = (Vec){out.x * radii.x * taper, centre.y + out.y * radii.y};
        const double reach = sprite_canvas_random(canvas, 0.4, 0.58);
        cap[i] = (Vec){out.x * radii.x * reach, centre.y + (out.y * reach * 0.75 - 0.36) * radii.y};
    }
    sprite_canvas_polygon(canvas, rim, CORNERS, palette.dark);
    for (int i = 0; i < CORNERS; i++) {
        const int next = (i + 1) % CORNERS;
        const Vec out = vec_unit(vec_sub(vec_mix(rim[i], rim[next], 0.5), centre));
        const double light = 0.48 - 0.24 * out.y + sprite_canvas_random(canvas, -0.08, 0.08);
        const Vec lower[] = {rim[i], rim[next], cap[i]};
        const Vec upper[] = {rim[next], cap[next], cap[i]};
        sprite_canvas_polygon(canvas, lower, 3,
                              palette_at(palette, light + sprite_canvas_random(canvas, -0.1, 0)));
        sprite_canvas_polygon(canvas, upper, 3,
                              palette_at(palette, light + sprite_canvas_random(canvas, 0, 0.1)));
    }
    sprite_canvas_polygon(canvas, cap, CORNERS, palette_at(palette, 0.85));
    for (int patch = 0; patch < 3 && canvas->trim.kind != TRIM_SNOW; patch++) {
        const Vec middle = vec_mix(cap[rng_between(&canvas->rng, 0, CORNERS - 1)], centre, 0.15);
        for (int i = 0; i < 30; i++) {
            const Vec out = vec_polar(sprite_canvas_random(canvas, 0, 2 * PI),
                                      sprite_canvas_random(canvas, 0, 0.1));
            sprite_canvas_ball(canvas, vec_add(middle, (Vec){out.x, out.y * 0.6}), 0.017,
                               colour_scale(MOSS, sprite_canvas_random(canvas, 0.8, 1.2)), 0);
        }
    }
    sprite_canvas_weather(canvas, 0.42);
    if (canvas->trim.kind == TRIM_SNOW) {
        paint_drift(canvas, cap, rim, CORNERS);
        sprite_canvas_weather(canvas, 0.14);
    }
}

static Vec corner_at(int corner, double lift, double size) {
    const Vec ground = vec_of(hex_corner((Cell){0, 0}, (HexCorner)(corner % CORNER_COUNT)));
    return (Vec){ground.x * size, ground.y * size - lift};
}

static void paint_courses(SpriteCanvas *canvas, Palette palette, int corner, double height,
                          double light) {
    enum { COURSES = 3 };
    const Vec a = corner_at(corner, 0, 1.02);
    const Vec b = corner_at(corner + 1, 0, 1.02);
    const Vec face[] = {a, b, {b.x, b.y - height}, {a.x, a.y - height}};
    sprite_canvas_polygon(canvas, face, 4, colour_scale(palette.dark, 0.6));
    for (int course = 0; course < COURSES; course++) {
        const double low = height * course / COURSES + 0.008;
        const double high = height * (course + 1) / COURSES - 0.008;
        const double joints[] = {0, course % 2 ? 0.35 : 0.65, 1};
        for (int i = 0; i < 2; i++) {
            const Vec from = vec_mix(a, b, joints[i] + 0.015);
            const Vec to = vec_mix(a, b, joints[i + 1] - 0.015);
            const Vec stone[] = {{from.x, from.y - low},
                                 {to.x, to.y - low},
                                 {to.x, to.y - high},
                                 {from.x, from.y - high}};
            sprite_canvas_polygon(
                canvas, stone, 4,
                palette_at(palette, light + sprite_canvas_random(canvas, -0.08, 0.08)));
        }
    }
}

void paint_masonry(SpriteCanvas *canvas, Palette palette) {
    const double height = BLOCK_TYPES[BLOCK_COPING].base;
    const Image *image = &canvas->brush.image;
    const uint32_t seed = rng_next(&canvas->rng);
    paint_courses(canvas, palette, CORNER_SE, height, 0.4);
    paint_courses(canvas, palette, CORNER_S, height, 0.2);
    sprite_canvas_weather(canvas, 0.18);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            // The top reaches a little past its cell, so that no gap shows between neighbours.
            const Vec point = vec_add(sprite_canvas_point(canvas, x, y), (Vec){0, height});
            if (cell_equal(hex_at(vec_to_point(vec_scale(point, 1 / 1.05))), (Cell){0, 0})) {
                image_row(image, y)[x] = pixel_of(masonry_colour(seed, point));
            }
        }
    }
}

// Unlit: the game adds the flame.
void paint_lamp(SpriteCanvas *canvas, Palette palette) {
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

void paint_chest(SpriteCanvas *canvas, Palette gold) {
    sprite_canvas_box(canvas, (Vec){-0.26, -0.42}, (Vec){0.26, 0.13}, colour_scale(IRON, 0.5));
    sprite_canvas_box(canvas, (Vec){-0.24, -0.4}, (Vec){0.24, -0.2}, colour_scale(WOOD, 0.65));
    sprite_canvas_box(canvas, (Vec){-0.24, -0.4}, (Vec){0.24, -0.365}, palette_at(gold, 0.35));
    for (int i = 0; i < 70; i++) {
        const double x = sprite_canvas_random(canvas, -0.2, 0.2);
        const double y = -0.1 - sprite_canvas_random(canvas, 0, 0.2 - 2 * x * x);
        sprite_canvas_ball(canvas, (Vec){x, y}, 0.034,
                           palette_at(gold, sprite_canvas_random(canvas, 0.5, 1)), 0.7);
    }
    sprite_canvas_box(canvas, (Vec){-0.24, -0.09}, (Vec){0.24, 0.11}, WOOD);
    sprite_canvas_box(canvas, (Vec){-0.24, 0.01}, (Vec){0.24, 0.02}, colour_scale(WOOD, 0.6));
    sprite_canvas_box(canvas, (Vec){-0.24, -0.1}, (Vec){0.24, -0.065}, palette_at(gold, 0.45));
    for (int side = -1; side <= 1; side += 2) {
        sprite_canvas_box(canvas, (Vec){side * 0.19, -0.08}, (Vec){side * 0.14, 0.11},
                          palette_at(gold, 0.35));
    }
    sprite_canvas_ball(canvas, (Vec){0, -0.03}, 0.042, gold.light, 0.7);
    sprite_canvas_ball(canvas, (Vec){0, -0.025}, 0.014, IRON, 0);
}

void paint_key(SpriteCanvas *canvas, Palette palette) {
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
void paint_padlock(SpriteCanvas *canvas, Palette palette) {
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

void paint_waymark(SpriteCanvas *canvas, Palette palette) {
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
