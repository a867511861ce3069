#include "engine/terrain/backdrop.h"

// From nearer than this, the funnel's sides would smear into a tunnel.
#define EYE_HEIGHT (4 * BACKDROP_DEPTH)

#define DEPTH_OF_TILTED_EYE (BACKDROP_DEPTH / 4)

void backdrop_add(Model *model, const Image *texture, Vec3 centre) {
    static const Vertex VERTICES[BACKDROP_VERTICES] = {
        {{-BACKDROP_RIM, -BACKDROP_RIM, 0}, {0, 0}}, {{BACKDROP_RIM, -BACKDROP_RIM, 0}, {1, 0}},
        {{BACKDROP_RIM, BACKDROP_RIM, 0}, {1, 1}},   {{-BACKDROP_RIM, BACKDROP_RIM, 0}, {0, 1}},
        {{0, 0, -BACKDROP_DEPTH}, {0.5, 0.5}},
    };
    for (int side = 0; side < BACKDROP_TRIANGLES; side++) {
        Triangle triangle = {{VERTICES[side], VERTICES[(side + 1) % BACKDROP_TRIANGLES],
                              VERTICES[BACKDROP_VERTICES - 1]},
                             texture,
                             colour_scale(COLOUR_FOG, 2)};
        for (int i = 0; i < 3; i++) {
            Vec3 *at = &triangle.vertices[i].position;
            *at = (Vec3){centre.x + at->x, centre.y + at->y, centre.z + at->z};
        }
        ARRAY_PUSH(model->arena, &model->triangles, triangle);
    }
}

static void draw(const Image *picture, const Texture *texture, const Lens *lens, Vec3 centre,
                 Workers *workers) {
    Arena scratch = {0};
    Model model = {.arena = &scratch};
    backdrop_add(&model, texture_level(texture, int_max(picture->width, picture->height)), centre);
    image_fill(picture, pixel_of(COLOUR_FOG));
    model_draw(&model, lens, picture, workers);
    arena_free(&scratch);
}

void backdrop_paint(const Image *picture, const Texture *texture, Workers *workers) {
    // The rim lies just outside the picture's longer side, whatever its shape.
    const double rim_pixels = int_max(picture->width, picture->height) / 2.0 + 1;
    const Lens lens = {.eye = {0, 0, EYE_HEIGHT},
                       .focal = rim_pixels * EYE_HEIGHT / BACKDROP_RIM,
                       .centre = {picture->width / 2.0, picture->height / 2.0}};
    draw(picture, texture, &lens, (Vec3){0, 0, 0}, workers);
}

void backdrop_paint_below(const Image *picture, const Texture *texture, const Lens *lens,
                          Workers *workers) {
    // The eye is inside the funnel, well below its rim, so that every ray meets it however
    // far the lens is tilted.
    const Vec3 centre = {lens->eye.x, lens->eye.y, lens->eye.z + DEPTH_OF_TILTED_EYE};
    draw(picture, texture, lens, centre, workers);
}
