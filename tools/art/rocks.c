// Rocks and masonry.
#include "tools/art/sprite_canvas.h"

#include "engine/base/array.h"
#include "tools/art/surfaces.h"

static const Colour MOSS = {92, 128, 98};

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
