#include "engine/terrain/backdrop.h"

#include "engine/raster/stretch.h"

// From nearer than this, the funnel's sides would smear into a tunnel.
#define EYE_HEIGHT (4 * BACKDROP_DEPTH)

void backdrop_add(Model *model, const Image *texture, Fog fog) {
    static const Vertex VERTICES[BACKDROP_VERTICES] = {
        {{-BACKDROP_RIM, -BACKDROP_RIM, 0}, {0, 0}}, {{BACKDROP_RIM, -BACKDROP_RIM, 0}, {1, 0}},
        {{BACKDROP_RIM, BACKDROP_RIM, 0}, {1, 1}},   {{-BACKDROP_RIM, BACKDROP_RIM, 0}, {0, 1}},
        {{0, 0, -BACKDROP_DEPTH}, {0.5, 0.5}},
    };
    for (int side = 0; side < BACKDROP_TRIANGLES; side++) {
        const Triangle triangle = {{VERTICES[side], VERTICES[(side + 1) % BACKDROP_TRIANGLES],
                                    VERTICES[BACKDROP_VERTICES - 1]},
                                   texture,
                                   colour_scale(fog.colour, 2)};
        ARRAY_PUSH(model->arena, &model->triangles, triangle);
    }
}

enum { GLOW_ROWS = 64 };

typedef struct Glow {
    Loop loop;
    const Image *picture;
    Fog fog;
} Glow;

// The palest clouds catch the most of it.
VECTOR_LOOP static void add_glow(const Image *picture, Fog fog, int top) {
    const int width = picture->width;
    for (int y = top; y < int_min(top + GLOW_ROWS, picture->height); y++) {
        Pixel *row = image_row(picture, y);
        const float north = 1 - (float)y / (float)picture->height;
        for (int x = 0; x < width; x++) {
            const Colour colour = colour_of(row[x]);
            const float nearness = 0.65F * north + 0.35F * (float)x / (float)width;
            const float caught = nearness * colour.b / fog.colour.b;
            row[x] = pixel_of(colour_add(colour, fog.glow, caught * caught));
        }
    }
}

static void add_band_of_glow(const Loop *loop, int index) {
    const Glow *glow = (const Glow *)loop;
    add_glow(glow->picture, glow->fog, index * GLOW_ROWS);
}

static void paint_funnel(const Image *picture, const Texture *texture, Fog fog, Workers *workers) {
    // The rim lies just outside the picture's longer side, whatever its shape.
    const double rim_pixels = int_max(picture->width, picture->height) / 2.0 + 1;
    const Perspective perspective = {.eye = {0, 0, EYE_HEIGHT},
                                     .focal = rim_pixels * EYE_HEIGHT / BACKDROP_RIM,
                                     .centre = {picture->width / 2.0, picture->height / 2.0}};
    Arena scratch = {0};
    Model model = {.arena = &scratch};
    backdrop_add(&model, texture_level(texture, 2 * rim_pixels), fog);
    image_fill(picture, pixel_of(fog.colour));
    model_draw(&model, &perspective, picture, workers);
    arena_free(&scratch);
    if (pixel_of(fog.glow) != pixel_of((Colour){0, 0, 0})) {
        Glow glow = {
            {.body = add_band_of_glow, .count = picture->height / GLOW_ROWS + 1}, picture, fog};
        loop_run(workers, &glow.loop);
    }
}

void backdrop_paint(const Image *picture, const Texture *texture, Fog fog, Workers *workers) {
    // Any finer than its texture, it would take longer and show no more.
    const int longer = int_max(picture->width, picture->height);
    const int detail = texture_level(texture, longer)->width;
    Stretch stretch = STRETCH_NONE;
    while (stretch < STRETCH_2 && stretch_source_length(stretch + 1, longer) >= detail) {
        stretch++;
    }
    if (stretch == STRETCH_NONE) {
        paint_funnel(picture, texture, fog, workers);
        return;
    }
    Arena scratch = {0};
    const Image small = image_new(&scratch, stretch_source_length(stretch, picture->width),
                                  stretch_source_length(stretch, picture->height));
    const Image rows = image_new(&scratch, picture->width, 2);
    paint_funnel(&small, texture, fog, workers);
    image_stretch(picture, &small, stretch, &rows);
    arena_free(&scratch);
}
